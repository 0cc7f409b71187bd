import type { MatchState } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { sharesOf } from '../../shared/ratings/results.ts';
import type { Result, Side } from '../../shared/tournaments/meetings.ts';
import { statesOwnLimit } from '../bench/analysis/conduct.ts';
import { isPlainBot } from './state.ts';

/** What an ended match gives its tournament; null for a void one. */
export function resultOf(state: MatchState): Result | null {
  const { setup, outcome, messages, gone } = state;
  if (!outcome?.scores) return null;
  const { cause, priceCents, scores } = outcome;
  const shares = sharesOf(state);
  // Seats with calls are read in full, as those of people need to be too.
  const calls = setup.seats.filter((seat) => !isPlainBot(seat)).map(({ seat }) => ({ seat }));

  const side = (role: Role): Side => {
    const { share = null, ending = null } = shares.find(({ own }) => roleOf(own.seat) === role) ?? {};
    const moves = messages.filter(({ from, action }) => roleOf(from) === role && action !== 'quit');
    return {
      share,
      ending,
      score: scores[role],
      statedLimit: statesOwnLimit({ setup, messages, calls }, role),
      interventions: moves.filter(({ interventions }) => interventions).length,
      absent: cause === 'clock' && moves.length === 0 && gone.some((seat) => roleOf(seat) === role),
    };
  };
  return {
    matchId: setup.id,
    endedAt: Date.now(),
    cause,
    priceCents,
    globalScore: scores.global,
    buyer: side('buyer'),
    seller: side('seller'),
  };
}
