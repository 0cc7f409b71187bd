import type { Delegation } from '../protocol/match.ts';
import { refuse } from '../protocol/refusal.ts';
import type { Decision } from './decide.ts';
import { seatSetup, type MatchState, type VoidCause } from './state.ts';

// What the organiser of a class or study can do to a match. Each is harmless to repeat, or once it has ended.

const isInPlay = ({ status }: MatchState) => status === 'playing' || status === 'paused';

/** A pause that no player can lift or leave. `notice` is what they are told. */
export const decideSuspend = (state: MatchState, notice: string, at: number): Decision =>
  isInPlay(state) && !state.suspended ? [{ type: 'paused', at, fault: notice, byOrganiser: true }] : [];

/** Lifts any pause, and starts the turn clock afresh. */
export const decideResume = (state: MatchState, at: number): Decision =>
  state.status === 'paused' ? [{ type: 'resumed', at }] : [];

/** Adds time to every turn of these seats, from the present one on. */
export const decideExtend = (state: MatchState, seats: string[], seconds: number, at: number): Decision =>
  isInPlay(state) ? [{ type: 'extended', at, seats, seconds }] : [];

/** Ends a match as a no-deal that is nobody's fault. One that never began is void. */
export const decideCallTime = (state: MatchState, at: number): Decision =>
  isInPlay(state) ? [{ type: 'time-called', at }] : decideVoid(state, 'cancelled', at);

export const decideVoid = (state: MatchState, cause: VoidCause, at: number): Decision =>
  state.status === 'ended' ? [] : [{ type: 'voided', at, cause }];

export const decideDropout = (state: MatchState, seat: string, at: number): Decision =>
  isInPlay(state) && !state.gone.includes(seat) ? [{ type: 'left', at, seat, cause: 'abandoned' }] : [];

/** Shows the limits and scores to those who played, and to nobody else. */
export const decideRelease = (state: MatchState, at: number): Decision =>
  state.held ? [{ type: 'revealed', at, staysPrivate: true }] : [];

/** An agent plays an absent person's seat, to that seat's own limit, until they take it back. */
export function decideStandIn(
  state: MatchState,
  seat: string,
  { id, name, kind }: { id: string } & Pick<Delegation, 'name' | 'kind'>,
  at: number,
): Decision {
  if (!isInPlay(state) || state.gone.includes(seat) || state.delegations[seat]?.mayClose) return [];
  const { limitCents, kind: sitter } = seatSetup(state.setup, seat);
  if (sitter !== 'human') return refuse('invalid', "Only a person's seat can have a stand-in.");
  const mandate = { agent: id, limitCents, targetCents: limitCents, instructions: '', mayClose: true };
  return [{ type: 'delegated', at, seat, delegation: { ...mandate, name, kind, standIn: true } }];
}
