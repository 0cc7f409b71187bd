import { useChange } from '../../net/use-change.ts';
import { Refused } from '../../ui/states.tsx';
import { exerciseApi } from '../words.ts';
import type { BoardProps } from './tiles.ts';

/** The model that every try at a homework meets, and what to do once another answers. */
export function ModelPin({ dashboard: { exercise, model, strayModel }, refresh }: BoardProps) {
  const repin = useChange(refresh);
  if (!strayModel) return model && <p className="soft small">Every try meets {model}.</p>;
  return (
    <div className="notice stack" role="alert">
      <p>
        <strong>Students cannot go on, because the model has changed.</strong> They have met {model}, and{' '}
        {strayModel} now answers. Have the server’s operator put the first one back, or go on, with outcomes
        ranked apart for each. Nobody loses a try.
      </p>
      <div className="row">
        <button className="button" onClick={() => repin.run('POST', `${exerciseApi(exercise.id)}/repin`)}>
          Go on with the new model
        </button>
      </div>
      <Refused failure={repin.failure} />
    </div>
  );
}
