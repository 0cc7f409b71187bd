import type { Decision } from '../../shared/engine/decide.ts';
import { decideLeave, seatOf } from '../../shared/engine/lifecycle.ts';
import { SPECTATOR, type MatchState } from '../../shared/engine/state.ts';
import type { Database } from '../db/database.ts';
import { paged } from '../db/pages.ts';
import { giveWay } from '../giving-way.ts';
import { isUnsaved, type Matches } from '../matches/matches.ts';

const PAGE = 50;

/** Every seat that a player has held, oldest first, a page at a time. Other work goes on between pages. */
export async function* seatsOf(db: Database, playerId: string) {
  const pages = paged('matchId', '', (gt) =>
    db.prisma.seat.findMany({
      where: { playerId, matchId: { gt } },
      orderBy: { matchId: 'asc' },
      select: { matchId: true, seat: true },
      take: PAGE,
    }),
  );
  for await (const seats of pages) {
    yield seats;
    await giveWay();
  }
}

function decideRemoval(state: MatchState, playerId: string, at: number): Decision {
  const seat = seatOf(state, playerId);
  if (!seat) return state.status === 'playing' ? [] : decideLeave(state, SPECTATOR, at);
  // A paused match that counts cannot be left for nothing, so it is forfeited.
  const forfeits = state.status === 'paused' && state.setup.contest;
  return decideLeave(forfeits ? { ...state, status: 'playing' } : state, seat, at);
}

/** Takes a player who will not be back out of their matches, so that nobody waits for them. */
export async function leaveOpenMatches(matches: Matches, playerId: string): Promise<void> {
  for (const id of await matches.store.openIdsOf(playerId)) {
    const left = await matches.change(id, ({ state }, at) => decideRemoval(state, playerId, at));
    if (isUnsaved(left)) throw new Error(`A player could not be taken out of match ${id}.`);
  }
}
