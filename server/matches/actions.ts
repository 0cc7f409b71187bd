import { decide, type Decision } from '../../shared/engine/decide.ts';
import { evolve, initialState } from '../../shared/engine/evolve.ts';
import { decideLeave, decideRetry, seatOf } from '../../shared/engine/lifecycle.ts';
import { SPECTATOR, turnKey, type MatchState } from '../../shared/engine/state.ts';
import { update, view } from '../../shared/engine/view.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { Turn, Update, View } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Match } from './match-store.ts';
import { NO_SUCH_MATCH, type Change, type Matches } from './matches.ts';

// What a player can do in a match. HTTP and sockets both come here.

export const NOT_SEATED = refuse('forbidden', 'You have no seat in this match.');

export const viewerOf = (state: MatchState, player: Player | undefined): string =>
  (player &&
    (state.setup.patron?.playerId === player.id ? state.setup.patron.seat : seatOf(state, player.id))) ??
  SPECTATOR;

/** Whether anyone may open the match, and so whether it may be listed. */
export const isPublic = (state: MatchState): boolean =>
  !state.setup.patron && !state.private && !state.hidden;

/** To everyone else, the match does not exist. */
export const isOpenTo = (state: MatchState, player: Player | undefined): boolean =>
  isPublic(state) ||
  viewerOf(state, player) !== SPECTATOR ||
  (player?.role === 'admin' && isPublic({ ...state, hidden: false }));

export async function findFor(
  matches: Matches,
  id: string,
  player: Player | undefined,
): Promise<Match | Refusal> {
  const match = await matches.find(id);
  return isRefusal(match) || isOpenTo(match.state, player) ? match : NO_SUCH_MATCH;
}

/** A change that only someone with a seat can make. */
function changeAsSeat(
  matches: Matches,
  id: string,
  player: Player,
  decideAs: (state: MatchState, seat: string, now: number) => Decision,
  origin?: string,
): Promise<Change | Refusal> {
  const decision = ({ state }: Match, now: number) => {
    const seat = seatOf(state, player.id);
    return seat ? decideAs(state, seat, now) : NOT_SEATED;
  };
  return matches.change(id, decision, { origin });
}

export const viewFor = ({ state, names }: Match, player: Player | undefined): View =>
  view(state, viewerOf(state, player), names);

export const asView = (change: Change | Refusal, player: Player): { match: View } | Refusal =>
  isRefusal(change) ? change : { match: viewFor(change.match, player) };

export async function playTurn(
  matches: Matches,
  id: string,
  player: Player,
  turn: Turn,
  origin?: string,
): Promise<{ update: Update } | Refusal> {
  const change = await changeAsSeat(
    matches,
    id,
    player,
    (state, seat, now) => decide(state, seat, turn, now),
    origin,
  );
  if (isRefusal(change)) return change;
  const { before, after, match } = change;
  const seat = viewerOf(after, player);
  const played = before === after ? await firstPlayed(matches, after, turnKey(seat, turn.key)) : change;
  return { update: update(played.before, played.after, seat, match.names) };
}

/** A repeated turn gets the answer that it got the first time, which its sender may never have heard. */
async function firstPlayed(matches: Matches, { setup, keys }: MatchState, key: string) {
  let before = initialState(setup);
  for (const event of await matches.store.eventsOf(setup.id)) {
    const after = evolve(before, event);
    if (after.keys.at(-1) === key) return { before, after };
    before = after;
  }
  throw new Error(`The log of match ${setup.id} lacks one of its ${keys.length} turns.`);
}

/** A creator who only watches may call the match off while it waits or is paused. */
export async function leave(matches: Matches, id: string, player: Player) {
  const change = await matches.change(id, ({ state, creatorId }, now) => {
    const seat = seatOf(state, player.id);
    if (!seat && (creatorId !== player.id || state.status === 'playing')) return NOT_SEATED;
    return decideLeave(state, seat ?? SPECTATOR, now);
  });
  return asView(change, player);
}

export async function retry(matches: Matches, id: string, player: Player) {
  const change = await matches.change(id, ({ state, creatorId }, now) =>
    creatorId === player.id || seatOf(state, player.id) ? decideRetry(state, now) : NOT_SEATED,
  );
  return asView(change, player);
}
