import type { Placement, Placements as List } from '../../shared/protocol/ratings.ts';
import { mayOrganise } from '../account/roles.ts';
import { call } from '../net/http.ts';
import { useMe } from '../net/player.ts';
import { useResource } from '../net/resources.ts';
import { useAction } from '../net/use-action.ts';
import { Refused } from '../ui/states.tsx';
import './ranked.css';

const PATH = '/api/placements';
const POLL_MS = 2000;

/** For organisers: gives a model a rating of its own without waiting for people to draw it. */
export function Placements() {
  const organiser = mayOrganise(useMe().data?.player);
  const { data, mutate } = useResource<List>(organiser ? PATH : null, {
    refreshInterval: (list) => (list?.placements.some(({ running }) => running) ? POLL_MS : 0),
  });
  const start = useAction((agent: string) => call('POST', PATH, { agent }).finally(mutate));
  if (!data?.placements.length) return null;
  return (
    <section className="card padded stack" aria-labelledby="placements">
      <h2 id="placements">Place a model</h2>
      <p className="soft small">
        It plays each anchor bot on both sides of every scenario. A paid model spends your own daily
        allowance, and stops when that runs out. Only organisers see this.
      </p>
      <ul className="placements">
        {data.placements.map((placement) => (
          <li key={placement.agent}>
            <Progress placement={placement} onStart={() => void start.run(placement.agent)} />
          </li>
        ))}
      </ul>
      <Refused failure={start.failure} />
    </section>
  );
}

function Progress({ placement, onStart }: { placement: Placement; onStart: () => void }) {
  const { name, paid, played, total, running, stopped } = placement;
  return (
    <>
      <p>
        <strong>{name}</strong>{' '}
        <span className="soft small">
          {played} of {total} played
        </span>
      </p>
      {running && <span className="badge good">Playing</span>}
      {!running && played < total && (
        <button className="button" onClick={onStart}>
          Play {total - played} {paid && 'paid '}matches<span className="sr-only"> with {name}</span>
        </button>
      )}
      {stopped && <p className="notice">{stopped}</p>}
    </>
  );
}
