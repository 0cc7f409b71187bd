import { expect, test } from 'vitest';
import { createAgents } from '../agents/registry.ts';
import { Config } from '../config/schema.ts';
import { catalogOf, plan } from './testing/shop.ts';
import { playChecked } from './testing/trips.ts';

const IDS = { buyer: 'bot:linear', seller: 'bot:boulware' };

test.each([
  { price: '19,99 €', goal: 'two caps under 37,50 €', budget: 3750, currency: 'EUR', sum: /for €3\d,\d\d,/ },
  { price: '1999 JPY', goal: 'two caps under ¥3750', budget: 375_000, currency: 'JPY', sum: /for ¥3,\d{3},/ },
])(
  'a trip in $currency is read, bargained and paid in it',
  async ({ price, goal, budget, currency, sum }) => {
    const planned = plan(goal, { catalog: await catalogOf(`A;Cap;Hats;${price}`) });
    expect(planned.order.budget.cents).toBe(budget);
    const [{ receipt, reason }] = await playChecked(createAgents(Config.parse({}), {}), IDS, [planned]);
    expect(receipt.currency).toBe(currency);
    expect(receipt.totalCents % (currency === 'JPY' ? 100 : 1)).toBe(0);
    expect(reason).toMatch(sum);
  },
);

test('a budget in another currency is not taken for the catalog’s', async () => {
  expect(plan('a snapback under ¥6000').error.message).toContain('Give the budget in USD');
  const catalog = await catalogOf('A;Cap;Hats;€20');
  expect(plan('a cap under $60', { catalog }).error.message).toContain('Give the budget in EUR');
});
