import type { Player } from '../../shared/protocol/api.ts';
import type { Leaderboard, LeaderboardQuery, LeaderboardRow } from '../../shared/protocol/ratings.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import { ALL, weekOf, type Board } from './boards.ts';
import { entrantsById, meansOf, ratingOf, readSigma } from './entrants.ts';
import { byMean, byRating, type Order } from './orders.ts';

const PAGE = 50;

/** One page of a board. It reads running totals, never matches. */
export async function readLeaderboard(
  db: Database,
  { kind, sort, period, scenario, role, offset }: LeaderboardQuery,
  player: Player | undefined,
): Promise<Leaderboard | Refusal> {
  if (role && (sort === 'buyer' || sort === 'seller') && sort !== role)
    return refuse('invalid', `sort: a board of ${role}s has no ${sort} scores.`);
  const board = { board: kind, period: periodOf(period), scenario: scenario ?? ALL, role: role ?? ALL };
  const order = orderOf(db, board, sort);
  const [found, [leaderId]] = await Promise.all([
    order.page(offset, PAGE + 1),
    byRating(db, board).page(0, 1),
  ]);
  const ids = found.slice(0, PAGE);
  const unranked = await readRows(db, board, [...ids, leaderId ?? '', player?.id ?? '']);

  const leader = unranked.get(leaderId ?? '')?.rating;
  const hasRank = ({ rating, scores }: Unranked) =>
    sort === 'rating' ? !rating.provisional : sort === 'score' || scores[sort] !== null;
  const placed = (row: Unranked, rank: number | null): LeaderboardRow => ({
    ...row,
    rank,
    nearLeader: !!leader && !row.rating.provisional && row.id !== leaderId && row.rating.high >= leader.low,
  });
  const rows = ids.flatMap((id, index) => {
    const row = unranked.get(id);
    return row ? [placed(row, hasRank(row) ? offset + index + 1 : null)] : [];
  });
  const own = player && unranked.get(player.id);
  const you =
    own &&
    (rows.find(({ id }) => id === own.id) ?? placed(own, hasRank(own) ? await order.placeOf(own.id) : null));
  return { rows, next: found.length > PAGE ? offset + PAGE : null, you: you ?? null };
}

const periodOf = (period: string) =>
  period === 'all' ? ALL : weekOf(period === 'week' ? Date.now() : Date.parse(period));

function orderOf(db: Database, board: Board, sort: LeaderboardQuery['sort']): Order {
  if (sort === 'rating') return byRating(db, board);
  if (sort === 'global') return byMean(db, board, 'meanGlobal');
  // A mean BuyerScore is the mean score on the buyers' board.
  return byMean(db, sort === 'score' ? board : { ...board, role: sort }, 'meanScore');
}

type Unranked = Omit<LeaderboardRow, 'rank' | 'nearLeader'>;

/** The rows of those among `ids` who are on this board. */
async function readRows(db: Database, { board, period, scenario, role }: Board, ids: string[]) {
  const entrantId = { in: ids };
  const [entries, standings, sigma] = await Promise.all([
    db.prisma.entry.findMany({ where: { entrantId, period } }),
    db.prisma.standing.findMany({ where: { entrantId, period, scenario, role } }),
    readSigma(db),
  ]);
  const entrants = await entrantsById(db, entries);
  const rows = new Map<string, Unranked>();
  for (const entry of entries) {
    const entrant = entrants.get(entry.entrantId);
    const standing = standings.find((candidate) => candidate.entrantId === entry.entrantId);
    if (entrant && standing?.board === board)
      rows.set(entrant.id, { ...entrant, rating: ratingOf(entry, sigma), ...meansOf(standing) });
  }
  return rows;
}
