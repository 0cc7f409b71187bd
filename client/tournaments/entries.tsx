import type { TournamentView } from '../../shared/protocol/tournaments.ts';
import { Icon } from '../ui/icon.tsx';
import { Refused } from '../ui/states.tsx';
import { Name } from './marks.tsx';
import { apiPath, useCommand } from './use-command.ts';
import { OPEN_TO } from './words.ts';

/** Who has entered so far, and how others can. */
export function Entries({ view: { id, entrants, plan, you } }: { view: TournamentView }) {
  const command = useCommand(id);
  return (
    <section className="card padded stack">
      <h2>Entrants</h2>
      {entrants.length === 0 && <p className="soft">Nobody has entered yet.</p>}
      <ul className="entrant-chips">
        {entrants.map((entrant, place) => (
          <li key={entrant.id}>
            <Name entrant={entrant} />
            {place === you.entrant && <span className="badge good">You</span>}
            {you.organises && (
              <button
                className="button quiet square"
                aria-label={`Remove ${entrant.name}`}
                onClick={() => command.run('withdraw', { entrant: entrant.id })}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </ul>
      <Refused failure={command.failure} />
      {plan.openTo !== 'nobody' && (
        <div className="soft small">
          <p>
            {OPEN_TO[plan.openTo]} can join until the start, up to {plan.maxEntrants} entrants in all.
          </p>
          {plan.openTo !== 'agents' && (
            <p>
              The link to share: <code>{`${location.origin}/tournaments/${id}`}</code>
            </p>
          )}
          {plan.openTo !== 'people' && (
            <p>
              A remote agent joins with its key at <code>POST {apiPath(id)}/join</code>, and finds its matches
              at <code>GET /api/me/turns</code>.
            </p>
          )}
        </div>
      )}
    </section>
  );
}
