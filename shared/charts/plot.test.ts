import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_CENTS } from '../price/money.ts';
import { spread } from './labels.ts';
import { priceTicks } from './plot.ts';

const SEEDED = { seed: 1 };
const cents = fc.integer({ min: 1, max: MAX_CENTS });

test('the price axis has a few ticks that span every level, whatever is offered', () => {
  fc.assert(
    fc.property(fc.array(cents, { minLength: 1 }), fc.array(cents), (levels, prices) => {
      const ticks = priceTicks(levels, prices);
      expect(ticks.length).toBeGreaterThanOrEqual(2);
      expect(ticks.length).toBeLessThanOrEqual(9);
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(...levels, ...prices));
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...levels));
    }),
    SEEDED,
  );
});

test('ordinary offers leave the axis still, and a wild one does not flatten it', () => {
  const levels = [50_000, 52_000];
  expect(priceTicks(levels, [40_000, 51_000])).toEqual(priceTicks(levels, []));
  expect(priceTicks(levels, [MAX_CENTS]).at(-1)).toBeLessThanOrEqual(200_000);
});

test('labels never overlap, nor fall below the floor', () => {
  fc.assert(
    fc.property(fc.array(fc.record({ y: fc.nat(300) })), (labels) => {
      const places = spread(labels, 13, 300).map(({ at }) => at);
      places.forEach((at, index) => expect(at).toBeLessThanOrEqual((places[index + 1] ?? 313) - 13));
    }),
    SEEDED,
  );
});
