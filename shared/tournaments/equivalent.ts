import { marketBest } from '../engine/frontier.ts';
import type { Setup } from '../engine/state.ts';

/** How far the two zones' widths may differ, each measured against its own game's prices. */
export const WIDTH_TOLERANCE = 0.15;
/** Every sum in the listing moves by at least this much. */
const LEAST_RESCALING = 0.05;
const TRIES = 500;

export const zoneWidth = (setup: Setup): number => marketBest(setup) / setup.scale;

/**
 * Terms for someone who will remember `first`: other prices, and a zone about as wide in a new place. An exact copy at
 * another scale would not do, since the two asking prices give the factor, and with it the other side's limit. An
 * author's own figures are not `rescaled`, and only their limits are new.
 */
export function equivalentTo(first: Setup, draw: () => Setup, rescaled = true): Setup {
  const misfit = (other: Setup) =>
    (rescaled && Math.abs(other.scale / first.scale - 1) < LEAST_RESCALING) ||
    other.seats.some(({ limitCents }, index) => limitCents === first.seats[index]?.limitCents)
      ? Infinity
      : Math.abs(zoneWidth(other) - zoneWidth(first)) / Math.max(1, zoneWidth(first));
  let best = draw();
  for (let tries = 1; tries < TRIES && misfit(best) > WIDTH_TOLERANCE; tries++) {
    const other = draw();
    if (misfit(other) < misfit(best)) best = other;
  }
  return best;
}
