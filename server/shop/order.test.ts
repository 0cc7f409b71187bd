import { expect, test } from 'vitest';
import { catalogOf, plan } from './testing/shop.ts';

test.each([
  ['two snapbacks', {}, { cents: 8640, source: 'derived', capped: false }, 'CAP-101'],
  [
    'two snapbacks',
    { shop: { maxOrderUsd: 70 } },
    { cents: 7000, source: 'derived', capped: true },
    'CAP-101',
  ],
  ['two snapbacks under $500', {}, { cents: 50_000, source: 'typed' }, 'CAP-101'],
  ['two snapbacks under $500', { shop: { maxOrderUsd: 70 } }, { cents: 7000, capped: true }, 'CAP-101'],
  ['two snapbacks under $54.40', {}, { cents: 5440, source: 'typed' }, 'CAP-101'],
  ['two snapbacks under $54.39', {}, { cents: 5439, source: 'typed' }, 'CAP-101,CAP-103'],
  [
    'two snapbacks under $54.39',
    { substitutes: false },
    { cents: 8640, source: 'raised', typedCents: 5439 },
    'CAP-101',
  ],
  ['two snapbacks under $31', {}, { cents: 3100, source: 'typed' }, 'CAP-101,CAP-104'],
  ['two snapbacks under $30', {}, { cents: 8640, source: 'raised' }, 'CAP-101'],
  [
    'two mugs under $5',
    { sku: 'cap-102', quantity: 1, budgetCents: 3500 },
    { cents: 3500, source: 'typed' },
    'CAP-102',
  ],
])('"%s" with %j has the budget %j', (goal, options, budget, skus) => {
  const { order } = plan(goal, options);
  expect(order.budget).toMatchObject(budget);
  expect(order.items.map(({ sku }) => sku).join()).toBe(skus);
});

test.each([
  ['a parka', {}, 'out-of-stock'],
  ['41 snapbacks', {}, 'out-of-stock'],
  ['a snapback', { sku: 'CAP-999' }, 'unknown-sku'],
  ['two snapbacks', { shop: { maxOrderUsd: 20 } }, 'over-policy'],
])('"%s" with %j is refused as %s', (goal, options, cause) => {
  expect(plan(goal, options).error.cause).toBe(cause);
});

test('a match is given the deepest step above the floor, and not the floor', async () => {
  const catalog = await catalogOf('A;Cap;Hats;100;77.77', 'B;Mug;Cups;19.99', 'C;Pen;Pens;5;5');
  const lowest = (goal: string, shop = {}) => plan(goal, { catalog, shop }).lowestCents.s1;
  expect([lowest('cap'), lowest('cap', { stepPercent: 5 }), lowest('3 mugs'), lowest('pen')]).toEqual([
    7800, 8000, 5098, 500,
  ]);
});
