import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { organise } from './testing/organise.ts';

test('in a tournament of contracts, a share is of the best joint value', async () => {
  const server = await serve();
  const cup = await organise(server, {
    entrants: ['bot:linear', 'bot:tactician'],
    scenarios: ['used-car'],
    contracts: true,
  });
  await cup.step('start');
  await cup.reaches('finished');
  const games = await cup.games();
  expect(games).toHaveLength(2);
  for (const { matchId, buyer, seller } of games) {
    const { task, outcome } = await new Client(server.url).view(matchId);
    const { buyerCents, sellerCents, bestJointCents } = outcome.values;
    expect([task, buyer.share, seller.share]).toEqual([
      'contract/used-car',
      buyerCents / bestJointCents,
      sellerCents / bestJointCents,
    ]);
  }
});
