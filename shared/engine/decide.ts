import type { Move, Turn, TurnView } from '../protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../protocol/refusal.ts';
import { decideRemark } from './free-talk.ts';
import { resolveMove, type Table } from './resolve-move.ts';
import {
  isServerAgent,
  legTag,
  seatSetup,
  turnKey,
  type Backstage,
  type MatchEvent,
  type MatchState,
  type PlayedMove,
} from './state.ts';
import { opposite, roleOf, threadOf } from './thread.ts';
import { present, turnOf } from './turns.ts';

/** The event to commit, or why not. No event means that it has already been done. */
export type Decision = [MatchEvent] | [] | Refusal;

export const MATCH_ENDED = refuse('match-ended', 'This match is over.');

export function decide(
  state: MatchState,
  seat: string,
  turn: Turn,
  at: number,
  backstage?: Backstage,
): Decision {
  if (state.keys.includes(turnKey(seat, turn.key))) return [];
  if (state.status === 'ended') return MATCH_ENDED;
  if (turn.turnId === undefined) return decideRemark(state, seat, turn, at);
  const due = turnOf(state, seat);
  if (!due) return refuse('not-your-turn', whyNotNow(state, seat));
  if (due.id !== turn.turnId)
    return refuse('stale-turn', 'The match has moved on since that turn. Look again.');

  const quit = turn.moves.find((move) => move.action === 'quit');
  const moves = quit ? farewells(state, seat, quit, turn.moves) : addressed(due, turn.moves);
  if (isRefusal(moves)) return moves;

  const played: PlayedMove[] = [];
  for (const [to, move] of moves) {
    const resolved = resolveMove(tableIn(state, seat, to), move);
    if (isRefusal(resolved)) return moves.length > 1 ? { error: { ...resolved.error, to } } : resolved;
    played.push(resolved);
  }
  if (state.setup.rules === 'standard' && turn.moves.filter(({ action }) => action === 'accept').length > 1) {
    return refuse('invalid', 'You can take only one offer: there is one deal to be made.');
  }
  return [{ type: 'moved', at, seat, key: turn.key, moves: played, ...backstage }];
}

function whyNotNow(state: MatchState, seat: string): string {
  if (state.gone.includes(seat)) return 'You have left this match.';
  if (state.status === 'waiting') return 'The match starts when every seat is taken.';
  return state.status === 'paused' ? 'The match is paused.' : 'It is not your turn.';
}

type Addressed = [to: string, move: Move][];

/** The moves in seat order, each with its counterpart. */
function addressed({ to, pick }: TurnView, moves: Move[]): Addressed | Refusal {
  const only = to.length === 1 ? to[0] : undefined;
  const pairs: Addressed = [];
  for (const seat of to) {
    const move = moves.find((candidate) => (candidate.to ?? only) === seat);
    if (move) pairs.push([seat, move]);
  }
  if (pairs.length === moves.length && moves.length === (pick ? 1 : to.length)) return pairs;
  const wanted = only
    ? `one move, to ${only}`
    : `one move, with "to", for ${pick ? 'one' : 'each'} of ${to.join(', ')}`;
  return refuse('invalid', `This turn takes ${wanted}.`);
}

/** Quitting leaves every thread. Words meant for one counterpart reach only that one. */
function farewells(state: MatchState, seat: string, quit: Move, moves: Move[]): Addressed | Refusal {
  const counterparts = present(state, opposite(roleOf(seat)));
  if (moves.some((move) => move.action !== 'quit')) {
    return refuse('invalid', 'Quitting leaves the whole match, so it cannot go with other moves.');
  }
  if (quit.to && !counterparts.includes(quit.to))
    return refuse('invalid', `${quit.to} is not your counterpart.`);
  return counterparts.map((to) => [to, moves.find((move) => (move.to ?? to) === to) ?? { action: 'quit' }]);
}

function tableIn(state: MatchState, seat: string, to: string): Table {
  const { setup } = state;
  const role = roleOf(seat);
  const askingSeen = role === 'seller' || setup.rules === 'standard';
  const isOneThread = setup.seats.length === 2 && setup.legs === 1;
  const { kind, limitCents, valuation } = seatSetup(setup, seat);
  return {
    rules: setup.rules,
    seat,
    role,
    to,
    limitCents,
    terms: setup.terms,
    currency: setup.currency,
    valuation,
    askingCents: (askingSeen && seatSetup(setup, role === 'seller' ? seat : to).askingCents) || null,
    limitBinds: setup.pastLimit === 'blocked' && !isServerAgent(kind),
    final: state.phase === 'final',
    messages: isOneThread ? state.messages : threadOf(state.messages, seat, to, legTag(state)),
  };
}
