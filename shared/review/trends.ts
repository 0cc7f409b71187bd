import type { Trend } from '../protocol/practice.ts';

const LEAST_MATCHES = 4;
/** A mistake is gone after this many matches without it, if those are at least half of all. */
const CLEAN_RUN = 3;
/** A change in the share of matches that is worth a word, in percentage points. */
const NOTABLE = 20;

/** In per cent, since 0.6 - 0.4 falls just short of 0.2. */
const rateOf = (seen: boolean[]) => (100 * seen.filter(Boolean).length) / seen.length;

/** Compares the later half of some matches, oldest first, with the earlier half. */
export function trendOf(seenIn: boolean[]): Trend {
  if (seenIn.length < LEAST_MATCHES) return 'seen';
  const half = Math.floor(seenIn.length / 2);
  const [earlier, later] = [seenIn.slice(0, half), seenIn.slice(half)];
  if (later.length >= CLEAN_RUN && !later.includes(true)) return 'gone';
  const change = rateOf(later) - rateOf(earlier);
  if (change <= -NOTABLE) return 'fading';
  // Once is no habit.
  if (seenIn.filter(Boolean).length === 1) return 'seen';
  return change >= NOTABLE ? 'growing' : 'steady';
}
