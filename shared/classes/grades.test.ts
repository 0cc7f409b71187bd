import { expect, test } from 'vitest';
import type { SeatResult } from '../protocol/classes.ts';
import { countingTry, gradesOf } from './grades.ts';

const result = (share: number, more: Partial<SeatResult> = {}): SeatResult => ({
  role: 'buyer',
  status: 'agreed',
  counterpart: 'student',
  tookPart: true,
  standIn: false,
  priceCents: 100,
  share,
  ...more,
});

test.each([
  ['best', 0.7],
  ['first', 0.2],
  ['last', 0.4],
] as const)('the %s try is chosen among those that were played out', (counts, share) => {
  const results = [
    result(0.9, { status: 'void' }),
    result(0.2),
    result(0.7),
    result(0.4),
    result(1, { tookPart: false }),
    null,
  ];
  expect(
    countingTry(
      results.map((one) => ({ result: one })),
      counts,
    )?.result?.share,
  ).toBe(share);
});

test('by default the outcome earns nothing, and the reflection half', () => {
  const work = [
    { result: result(0), reflected: true },
    { result: result(1), reflected: false },
  ];
  expect(gradesOf(work, { points: 10, reflection: true, outcomePercent: 0 })).toEqual([10, 5]);
  expect(gradesOf(work, { points: 10, reflection: false, outcomePercent: 0 })).toEqual([10, 10]);
});

test('outcomes are ranked only within a side and a counterpart, and ties rank alike', () => {
  const results = [0.1, 0.5, 0.5, 0.9].map((share) => result(share));
  results.push(result(0.05, { role: 'seller' }), result(0.05, { counterpart: 'bot:linear' }));
  const work = results.map((one) => ({ result: one, reflected: true }));
  expect(gradesOf(work, { points: 8, reflection: true, outcomePercent: 100 })).toEqual([2, 6, 6, 8, 8, 8]);
});
