import type { Leaderboard, LeaderboardRow } from '../../shared/protocol/ratings.ts';
import { KindBadge } from '../ui/marks.tsx';
import { counted, percent, points } from '../ui/words.ts';

export function Standings({ rows, you }: Pick<Leaderboard, 'rows' | 'you'>) {
  const shown = you && !rows.some(({ id }) => id === you.id) ? [...rows, you] : rows;
  return (
    <div className="card standings">
      <table>
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Name</th>
            <th scope="col">Mean score</th>
            {['As buyer', 'As seller', 'Global', 'Deals', 'Matches'].map((title) => (
              <th key={title} scope="col" className="detail">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Row key={row.id} row={row} mine={row.id === you?.id} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ row, mine }: { row: LeaderboardRow; mine: boolean }) {
  const { rank, name, kind, meanScore, scores, dealRate, matches } = row;
  const details = [scores.buyer, scores.seller, scores.global].map((score) =>
    score === null ? '–' : points(score),
  );
  return (
    <tr className={mine ? 'mine' : undefined}>
      <td>
        <span className={rank && rank <= 3 ? 'rank podium' : 'rank'}>{rank}</span>
      </td>
      <th scope="row">
        <bdi>{name}</bdi> {kind !== 'human' && <KindBadge kind={kind} />}{' '}
        {mine && <span className="badge">You</span>}
        <span className="in-short soft small">
          {counted(matches, 'match', 'matches')} · {percent(dealRate)} deals
        </span>
      </th>
      <td>
        <span className="mean-track" aria-hidden="true">
          <i style={{ width: `${Math.max(0, meanScore)}%` }} />
        </span>
        <strong className="mean">{points(meanScore)}</strong>
      </td>
      {[...details, percent(dealRate), matches].map((value, index) => (
        <td key={index} className="detail">
          {value}
        </td>
      ))}
    </tr>
  );
}
