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

test.each(['4500 JPY', '45000 KRW', '2800 INR', '750000 VND', '30 EUR'])(
  'the default policy allows an ordinary order at %s each, and not a vast one',
  async (price) => {
    const catalog = await catalogOf(`A;Cap;Hats;${price}`);
    expect(plan('ten caps', { catalog }).order.budget.capped).toBe(false);
    expect(plan('5000 caps', { catalog }).error.cause).toBe('over-policy');
  },
);

test('a cap set for a currency is exact, and holds for that one alone', async () => {
  const shop = { maxOrder: { JPY: 5000 } };
  const catalog = await catalogOf('A;Cap;Hats;4500 JPY');
  expect(plan('a cap', { catalog, shop }).order.budget).toMatchObject({ cents: 500_000, capped: true });
  expect(plan('two caps', { catalog, shop }).error.message).toContain('(shop.maxOrder.JPY) allows ¥5,000');
  expect(plan('two snapbacks under $6000', { shop }).order.budget.capped).toBe(false);
});

test('a cap chosen in dollars is never turned into another currency', async () => {
  // At a thousand to the dollar, $50 would allow this, which is about $100.
  const catalog = await catalogOf('A;Cap;Hats;38000 HUF');
  expect(plan('a cap', { catalog, shop: { maxOrderUsd: 50 } }).error).toMatchObject({
    cause: 'over-policy',
    message: expect.stringContaining('must set shop.maxOrder.HUF'),
  });
  const shop = { maxOrderUsd: 50, maxOrder: { HUF: 40_000 } };
  expect(plan('a cap', { catalog, shop }).order.budget.cents).toBe(4_000_000);
});

test.each(['YEN', 'USD'])('a cap for %s is refused', (code) => {
  const { error } = Config.safeParse({ shop: { maxOrder: { [code]: 5000 } } });
  expect(error?.issues).toMatchObject([
    { path: ['shop', 'maxOrder', code], message: expect.stringContaining('maxOrderUsd') },
  ]);
});
