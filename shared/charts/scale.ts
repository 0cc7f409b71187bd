/** An axis's ticks: round figures from `least` or below to `most` or above, in about this many `steps` or fewer. */
export function roundTicks(
  [least, most]: [number, number],
  { steps, leastStep }: { steps: number; leastStep: number },
): number[] {
  const rough = Math.max(leastStep, (most - least) / steps);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((times) => times * magnitude >= rough) ?? 10) * magnitude;
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(most / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** How far along an axis a value lies, from 0 to 1. One beyond an end is pinned to it. */
export const along = ({ low, high }: { low: number; high: number }, value: number): number =>
  Math.min(1, Math.max(0, (value - low) / (high - low || 1)));

/** As a percentage, a place holds at any width while the chart's text keeps its size. */
export const percentOf = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;
