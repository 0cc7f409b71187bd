import fc from 'fast-check';
import { expect, test } from 'vitest';
import { roundTicks } from './scale.ts';

test.each([
  [[3, 97], 1, [0, 20, 40, 60, 80, 100]],
  [[-7, 12], 1, [-10, -5, 0, 5, 10, 15]],
  [[40, 40], 1, [40, 41]],
  [[1010, 1090], 100, [1000, 1100]],
])('%j, in steps of at least %i, has the ticks %j', (span, leastStep, ticks) => {
  expect(roundTicks(span, { steps: 5, leastStep })).toEqual(ticks);
});

test('a few ticks take in any span, however wide', () => {
  const figure = fc.integer({ min: -1e9, max: 1e9 });
  fc.assert(
    fc.property(figure, figure, (one, other) => {
      const [least, most] = [Math.min(one, other), Math.max(one, other)];
      const ticks = roundTicks([least, most], { steps: 5, leastStep: 1 });
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(7);
      expect(ticks[0]).toBeLessThanOrEqual(least);
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(most);
    }),
    { seed: 1 },
  );
});
