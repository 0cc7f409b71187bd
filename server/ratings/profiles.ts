import type { Player } from '../../shared/protocol/api.ts';
import { RatedMatch, type Profile, type RatingChange, type Strength } from '../../shared/protocol/ratings.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import type { RatedTally } from '../generated/sqlite/client.ts';
import { ALL } from '../leaderboard/boards.ts';
import { entrantsById, intervalOf, meansOf, ratingOf, readSigma } from '../leaderboard/entrants.ts';
import { byRating } from '../leaderboard/orders.ts';

const RECENT = 20;
const HISTORY_POINTS = 100;

const NO_PROFILE = refuse(
  'not-found',
  'Nobody in the rankings has this address. A profile begins with a first finished match.',
);

export async function readProfile(db: Database, entrantId: string): Promise<Profile | Refusal> {
  const { prisma } = db;
  const entry = await prisma.entry.findUnique({ where: { entrantId_period: { entrantId, period: ALL } } });
  if (!entry) return NO_PROFILE;
  const recent = await prisma.ratedResult.findMany({
    where: { entrantId },
    orderBy: { ordinal: 'desc' },
    take: RECENT,
  });
  const entrants = await entrantsById(db, [
    entry,
    ...recent.map(({ opponentId, opponentKind }) => ({ entrantId: opponentId, kind: opponentKind })),
  ]);
  const entrant = entrants.get(entrantId);
  if (!entrant) return NO_PROFILE;

  const whole = { period: ALL, scenario: ALL, role: ALL };
  const [sigma, standing, tallies, history, hidden, rank] = await Promise.all([
    readSigma(db),
    prisma.standing.findFirstOrThrow({ where: { entrantId, ...whole } }),
    prisma.ratedTally.findMany({ where: { entrantId, matches: { gt: 0 } } }),
    prisma.ratedResult.findMany({
      where: { entrantId, ordinal: { in: thinned(recent[0]?.ordinal ?? 0) } },
      orderBy: { ordinal: 'asc' },
      select: { ordinal: true, at: true, after: true },
    }),
    prisma.hiddenMatch.findMany({ where: { matchId: { in: recent.map(({ matchId }) => matchId) } } }),
    entry.provisional ? null : byRating(db, { board: entry.board, ...whole }).placeOf(entrantId),
  ]);
  return {
    ...entrant,
    rank,
    rating: ratingOf(entry, sigma),
    means: meansOf(standing),
    history: history.map(({ ordinal, at, after }) => ({
      match: ordinal,
      at,
      ...intervalOf({ entrantId, rating: after, results: ordinal }, sigma),
    })),
    sides: strengthsBy('role', tallies),
    scenarios: strengthsBy('scenario', tallies),
    recent: recent.map((result) => {
      const opponent = entrants.get(result.opponentId) ?? null;
      const matchId =
        opponent && !hidden.some((match) => match.matchId === result.matchId) ? result.matchId : null;
      return { ...RatedMatch.parse(result), matchId, opponent };
    }),
  };
}

export async function readChange(
  db: Database,
  matchId: string,
  { id: entrantId }: Player,
): Promise<RatingChange> {
  const [result, entry, sigma] = await Promise.all([
    db.prisma.ratedResult.findUnique({ where: { matchId_entrantId: { matchId, entrantId } } }),
    db.prisma.entry.findUnique({ where: { entrantId_period: { entrantId, period: ALL } } }),
    readSigma(db),
  ]);
  return { change: result && RatedMatch.parse(result), rating: entry && ratingOf(entry, sigma) };
}

/** Evenly spaced numbers from 1 to `last`. */
function thinned(last: number): number[] {
  const count = Math.min(last, HISTORY_POINTS);
  return Array.from(
    { length: count },
    (_, index) => 1 + Math.round((index * (last - 1)) / Math.max(1, count - 1)),
  );
}

function strengthsBy(field: 'role' | 'scenario', tallies: RatedTally[]): Record<string, Strength> {
  const keys = new Set(tallies.map((tally) => tally[field]));
  return Object.fromEntries(
    [...keys].map((key) => {
      const sum = (column: 'matches' | 'shareSum' | 'parSum') =>
        tallies.reduce((total, tally) => total + (tally[field] === key ? tally[column] : 0), 0);
      const matches = sum('matches');
      return [key, { matches, share: sum('shareSum') / matches, par: sum('parSum') / matches }];
    }),
  );
}
