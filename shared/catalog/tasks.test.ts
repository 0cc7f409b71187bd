import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { TaskSummary } from '../protocol/briefing.ts';
import { toCents } from '../price/money.ts';
import { findTask, marketOf, summaryOf, TASKS } from './tasks.ts';

test('there are 111 tasks, and the ten one-to-one scenarios come first', () => {
  expect(TASKS).toHaveLength(111);
  const first = TASKS.slice(0, 10);
  expect(first.map(({ id }) => id)).toEqual(first.map(({ scenario }) => `1b1p1s/${scenario}`));
});

test.each(['id', 'title'] as const)('no two tasks have the same %s', (field) => {
  expect(new Set(TASKS.map((task) => task[field])).size).toBe(TASKS.length);
});

test('a task is found by its id alone', () => {
  expect(findTask('1b1p1s/used-car')?.title).toBe('Used car');
  expect(findTask('constructor')).toBeUndefined();
});

test('a summary has the lowest opening price and nothing beyond its schema', () => {
  for (const task of TASKS) expect(TaskSummary.parse(summaryOf(task))).toEqual(summaryOf(task));
  expect(summaryOf(findTask('mb1pms/used-car')!).askingCents).toBe(1_120_000);
});

const REFERENCE = new URL('../../../shared/benchmark/tasks.json', import.meta.url);

describe.skipIf(!existsSync(REFERENCE))('against the published benchmark', () => {
  test('every task has its id, mode, flags, seats, limits and opening prices', () => {
    const { tasks } = JSON.parse(readFileSync(REFERENCE, 'utf8'));
    expect(tasks).toHaveLength(TASKS.length);
    for (const { id, topology, set, scenario, domain, mode, flags, legs, buyers, sellers } of tasks) {
      const task = findTask(id)!;
      expect(task).toMatchObject({ id, topology, set, scenario, domain, mode, flags });
      expect(task.sellers.map(({ products }) => products.length)).toEqual(
        sellers.map(({ productIds }) => productIds.length),
      );
      expect(marketOf(task)).toEqual({
        id,
        mode,
        legs: legs?.length ?? 1,
        seats: [
          ...buyers.map((buyer) => ({ seat: buyer.id, limitCents: toCents(buyer.maxPrice) })),
          ...sellers.map((seller) => ({
            seat: seller.id,
            limitCents: toCents(seller.minPrice),
            askingCents: toCents(seller.openingPrice),
          })),
        ],
      });
    }
  });
});
