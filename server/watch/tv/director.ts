import { isServerAgent, type MatchState } from '../../../shared/engine/state.ts';
import { standingPrice } from '../../../shared/engine/thread.ts';
import { isPredictable } from '../../../shared/review/predictions.ts';
import { isPublic } from '../../matches/actions.ts';

// Which match is on TV. Time arrives as an argument.

export const RESULT_MS = 9000;
/** A match that has been still for this long has lost the room. */
export const STILL_MS = 45_000;
export const LEAST_STAY_MS = 30_000;
/** Agents that move faster than this are done before anyone has read a line. */
const READABLE_PACE_MS = 1000;
/** With its prices within this share of each other, a match is about to close, and is never left for another. */
const NEARLY_THERE = 0.05;

export interface OnAir {
  matchId: string;
  since: number;
  endedAt?: number;
}

const isWatchable = (state: MatchState, now: number): boolean =>
  state.status === 'playing' &&
  now - state.since < STILL_MS &&
  isPublic(state) &&
  isPredictable(state.setup) &&
  (state.setup.paceMs >= READABLE_PACE_MS || state.setup.seats.some(({ kind }) => !isServerAgent(kind)));

/** The distance between the two sides' prices, as a share of the higher. Only public prices go into it. */
function gapOf({ messages }: MatchState): number {
  const [bid, ask] = [standingPrice(messages, 'b1'), standingPrice(messages, 's1')];
  return bid && ask ? Math.abs(ask - bid) / Math.max(ask, bid) : 1;
}

/** What should be on now, given the state of what is on and the matches in play. */
export function direct(
  onAir: OnAir | undefined,
  shown: MatchState | undefined,
  live: MatchState[],
  now: number,
): OnAir | undefined {
  if (onAir && shown?.outcome && isPublic(shown)) {
    const { endedAt = now } = onAir;
    if (now - endedAt < RESULT_MS) return { ...onAir, endedAt };
  }
  const [closest] = live
    .filter((state) => isWatchable(state, now))
    .map((state) => ({ matchId: state.setup.id, gap: gapOf(state) }))
    .sort((one, other) => one.gap - other.gap);
  if (onAir && shown && isWatchable(shown, now)) {
    const gap = gapOf(shown);
    const outdone =
      now - onAir.since >= LEAST_STAY_MS && gap > NEARLY_THERE && closest && closest.gap < gap / 2;
    if (!outdone) return onAir;
  }
  return closest && { matchId: closest.matchId, since: now };
}
