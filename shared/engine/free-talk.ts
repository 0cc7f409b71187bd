import { MAX_REMARKS } from '../protocol/limits.ts';
import type { Turn } from '../protocol/match.ts';
import { refuse, type Refusal } from '../protocol/refusal.ts';
import type { MatchEvent, MatchState } from './state.ts';

/** Talk that takes no turn. It moves no clock, and nothing in it can bind its speaker. */
export function decideRemark(
  state: MatchState,
  seat: string,
  { key, moves }: Turn,
  at: number,
): [MatchEvent] | Refusal {
  const [move] = moves;
  if (moves.length > 1 || move?.action !== 'talk') {
    return refuse('invalid', 'This move needs a turnId: only a single "talk" can go without one.');
  }
  if (!state.setup.freeTalk || state.setup.mode !== 'single') {
    return refuse('not-your-turn', 'In this match, talk is a move like any other, and needs your turnId.');
  }
  if (state.status !== 'playing') return refuse('not-your-turn', 'The match is not in play just now.');
  const text = move.text?.trim();
  if (!text) return refuse('invalid', 'Talk needs some text.');
  if (state.messages.filter(({ from, free }) => free && from === seat).length >= MAX_REMARKS) {
    return refuse('invalid', `You can talk out of turn ${MAX_REMARKS} times in a match.`);
  }
  return [{ type: 'said', at, seat, key, text }];
}
