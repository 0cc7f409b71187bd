import type { Contests, PeopleAgainstModels as Summary } from '../../shared/protocol/ratings.ts';
import { useResource } from '../net/resources.ts';
import { useFeed } from '../net/use-feed.ts';
import { counted, percent } from '../ui/words.ts';
import { EntrantName } from './entrant-name.tsx';
import { shareInWords } from './words.ts';

/** It shows nothing until a person has played a language model in a ranked match. */
export function PeopleAgainstModels() {
  const { data, mutate } = useResource<Summary>('/api/people-against-models');
  useFeed('leaderboard', mutate);
  if (!data?.matches) return null;
  return (
    <section className="card padded stack" aria-labelledby="versus">
      <h2 id="versus">People against models</h2>
      <p>
        In {counted(data.matches, 'ranked match', 'ranked matches')}, the person took more of the zone{' '}
        {counted(data.peopleAhead, 'time')}, and the model {counted(data.modelsAhead, 'time')}.{' '}
        {percent(data.deals / data.matches)} ended in a deal
        {data.deals > 0 ? ', and those split the zone like this:' : '.'}
      </p>
      <Split contests={data} />
      <details>
        <summary className="small">By model</summary>
        <ul className="versus-models">
          {data.models.map((model) => (
            <li key={model.id}>
              <p>
                <EntrantName entrant={model} />{' '}
                <span className="soft small">
                  {model.settings} · {counted(model.matches, 'match', 'matches')}
                </span>
              </p>
              <Split contests={model} />
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}

const Split = ({ contests: { peopleShare } }: { contests: Contests }) =>
  peopleShare !== null && (
    <div className="versus-split small">
      <strong>People {shareInWords(peopleShare)}</strong>
      <strong>Models {shareInWords(1 - peopleShare)}</strong>
      <span className="versus-bar" aria-hidden="true">
        <i style={{ width: percent(Math.max(0, peopleShare)) }} />
      </span>
    </div>
  );
