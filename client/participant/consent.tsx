import type { ScreenOf } from '../../shared/protocol/participation.ts';
import { useAction } from '../net/use-action.ts';
import { Refused } from '../ui/states.tsx';
import { Bullets, Prose, Sheet } from './sheet.tsx';
import type { Act } from './use-participation.ts';

export function Consent({ screen, act }: { screen: ScreenOf<'consent'>; act: Act }) {
  const answer = useAction((agrees: boolean) => act('next', { agrees }));
  return (
    <Sheet title={screen.title}>
      <Prose text={screen.text} />
      <div className="card padded stack">
        <h2>Your data</h2>
        <Bullets items={screen.notices} />
      </div>
      <div className="study-actions">
        <button className="button primary" aria-disabled={answer.busy} onClick={() => answer.run(true)}>
          I agree to take part
        </button>
        <button className="button" aria-disabled={answer.busy} onClick={() => answer.run(false)}>
          I do not agree
        </button>
        <Refused failure={answer.failure} />
      </div>
    </Sheet>
  );
}
