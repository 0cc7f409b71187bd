import { expect, test } from 'vitest';
import { Client, seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

test('a delegate plays a match out within its limit, and it counts on no board', async () => {
  const me = await Client.guest((await serve()).url);
  const { match } = await me.start({ b1: 'me', s1: 'bot:conceder' });
  const limitCents = match.you.limitCents - 100;
  const mandate = {
    agent: 'bot:linear',
    targetCents: Math.round(limitCents * 0.9),
    limitCents,
    mayClose: true,
  };
  expect((await me.post(`/matches/${match.id}/delegate`, mandate)).match.counts).toBe(false);
  const { outcome } = await me.until(match.id, (view) => view.outcome);
  expect(outcome.status).toBe('agreed');
  expect(outcome.priceCents).toBeLessThanOrEqual(limitCents);
  for (const kind of ['human', 'model']) expect((await me.get(`/leaderboard?kind=${kind}`)).rows).toEqual([]);
});

test('by default it asks first; its proposal survives a restart; and the seat can be taken back', async () => {
  const { url, close, dataDir } = await serve();
  const { buyer, seller, id } = await seatTwo(url);
  const mandate = { agent: 'bot:linear', targetCents: 1_500_000, limitCents: 1_600_000 };
  expect((await (await Client.guest(url)).post(`/matches/${id}/delegate`, mandate)).error.code).toBe(
    'forbidden',
  );
  await buyer.post(`/matches/${id}/delegate`, mandate);
  const { proposal } = await buyer.until(id, (view) => view.proposal);
  await close();

  buyer.url = seller.url = (await serve({ dataDir })).url;
  expect(await buyer.view(id)).toMatchObject({ proposal, messages: [] });
  await buyer.move(id, ...proposal.moves);
  await buyer.post(`/matches/${id}/reclaim`);
  await seller.move(id, { priceCents: 1_700_000 });
  expect((await buyer.move(id, { action: 'accept' })).update.outcome).toMatchObject({
    priceCents: 1_700_000,
    rounds: 2,
  });
});
