import { expect, test } from 'vitest';
import { Client, seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

test('each spectator predicts once, early on, and is placed by how close they came', async () => {
  const { url } = await serve();
  const { buyer, seller, id } = await seatTwo(url);
  const path = `/matches/${id}/predictions`;
  const guesses = [1_500_000, 1_490_000, 1_510_000, 1_000_000_000_000];
  const [late, ...crowd] = await Promise.all([0, ...guesses].map(() => Client.guest(url)));
  for (const [index, priceCents] of guesses.entries()) await crowd[index].post(path, { priceCents });

  expect((await buyer.post(path, { priceCents: 1 })).error.message).toContain('sit in');
  expect((await late.post(path, { priceCents: 0.5 })).httpStatus).toBe(400);
  expect((await crowd[0].post(path, { priceCents: 1 })).error.message).toContain('already predicted $15,000');
  expect(await crowd[0].post(path, { priceCents: guesses[0] })).toMatchObject({
    count: 4,
    medianCents: null,
  });
  for (let round = 1; round <= 3; round++) {
    await buyer.move(id, { priceCents: 1_000_000 });
    await seller.move(id, { priceCents: 1_500_000 });
  }
  expect((await late.post(path, { priceCents: 1_500_000 })).error.message).toContain('end of round 3');

  await buyer.move(id, { action: 'accept' });
  const results = await Promise.all(crowd.map((spectator) => spectator.get(path)));
  expect(results.map(({ yours }) => yours.place)).toEqual([1, 2, 2, 4]);
  expect(results[1]).toMatchObject({ medianCents: 1_500_000, yours: { offCents: 10_000 } });

  expect((await crowd[1].get('/me/data')).predictions).toEqual([{ matchId: id, priceCents: 1_490_000 }]);
  await crowd[0].post('/me/delete', {});
  expect(await crowd[1].get(path)).toMatchObject({ count: 3, yours: { place: 1 } });
});
