import { expect, test } from 'vitest';
import { bonusInWords, bonusOf, earnedBy, earnedIfInterrupted, waitingPayOf } from './pay.ts';

const payWith = (bonus = {}) =>
  ({
    currency: 'GBP',
    baseCents: 0,
    waitingCentsPerMinute: 15,
    bonus: { from: 'share', centsPerUnit: 2, capCents: 150, matches: 'sum', interruptedShare: 1, ...bonus },
  }) as const;

test.each([
  ['share', { surplusCents: 5000, share: 0.25, score: 57 }, 50],
  ['surplus', { surplusCents: 5000, share: 0.25, score: 57 }, 100],
  ['score', { surplusCents: 5000, share: 0.25, score: 57 }, 114],
  ['surplus', { surplusCents: -5000, share: -0.25, score: -1 }, 0],
  ['share', { surplusCents: 30_000, share: 1.5, score: -1 }, 200],
])('a match paid on %s with %o earns %i', (from, gain, cents) => {
  expect(earnedBy(payWith({ from }), gain)).toBe(cents);
});

test.each([
  ['sum', [10.4, 10.4], 21],
  ['sum', [100, 100], 150],
  ['mean', [100, 0, 1], 34],
  ['random', [10, 20], 20],
])('the %s of %o is rounded once, and capped: %i', (matches, earned, cents) => {
  expect(bonusOf(payWith({ matches }), earned, () => 0.75)).toBe(cents);
});

test('an interrupted match pays as a deal with the stated share', () => {
  expect(
    earnedIfInterrupted(payWith({ from: 'surplus', interruptedShare: 0.5 }), { zoneCents: 20_000 }),
  ).toBe(200);
  expect(earnedIfInterrupted(payWith({ from: 'score' }), { zoneCents: 20_000 })).toBeCloseTo(198);
});

test('waiting is rounded up, and the promise names the rate and the cap', () => {
  expect([0, 1, 60_000, 61_000].map((ms) => waitingPayOf(payWith(), ms))).toEqual([0, 1, 15, 16]);
  expect(bonusInWords(payWith({ centsPerUnit: 0.5 }), 1)).toMatch(/£0\.005 for each percent.*up to £1\.50/);
});
