import type { Player } from '../protocol/api.ts';
import { refuse } from '../protocol/refusal.ts';
import { MATCH_ENDED, type Decision } from './decide.ts';
import { isServerAgent, SPECTATOR, type MatchEvent, type MatchState } from './state.ts';
import { roleOf } from './thread.ts';
import { awaited, deadlineOf, present, waitingSince } from './turns.ts';

// Decisions that are not a seat's turn: joining, leaving, retrying and running out of time.

/** A match that nobody has moved in for this long is given up. */
export const ABANDONED_AFTER_MS = 2 * 60 * 60 * 1000;
/** An invite is often sent ahead, so it may wait longer. */
export const INVITE_LAPSES_AFTER_MS = 7 * 24 * 60 * 60 * 1000;

const SUSPENDED = refuse('forbidden', 'The organiser has paused this match, and will resume it.');

export function seatOf({ occupants }: MatchState, occupant: string): string | undefined {
  for (const seat in occupants) if (occupants[seat] === occupant) return seat;
  return undefined;
}

export function decideJoin(
  state: MatchState,
  seat: string,
  { id: occupant, kind }: Pick<Player, 'id' | 'kind'>,
  at: number,
): Decision {
  const held = seatOf(state, occupant);
  if (held === seat) return [];
  if (state.status === 'ended') return MATCH_ENDED;
  if (held)
    return refuse('forbidden', 'You already have a seat in this match. The invite is for someone else.');
  if (state.occupants[seat]) return refuse('forbidden', 'Someone has already taken this seat.');
  return [{ type: 'joined', at, seat, occupant, ...(kind === 'remote' && { kind }) }];
}

/** Leaving costs nothing before the start, or while a fault that is not the player's holds the match up. */
export function decideLeave(state: MatchState, seat: string, at: number): Decision {
  if (state.gone.includes(seat)) return [];
  if (state.status === 'ended') return MATCH_ENDED;
  if (state.suspended) return SUSPENDED;
  if (state.status === 'paused' && state.setup.contest && state.setup.contest.kind !== 'practice') {
    return refuse(
      'forbidden',
      'This match counts, so it cannot be left while it is paused. Retry it instead.',
    );
  }
  return state.status === 'playing' || (state.status === 'paused' && othersPlayOn(state, seat))
    ? [{ type: 'left', at, seat, cause: 'walked-away' }]
    : [voiding(state, at)];
}

/** Whether a market still has other people in it, and someone on this seat's side. */
const othersPlayOn = (state: MatchState, seat: string): boolean =>
  seat !== SPECTATOR &&
  present(state, roleOf(seat)).length > 1 &&
  state.setup.seats.some(
    (other) => other.seat !== seat && !isServerAgent(other.kind) && !state.gone.includes(other.seat),
  );

export function decideRetry(state: MatchState, at: number): Decision {
  if (state.status === 'ended') return MATCH_ENDED;
  if (state.suspended) return SUSPENDED;
  return state.status === 'paused' ? [{ type: 'resumed', at }] : [];
}

const patienceWith = (state: MatchState, seat: string): number =>
  deadlineOf(state, seat) ?? waitingSince(state, seat) + ABANDONED_AFTER_MS;

/** When the present wait runs out, unless it is a wait for the server's agents alone. */
export function expiryOf(state: MatchState): number | undefined {
  if (state.status === 'playing') {
    const players = awaited(state, 'players');
    return players.length > 0 ? Math.min(...players.map((seat) => patienceWith(state, seat))) : undefined;
  }
  if (state.status === 'ended') return undefined;
  // A model's cost is reserved while its match waits, so that cannot be for long, unless its organiser says so.
  const mayWait =
    state.suspended ||
    (state.status === 'waiting' && state.setup.seats.every(({ kind }) => kind !== 'model'));
  return state.since + (mayWait ? INVITE_LAPSES_AFTER_MS : ABANDONED_AFTER_MS);
}

/** One event at a time, since a departure can end the match. Ask again until there is none. */
export function decideExpiry(state: MatchState, at: number): Decision {
  if (at < (expiryOf(state) ?? Infinity)) return [];
  const seat = awaited(state, 'players').find((player) => patienceWith(state, player) <= at);
  return [
    seat
      ? { type: 'left', at, seat, cause: deadlineOf(state, seat) ? 'clock' : 'abandoned' }
      : voiding(state, at),
  ];
}

/** Releases a held reveal, and makes a private match public. */
export const decideReveal = (state: MatchState, at: number): Decision =>
  state.held || state.private ? [{ type: 'revealed', at }] : [];

const voiding = (state: MatchState, at: number): MatchEvent => ({
  type: 'voided',
  at,
  cause: state.status === 'waiting' || state.suspended ? 'cancelled' : 'agent-fault',
});
