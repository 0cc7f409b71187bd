import { findTask } from '../../shared/catalog/tasks.ts';
import { turnOf } from '../../shared/engine/turns.ts';
import { seatViews, shownOutcome } from '../../shared/engine/view.ts';
import { SPECTATOR } from '../../shared/engine/state.ts';
import type { MatchList, MatchSummary, Player } from '../../shared/protocol/api.ts';
import type { Database } from '../db/database.ts';
import { isPublic, viewerOf } from './actions.ts';
import type { Match, MatchStore } from './match-store.ts';

const PAGE = 20;
const LIVE_ROWS = 30;
/** A match that has been still for longer is not worth watching. */
const LIVE_MS = 10 * 60_000;

export function summarise({ state, names }: Match, player: Player | undefined): MatchSummary {
  const { id, task, rules, maxRounds, createdAt, contest, currency, words } = state.setup;
  const about = words ?? findTask(task);
  const viewer = viewerOf(state, player);
  return {
    id,
    task,
    title: about?.title ?? task,
    scenario: about?.scenario ?? null,
    currency,
    rules,
    status: state.status,
    round: state.round,
    maxRounds,
    createdAt,
    seats: seatViews(state, viewer, names),
    outcome: shownOutcome(state),
    contest,
    you: viewer === SPECTATOR ? null : viewer,
    yourTurn: turnOf(state, viewer) !== null,
  };
}

/** The most recently active matches, newest first. */
export function liveMatches(store: MatchStore, player: Player | undefined): MatchList {
  const matches: MatchSummary[] = [];
  const recently = Date.now() - LIVE_MS;
  for (const match of store.open()) {
    const { status, since } = match.state;
    if (status === 'playing' && since > recently && isPublic(match.state))
      matches.push(summarise(match, player));
    if (matches.length === LIVE_ROWS) break;
  }
  return { matches: matches.sort((a, b) => b.createdAt - a.createdAt), next: null };
}

/** The matches that a player has sat in or started, newest first. */
export async function matchesOf(
  db: Database,
  store: MatchStore,
  player: Player,
  before?: string,
): Promise<MatchList> {
  const seats = await db.prisma.seat.findMany({
    where: { playerId: player.id, matchId: { lt: before } },
    orderBy: { matchId: 'desc' },
    select: { matchId: true },
    take: PAGE + 1,
  });
  const ids = seats.slice(0, PAGE).map(({ matchId }) => matchId);
  const matches = (await store.read(ids)).reverse().map((match) => summarise(match, player));
  return { matches, next: seats.length > PAGE ? (ids.at(-1) ?? null) : null };
}
