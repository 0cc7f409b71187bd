import type { RatedSide } from '../../shared/ratings/results.ts';
import { seatsOf } from '../accounts/seats.ts';
import type { Database } from '../db/database.ts';
import { paged } from '../db/pages.ts';
import { addToTally, countResults, deleteEntrant, deleteResult } from '../db/rating-writes.ts';
import { weekOf } from '../leaderboard/boards.ts';
import { tallyOf } from './record.ts';

const PAGE = 200;

/** A player's results, oldest first, a page at a time. */
export async function* resultsOf({ prisma }: Database, entrantId: string) {
  const pages = paged('ordinal', 0, (gt) =>
    prisma.ratedResult.findMany({
      where: { entrantId, ordinal: { gt } },
      orderBy: { ordinal: 'asc' },
      take: PAGE,
    }),
  );
  for await (const results of pages) yield* results;
}

/** Takes a player off the boards, and both sides of their matches out of the ratings. */
export async function eraseEntrant(db: Database, playerId: string): Promise<void> {
  const { prisma, commit } = db;
  const week = weekOf(Date.now());
  // By seat, since a counterpart's forfeit leaves no result of the player's own.
  for await (const seats of seatsOf(db, playerId)) {
    const matchId = { in: seats.map((seat) => seat.matchId) };
    const sides = await prisma.ratedResult.findMany({ where: { matchId } });
    const own = sides.filter(({ entrantId, opponentId }) => [entrantId, opponentId].includes(playerId));
    await commit(
      own.flatMap((side) => [
        addToTally(side.matchId, tallyOf(side as RatedSide), -1),
        deleteResult(side.matchId, side.entrantId),
        countResults(side.entrantId, -1, week),
      ]),
    );
  }
  await commit(deleteEntrant(playerId));
}
