import { expect, test } from 'vitest';
import { Trip } from '../../shared/protocol/shop.ts';
import { sensible } from '../agents/testing/mocks.ts';
import { openServerDatabase } from '../db/server-database.ts';
import { Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';

const GOAL = 'two snapbacks under $60';
/** The floor is below any bid, so its figure could only come from a leak. */
const MINE = 'sku,name,category,price,floor\nK1,Kettle,Kitchen,100,33.33';

async function shopper(options = {}) {
  const server = await serve(options);
  return { server, me: await Client.guest(server.url), stranger: await Client.guest(server.url) };
}

async function finished(client: Client, id: string) {
  await client.until(id, ({ outcome }) => outcome);
  return (await client.get(`/shop/trips/${id}`)).trip;
}

async function upload({ url, token }: Client, body: string) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  return (await fetch(`${url}/api/shop/catalog`, { method: 'POST', headers, body })).json();
}

test('a trip ends in a receipt that only its shopper can see', async () => {
  const { me, stranger } = await shopper();
  const { id } = (await me.post('/shop/trips', { goal: GOAL })).trip;
  const trip = Trip.parse(await finished(me, id));
  const { receipt } = await me.get(`/shop/trips/${id}/receipt`);
  expect(receipt).toMatchObject({ id, sku: 'CAP-101', quantity: 2, subtotalCents: 6400, insteadOf: null });
  expect(receipt.totalCents).toBe(6400 - 64 * receipt.discountPercent);
  expect(receipt.totalCents).toBeLessThanOrEqual(6000);
  expect((await me.get('/shop/trips')).trips).toEqual([trip]);

  for (const path of [`/shop/trips/${id}`, `/shop/trips/${id}/receipt`, `/matches/${id}`]) {
    expect((await stranger.get(path)).httpStatus).toBe(404);
  }
  expect((await stranger.post(`/shop/trips/${id}/stop`)).httpStatus).toBe(404);
  expect((await stranger.get('/shop/trips')).trips).toEqual([]);
});

test("the shopper is shown no floor, nor the seller's limit, notes or scores", async () => {
  const { me } = await shopper();
  await upload(me, MINE);
  await me.get('/shop/catalog?catalog=mine');
  const { id } = (
    await me.post('/shop/trips', {
      goal: 'kettle',
      catalog: 'mine',
      buyer: 'bot:conceder',
      seller: 'bot:boulware',
    })
  ).trip;
  await finished(me, id);
  for (const part of ['briefing', 'review']) await me.get(`/matches/${id}/${part}`);
  const { outcome, messages } = await me.view(id);
  expect(me.received.join()).not.toMatch(/floor|\b(?:3333|3400|33\.33)\b|\$34\b/i);
  expect(outcome.scores).toBeNull();
  expect(messages.filter(({ from, note }) => from === 's1' && note)).toEqual([]);
});

test('a budget that could buy nothing is raised only with consent', async () => {
  const { me } = await shopper();
  const goal = 'two snapbacks under $5';
  expect((await me.post('/shop/trips', { goal })).error).toMatchObject({
    cause: 'budget-too-low',
    budgetCents: 8640,
  });
  const { trip } = await me.post('/shop/trips', { goal, raiseBudget: true });
  expect(trip.order.budget).toEqual({ cents: 8640, source: 'raised', typedCents: 500, capped: false });
});

test('the seller offers a cheaper item, and a trip goes on after a restart', async () => {
  const { server, me } = await shopper();
  const { id } = (await me.post('/shop/trips', { goal: 'two snapbacks under $40', paceMs: 100 })).trip;
  await me.until(id, ({ messages }) => messages.length > 0);
  await server.close();
  me.url = (await serve({ dataDir: server.dataDir, config: { shop: { stepPercent: 7 } } })).url;
  expect((await finished(me, id)).outcome.receipt).toMatchObject({ sku: 'CAP-104', insteadOf: 'CAP-101' });
  expect((await me.view(id)).messages[3].text).toContain('I also have “Ribbed Beanie”');
});

test('a stopped trip has a reason and no receipt', async () => {
  const { me } = await shopper();
  const { id } = (await me.post('/shop/trips', { goal: GOAL, paceMs: 10_000 })).trip;
  expect((await me.post(`/shop/trips/${id}/stop`)).trip.outcome).toMatchObject({
    accepted: false,
    cause: 'walked-away',
  });
  expect((await me.get(`/shop/trips/${id}/receipt`)).error.message).toContain('stopped before a deal');
});

test('an upload is private, limited, and replaced only by one that can be read', async () => {
  const { me, stranger } = await shopper();
  expect((await upload(me, MINE)).items).toEqual([
    { sku: 'K1', name: 'Kettle', category: 'Kitchen', listCents: 10_000, stock: null },
  ]);
  expect((await upload(me, MINE.replace('100', '99.999'))).error.message).toContain('Row 2');
  expect((await upload(me, 'x'.repeat(2 ** 21 + 1))).error.message).toContain('larger than 2 MB');
  expect((await upload(me, MINE + '\na,b,c,1'.repeat(10_000))).error.message).toContain(
    'more than 10,000 rows',
  );
  expect((await me.get('/shop/catalog?catalog=mine')).items[0].sku).toBe('K1');
  expect((await stranger.post('/shop/trips', { goal: 'kettle', catalog: 'mine' })).httpStatus).toBe(404);

  await upload(me, JSON.stringify([{ sku: 'P1', name: 'Pan', category: 'Kitchen', price: 5 }]));
  expect((await me.post('/shop/trips', { sku: 'K1', catalog: 'mine' })).error.cause).toBe('unknown-sku');
});

test("the operator can name the seller, and a paid model counts against the shopper's allowance", async () => {
  const { agent } = await mockModel(sensible, { price: { input: 1000, output: 1000 } });
  const { me } = await shopper({ config: { agents: [agent], shop: { seller: 'mock' } } });
  expect((await me.post('/shop/trips', { goal: GOAL, seller: 'bot:conceder' })).error.code).toBe('forbidden');
  expect((await me.post('/shop/trips', { goal: GOAL })).error.code).toBe('spending-cap');
});

test("a player's download has their trips and catalog, and deleting the player removes both", async () => {
  const { server, me } = await shopper();
  await upload(me, MINE);
  const { id } = (await me.post('/shop/trips', { goal: GOAL, paceMs: 10_000 })).trip;
  expect(await me.get('/me/data')).toMatchObject({
    shoppingTrips: [{ id }],
    catalog: { items: [{ sku: 'K1' }] },
  });
  expect((await me.post('/me/delete', {})).httpStatus).toBe(200);
  await server.close();
  const { prisma, close } = await openServerDatabase(server.dataDir);
  const left = [
    await prisma.trip.count(),
    await prisma.upload.count(),
    await prisma.match.count({ where: { ended: false } }),
  ];
  await close();
  expect(left).toEqual([0, 0, 0]);
});
