import { expect, test } from 'vitest';
import { BOT_IDS } from '../agents/bots/index.ts';
import { createAgents } from '../agents/registry.ts';
import { FLAWED_MOCKS, sensible } from '../agents/testing/mocks.ts';
import { Config } from '../config/schema.ts';
import { mockModel } from '../testing/models.ts';
import { reportOn } from './report.ts';
import { closeRate, playChecked } from './testing/trips.ts';

async function measure(name: string, models: object[], pairs: string[][]) {
  const agents = createAgents(Config.parse({ agents: models }), {});
  const outcomes = [];
  for (const [buyer, seller] of pairs) {
    const played = await playChecked(agents, { buyer, seller });
    expect(closeRate(played), `${buyer} from ${seller}`).toBeGreaterThanOrEqual(0.95);
    outcomes.push(...played);
  }
  const { runs, deals, closedBy } = reportOn(outcomes, null);
  const lastBids = outcomes.filter(({ lastBidByCode }) => lastBidByCode).length;
  console.log(name, JSON.stringify({ runs, deals, ...closedBy, lastBids }));
}

test('every pair of bots closes at least 95% of varied goals', () =>
  measure(
    'bots',
    [],
    BOT_IDS.flatMap((buyer) => BOT_IDS.map((seller) => [buyer, seller])),
  ));

test.each(Object.entries({ sensible, ...FLAWED_MOCKS }))(
  'the %s mock closes at least 95 in 100 on either side and on both',
  async (name, mock) => {
    const { agent } = await mockModel(mock);
    await measure(
      name,
      [agent],
      [
        ['mock', 'bot:linear'],
        ['bot:linear', 'mock'],
        ['mock', 'mock'],
      ],
    );
  },
);
