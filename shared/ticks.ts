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
