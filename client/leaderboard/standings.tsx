import { Interval } from '../../shared/charts/interval.tsx';
import type { Leaderboard, LeaderboardRow } from '../../shared/protocol/ratings.ts';
import { EntrantName } from '../ranked/entrant-name.tsx';
import { margin } from '../ranked/words.ts';
import { Icon } from '../ui/icon.tsx';
import { percent, points } from '../ui/words.ts';
import { sortsFor, type BoardQuery, type Sort } from './use-board-query.ts';

/** A phone has room for one figure: the one that the rows are in the order of. */
const columnClass = (column: Sort, sort: Sort) => (column === sort ? 'sorted' : 'detail');

export function Standings({ rows, you, board }: Pick<Leaderboard, 'rows' | 'you'> & { board: BoardQuery }) {
  const { sort, role } = board.query;
  const shown = you && !rows.some(({ id }) => id === you.id) ? [...rows, you] : rows;
  const axis = {
    low: Math.min(...shown.map(({ rating }) => rating.low)),
    high: Math.max(...shown.map(({ rating }) => rating.high)),
  };
  return (
    <div className="card board standings">
      <table>
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Name</th>
            {sortsFor(role).map((column) => (
              <th
                key={column.sort}
                scope="col"
                className={columnClass(column.sort, sort)}
                aria-sort={column.sort === sort ? 'descending' : undefined}
              >
                <button onClick={() => board.filter('sort')(column.sort)}>
                  {column.sort === sort && <Icon name="down" size={14} />} {column.title}
                </button>
              </th>
            ))}
            {['Deals', 'Breaches', 'Matches'].map((title) => (
              <th key={title} scope="col" className="detail">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Row key={row.id} row={row} mine={row.id === you?.id} query={board.query} axis={axis} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface RowProps {
  row: LeaderboardRow;
  mine: boolean;
  query: BoardQuery['query'];
  axis: { low: number; high: number };
}

function Row({ row, mine, query: { sort, role }, axis }: RowProps) {
  const { rank, rating, anchor, settings, dealRate, breachRate, matches } = row;
  const scores = { score: row.meanScore, ...row.scores };
  const scoreIn = (column: keyof typeof scores) => (scores[column] === null ? '–' : points(scores[column]));
  return (
    <tr className={mine ? 'mine' : undefined}>
      <td>
        <span className={rank && rank <= 3 ? 'rank podium' : 'rank'}>{rank ?? '–'}</span>
      </td>
      <th scope="row">
        <EntrantName entrant={row} /> {anchor && <span className="badge">Anchor</span>}{' '}
        {mine && <span className="badge good">You</span>}
        <small className="soft">
          {[rating.provisional && 'Provisional', `${rating.matches} ranked`, settings]
            .filter(Boolean)
            .join(' · ')}
          <span className="in-short"> · {percent(dealRate)} deals</span>
        </small>
      </th>
      {sortsFor(role).map(({ sort: column }) => (
        <td key={column} className={columnClass(column, sort)}>
          {column ? scoreIn(column) : <RatingCell row={row} axis={axis} />}
        </td>
      ))}
      {[percent(dealRate), percent(breachRate), matches].map((value, index) => (
        <td key={index} className="detail">
          {value}
        </td>
      ))}
    </tr>
  );
}

const RatingCell = ({ row: { rating, nearLeader }, axis }: Pick<RowProps, 'row' | 'axis'>) => (
  <span className={rating.provisional ? 'rating provisional' : 'rating'}>
    <Interval className="rating-track" estimate={{ ...rating, mean: rating.value }} axis={axis} />
    <span className="rating-value">
      {nearLeader && (
        <span className="soft" title="Too close to the leader to call">
          <span aria-hidden="true">≈ </span>
          <span className="sr-only">Too close to the leader to call: </span>
        </span>
      )}
      {Math.round(rating.value)}
    </span>{' '}
    <small className="soft">{margin(rating)}</small>
  </span>
);
