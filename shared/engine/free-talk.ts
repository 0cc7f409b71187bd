import { MAX_REMARKS } from '../protocol/limits.ts';
import type { Remark } from '../protocol/match.ts';
import { refuse } from '../protocol/refusal.ts';
import { MATCH_ENDED, type Decision } from './decide.ts';
import { turnKey, type MatchState } from './state.ts';

/** Talk that takes no turn. It moves no clock, and nothing in it can bind its speaker. */
export function decideRemark(state: MatchState, seat: string, { key, text }: Remark, at: number): Decision {
  if (state.keys.includes(turnKey(seat, key))) return [];
  if (state.status === 'ended') return MATCH_ENDED;
  if (!state.setup.freeTalk || state.setup.mode !== 'single') {
    return refuse('not-your-turn', 'In this match, talk is a move like any other, and waits for your turn.');
  }
  if (state.status !== 'playing') return refuse('not-your-turn', 'The match is not in play just now.');
  if (state.messages.filter(({ from, free }) => free && from === seat).length >= MAX_REMARKS) {
    return refuse('invalid', `You can talk out of turn ${MAX_REMARKS} times in a match.`);
  }
  return [{ type: 'said', at, seat, key, text }];
}
