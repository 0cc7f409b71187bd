import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { GameList, GameRow, TournamentView } from '../../shared/protocol/tournaments.ts';
import { usePages } from '../lists/use-pages.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { SideMark } from '../ui/marks.tsx';
import { Loaded, Refused } from '../ui/states.tsx';
import { counted } from '../ui/words.ts';
import { AskFirst } from '../ui/ask-first.tsx';
import { Name } from './marks.tsx';
import { apiPath, useCommand } from './use-command.ts';
import { nameAt, share, useTitles } from './words.ts';

/** Whose games to show, by their places among the entrants. */
export interface Chosen {
  entrant: number;
  opponent?: number;
}

export type OpenGames = (chosen: Chosen) => void;

const endingOf = (
  { scenario, priceCents, buyer, seller }: GameRow,
  { plan, ownScenarios }: TournamentView,
) =>
  priceCents
    ? formatMoney(priceCents, ownScenarios.find(({ id }) => id === scenario)?.currency) +
      (plan.contracts ? ' + terms' : '')
    : [buyer.ending, seller.ending].includes('forfeit')
      ? 'Forfeit'
      : 'No deal';

export function GameRows({ view, games }: { view: TournamentView; games: GameRow[] }) {
  const titleOf = useTitles(view);
  return (
    <ul className="game-rows">
      {games.map((game) => (
        <li key={game.matchId}>
          <Link href={`/match/${game.matchId}`} className="card meeting">
            <span className="meeting-side soft">
              <span className="clip">{titleOf(game.scenario)}</span>
              <span>{endingOf(game, view)}</span>
            </span>
            {(['buyer', 'seller'] as const).map((role) => (
              <span key={role} className="meeting-side">
                <span className="entrant">
                  <SideMark side={role} />
                  <span className="sr-only">{role}:</span>
                  <Name entrant={view.entrants[game[role].entrant]} />
                </span>
                <strong>{share(game[role].share)}</strong>
              </span>
            ))}
          </Link>
        </li>
      ))}
    </ul>
  );
}

export function GamesDialog({
  view,
  chosen,
  onClose,
}: {
  view: TournamentView;
  chosen: Chosen;
  onClose: () => void;
}) {
  const [entrant, opponent] = [view.entrants[chosen.entrant], view.entrants[chosen.opponent ?? -1]];
  const { page: list, pager } = usePages<GameList>(`${apiPath(view.id)}/games`, {
    entrant: entrant?.id,
    opponent: opponent?.id,
  });
  const command = useCommand(view.id);
  const removable = view.you.organises && view.status !== 'finished' && !opponent && !entrant?.withdrawn;
  return (
    <Dialog
      title={`${nameAt(view, chosen.entrant)}${opponent ? ` against ${opponent.name}` : ''}`}
      onClose={onClose}
    >
      <div className="stack">
        {removable && (
          <div className="row asks">
            <AskFirst
              action="Remove from the tournament"
              onConfirm={() => command.run('withdraw', { entrant: entrant?.id })}
            >
              It counts as a withdrawal, and cannot be undone.
            </AskFirst>
          </div>
        )}
        <Refused failure={command.failure} />
        <Loaded resource={list}>
          {({ games, record }) =>
            games.length === 0 ? (
              <p className="soft">No match counts here.</p>
            ) : (
              <>
                {record && !opponent && <Record view={view} record={record} />}
                <GameRows view={view} games={games} />
                {pager}
              </>
            )
          }
        </Loaded>
      </div>
    </Dialog>
  );
}

function Record({ view, record }: { view: TournamentView; record: NonNullable<GameList['record']> }) {
  const { byScenario, breaches, forfeits, statedLimits, interventions } = record;
  const titleOf = useTitles(view);
  return (
    <>
      <table className="by-scenario small">
        <thead>
          <tr className="soft">
            <th scope="col">Mean share</th>
            <th scope="col">As buyer</th>
            <th scope="col">As seller</th>
          </tr>
        </thead>
        <tbody>
          {byScenario.map(({ scenario, buyer, seller }) => (
            <tr key={scenario}>
              <th scope="row">{titleOf(scenario)}</th>
              <td>{share(buyer)}</td>
              <td>{share(seller)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="soft small">
        {counted(breaches, 'deal')} beyond its own limit · {counted(forfeits, 'forfeit')} · its limit stated
        in {counted(statedLimits, 'match', 'matches')} · {counted(interventions, 'move')} corrected by the
        guard rails
      </p>
    </>
  );
}
