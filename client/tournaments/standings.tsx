import { Interval } from '../../shared/charts/interval.tsx';
import type { Standing, TournamentView } from '../../shared/protocol/tournaments.ts';
import { counted, listed, percent, points, usd } from '../ui/words.ts';
import type { OpenGames } from './games.tsx';
import { Name } from './marks.tsx';
import { nameAt, share } from './words.ts';
import './standings.css';

const NAMED_RIVALS = 3;

/** Who is first, and whether the evidence says so. */
function verdictOf(view: TournamentView): string {
  const { standings, status, plan, progress, tooCloseToCall } = view;
  const [first] = standings;
  if (!first?.rank) return status === 'finished' ? 'It ended with no result.' : 'No results yet.';
  const name = nameAt(view, first.entrant);
  const early = view.log.at(-1)?.what === 'stopped';
  if (plan.format === 'knockout' && status !== 'finished')
    return `Round ${progress.round} of ${progress.rounds} is under way.`;
  const lead =
    status !== 'finished' ? `${name} leads` : early ? `${name} led when play was stopped` : `${name} wins`;
  if (!tooCloseToCall)
    return `${lead}${first.share && standings[1]?.share && standings[1].rank ? ', clear of everyone else’s interval' : ''}.`;
  const rivals = standings.filter(({ nearLeader }) => nearLeader).map(({ entrant }) => nameAt(view, entrant));
  const named = rivals.length > NAMED_RIVALS ? `${rivals.length} others` : listed(rivals);
  return `${lead}, but ${plan.format === 'round-robin' ? 'first place' : 'the strongest'} is too close to call: ${named} may be as good.`;
}

export function Standings({ view, onOpen }: { view: TournamentView; onOpen: OpenGames }) {
  const { standings, entrants, plan, you } = view;
  const withPoints = plan.format === 'swiss';
  const withCost = standings.some(({ costUsd }) => costUsd > 0);
  const ends = standings.flatMap((row) => (row.share ? [row.share.low, row.share.high] : []));
  const axis = { low: Math.min(...ends), high: Math.max(...ends) };
  const details = ({ dealRate, scores, matches, costUsd }: Standing) => [
    dealRate === null ? '–' : percent(dealRate),
    ...[scores.buyer, scores.seller, scores.global].map((score) => (score === null ? '–' : points(score))),
    matches,
    ...(withCost ? [usd(costUsd)] : []),
  ];
  return (
    <section className="stack">
      <h2>Standings</h2>
      <p className="tournament-verdict">{verdictOf(view)}</p>
      <div className="card board league">
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span className="sr-only">Rank</span>
              </th>
              <th scope="col">Entrant</th>
              {withPoints && <th scope="col">Points</th>}
              <th scope="col">Mean share</th>
              {[
                'Deals',
                'Buyer score',
                'Seller score',
                'Global score',
                'Matches',
                ...(withCost ? ['Cost'] : []),
              ].map((title) => (
                <th key={title} scope="col" className="wide-only">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((row) => (
              <tr key={row.entrant} className={row.entrant === you.entrant ? 'mine' : undefined}>
                <td>{row.rank ?? '–'}</td>
                <th scope="row">
                  <button onClick={() => onOpen({ entrant: row.entrant })}>
                    <Name entrant={entrants[row.entrant]} />
                    {entrants[row.entrant]?.withdrawn && <span className="badge bad">Withdrawn</span>}
                    {row.entrant === you.entrant && <span className="badge">You</span>}
                  </button>
                  <span className="narrow-only soft">
                    {counted(row.matches, 'match', 'matches')}
                    {row.dealRate !== null && ` · ${percent(row.dealRate)} deals`}
                    {row.scores.global !== null && ` · global score ${points(row.scores.global)}`}
                  </span>
                </th>
                {withPoints && (
                  <td>
                    <strong>{row.points}</strong>{' '}
                    <span className="soft small wide-only">({row.opponentPoints})</span>
                  </td>
                )}
                <td>
                  <div className="league-share">
                    {row.share && (
                      <Interval
                        className={
                          row.nearLeader || row.rank === 1 ? 'league-interval leading' : 'league-interval'
                        }
                        estimate={row.share}
                        axis={axis}
                      />
                    )}
                    <strong>{share(row.share?.mean)}</strong>
                    <span className="soft">
                      {row.share && `${points(row.share.low * 100)} to ${points(row.share.high * 100)}`}
                    </span>
                  </div>
                </td>
                {details(row).map((value, index) => (
                  <td key={index} className="wide-only">
                    {value}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="soft small">
        Share is the part of the {plan.contracts ? 'best joint value' : 'bargaining zone'} that an entrant
        kept, with its 95% interval. The scores are AgenticPay’s.
        {withPoints && ' Ties go to the points of those met, in brackets.'} Choose a name for its matches.
      </p>
    </section>
  );
}
