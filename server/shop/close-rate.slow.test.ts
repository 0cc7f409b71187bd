import { expect, test } from 'vitest';
import { BOT_IDS } from '../agents/bots/index.ts';
import { createAgents } from '../agents/registry.ts';
import { FLAWED_MOCKS, sensible } from '../agents/testing/mocks.ts';
import { Config } from '../config/schema.ts';
import { mockModel } from '../testing/models.ts';
import { reportOn } from './report.ts';
import { closeRate, playChecked } from './testing/trips.ts';

/** Prints the totals, and gives the close rate of the worst pair. */
async function measure(name: string, models: object[], pairs: string[][]) {
  const agents = createAgents(Config.parse({ agents: models }), {});
  const byPair = [];
  for (const [buyer, seller] of pairs) byPair.push(await playChecked(agents, { buyer, seller }));
  const { runs, deals, closedBy, outcomes } = reportOn(byPair.flat(), null);
  const lastBids = outcomes.filter(({ lastBidByCode }) => lastBidByCode).length;
  console.log(name, JSON.stringify({ runs, deals, ...closedBy, lastBids }));
  return Math.min(...byPair.map(closeRate));
}

test('every pair of bots closes at least 95% of varied goals', async () => {
  const pairs = BOT_IDS.flatMap((buyer) => BOT_IDS.map((seller) => [buyer, seller]));
  expect(await measure('bots', [], pairs)).toBeGreaterThanOrEqual(0.95);
});

test.each(Object.entries({ sensible, ...FLAWED_MOCKS }))(
  'so does the %s mock, on either side and on both',
  async (name, mock) => {
    const { agent } = await mockModel(mock);
    const pairs = [
      ['mock', 'bot:linear'],
      ['bot:linear', 'mock'],
      ['mock', 'mock'],
    ];
    expect(await measure(name, [agent], pairs)).toBeGreaterThanOrEqual(0.95);
  },
);
