import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../shared/random.ts';
import { estimate, pairedDifference, type Series } from './intervals.ts';

const SCORE = { low: -15, high: 100 };
const RATE = { low: 0, high: 1, rate: true };

const seriesOf = (values: number[], repeats = 1): Series =>
  new Map(values.map((value, task) => [String(task), { sum: value * repeats, count: repeats }]));

const near = (low: number, high: number) => ({ low: expect.closeTo(low, 3), high: expect.closeTo(high, 3) });

test("a score gets Student's interval: 3 ± 2.7764 × √(2.5 / 5)", () => {
  expect(estimate(seriesOf([1, 2, 3, 4, 5]), SCORE)).toEqual({ mean: 3, tasks: 5, ...near(1.0368, 4.9632) });
});

test("a rate gets Wilson's interval, which keeps its width at 0% and 100%", () => {
  expect(estimate(seriesOf(Array(10).fill(0)), RATE)).toMatchObject(near(0, 0.2775));
  expect(estimate(seriesOf(Array(10).fill(1)), RATE)).toMatchObject(near(0.7225, 1));
  expect(estimate(seriesOf([1]), RATE)).toMatchObject(near(0.2065, 1));
});

test.each([SCORE, RATE])('identical repeats narrow nothing', (scale) => {
  const { low, high } = estimate(seriesOf([0, 1, 1, 0, 1]), scale)!;
  expect(estimate(seriesOf([0, 1, 1, 0, 1], 100), scale)).toMatchObject(near(low, high));
});

test('one task gets the whole scale, and none gets nothing', () => {
  expect(estimate(seriesOf([90], 50), SCORE)).toEqual({ mean: 90, low: -15, high: 100, tasks: 1 });
  expect(estimate(seriesOf([90], 0), SCORE)).toBeNull();
});

test('pairing takes out what the tasks share, and leaves out tasks that one side lacks', () => {
  const difference = pairedDifference(seriesOf([12, 52, 92, 70]), seriesOf([10, 50, 90]), SCORE);
  expect(difference).toEqual({ mean: 2, tasks: 3, ...near(2, 2) });
});

test('two rates that never differed are not known to be equal', () => {
  const always = seriesOf(Array(10).fill(1));
  expect(pairedDifference(always, always, RATE)).toMatchObject(near(-0.2775, 0.2775));
});

test('an interval is finite, within its scale and around its mean', () => {
  const totals = fc.array(fc.tuple(fc.nat(9), fc.nat(9)), { minLength: 1 });
  fc.assert(
    fc.property(totals, fc.constantFrom(SCORE, RATE), (pairs, scale) => {
      const series: Series = new Map(
        pairs.map(([sum, misses], task) => [String(task), { sum, count: sum + misses || 1 }]),
      );
      const { mean, low, high } = estimate(series, scale)!;
      expect(scale.low <= low && low <= mean && mean <= high && high <= scale.high).toBe(true);
    }),
    { seed: 1 },
  );
});

test('about 95% of intervals hold the truth, with repeats that are alike and unequal in number', () => {
  const random = seededRandom('coverage');
  const held = Array.from({ length: 2000 }, () => {
    const series: Series = new Map();
    for (let task = 0; task < 30; task++) {
      const count = 3 + Math.floor(random() * 3);
      series.set(String(task), { sum: count * 80 * random(), count });
    }
    const { low, high } = estimate(series, SCORE)!;
    return low <= 40 && 40 <= high;
  });
  expect(held.filter(Boolean).length / held.length).toBeCloseTo(0.95, 1);
});
