import { REMOTE_TURN_SECONDS } from '../protocol/limits.ts';
import type { Message, Proposal, Role, TurnView } from '../protocol/match.ts';
import {
  isServerAgent,
  legTag,
  seatSetup,
  type MatchState,
  type Phase,
  type SeatSetup,
  type Setup,
} from './state.ts';
import { opposite, roleOf } from './thread.ts';

/** The seats of a side that are still in the match. */
export function present({ setup, gone }: MatchState, role: Role): string[] {
  const seats: string[] = [];
  for (const { seat } of setup.seats) if (roleOf(seat) === role && !gone.includes(seat)) seats.push(seat);
  return seats;
}

export function messagesOfRound(state: MatchState): readonly Message[] {
  const leg = legTag(state);
  return state.messages.slice(
    state.messages.findLastIndex((m) => m.round !== state.round || m.leg !== leg) + 1,
  );
}

/** Who owes a move when a phase begins, and to whom. */
export function dueIn(state: MatchState, phase: Phase): MatchState['due'] {
  const { opener } = state.setup;
  const mover = phase === 'answering' ? opposite(opener) : opener;
  const heard = phase === 'opening' ? [] : messagesOfRound(state);
  const awaitsReply = (from: string, to: string) =>
    heard.some((m) => m.from === from && m.to === to && (phase === 'answering' || m.action === 'offer'));
  const others = present(state, opposite(mover));
  const due: Record<string, string[]> = {};
  for (const seat of present(state, mover)) {
    const to = phase === 'opening' ? others : others.filter((other) => awaitsReply(other, seat));
    if (to.length > 0) due[seat] = to;
  }
  return due;
}

export function turnOf(state: MatchState, seat: string): TurnView | null {
  const to = state.due[seat];
  if (!to || state.status !== 'playing') return null;
  return {
    // A counterpart who leaves changes what the turn asks for, and so its id.
    id: `${state.leg}.${state.round}.${state.phase}.${to.join('')}`,
    to,
    pick: state.setup.mode === 'sequential' && state.phase === 'opening',
    ...(state.phase === 'final' && { final: true }),
  };
}

export function pendingProposal(state: MatchState, seat: string): Proposal | undefined {
  const proposal = state.proposals[seat];
  return proposal && proposal.turnId === turnOf(state, seat)?.id ? proposal : undefined;
}

const isAgentsToPlay = (state: MatchState, seat: string): boolean =>
  state.delegations[seat] ? !pendingProposal(state, seat) : isServerAgent(seatSetup(state.setup, seat).kind);

/** The seats that the match is waiting for, among the server's agents or among everyone else. */
export function awaited(state: MatchState, who: 'agents' | 'players'): string[] {
  const seats: string[] = [];
  if (state.status !== 'playing') return seats;
  for (const seat in state.due) if (isAgentsToPlay(state, seat) === (who === 'agents')) seats.push(seat);
  return seats;
}

export const waitingSince = ({ since, handedBack }: MatchState, seat: string): number =>
  Math.max(since, handedBack[seat] ?? 0);

/** A remote agent always has a clock. */
const secondsFor = ({ turnSeconds }: Setup, { kind }: SeatSetup): number | null =>
  turnSeconds ?? (kind === 'remote' ? REMOTE_TURN_SECONDS : null);

export const hasClocks = (setup: Setup): boolean => setup.seats.some((seat) => secondsFor(setup, seat));

/** When an awaited seat's clock runs out. The server's agents have none. */
export function deadlineOf(
  state: MatchState,
  seat: string,
  extraSeconds = state.extraSeconds[seat] ?? 0,
): number | undefined {
  const seconds = secondsFor(state.setup, seatSetup(state.setup, seat));
  if (!seconds || isAgentsToPlay(state, seat)) return undefined;
  return waitingSince(state, seat) + (seconds + extraSeconds) * 1000;
}
