import { Link } from 'wouter';
import { formatMoney } from '../../shared/price/money.ts';
import type { DailyResult, DailyResults } from '../../shared/protocol/daily.ts';
import { counted } from '../ui/words.ts';

function standing({ place, placed, surplusCents }: DailyResult, of: number): string {
  const kept =
    surplusCents < 0
      ? `You went ${formatMoney(-surplusCents, undefined)} past your limit`
      : `You kept ${formatMoney(surplusCents, undefined)}`;
  return placed
    ? `${kept}, which is place ${place} of ${of}.`
    : `${kept}. With an account, that would have been place ${place} of ${of + 1}.`;
}

export function Results({ placed, top, you }: DailyResults) {
  return (
    <>
      {you && (
        <p>
          <strong>{standing(you, placed)}</strong> <Link href={`/match/${you.matchId}`}>See the reveal</Link>
        </p>
      )}
      {top.length === 0 ? (
        <p className="soft">No account played that day.</p>
      ) : (
        <ol className="card ruled daily-places">
          {top.map(({ place, name, matchId, surplusCents, rounds }) => (
            <li key={matchId} className={matchId === you?.matchId ? 'mine' : undefined}>
              <strong>{place}</strong>
              <Link className="clip" href={`/match/${matchId}`}>
                <bdi>{name}</bdi>
              </Link>
              <span className="soft small">{counted(rounds, 'round', 'rounds')}</span>
              <strong>{formatMoney(surplusCents, undefined)}</strong>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
