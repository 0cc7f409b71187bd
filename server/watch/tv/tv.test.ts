import { expect, test, vi } from 'vitest';
import { signedIn } from '../../testing/accounts.ts';
import { Client, seatTwo } from '../../testing/client.ts';
import { mockModel } from '../../testing/models.ts';
import { serve } from '../../testing/server.ts';

async function tuneIn(url: string) {
  const viewer = new Client(url);
  await (await viewer.connect()).ask('feed:watch', { feed: 'tv' });
  return viewer.view((await viewer.get('/tv')).matchId);
}

const kinds = ({ seats }) => seats.map(({ kind }) => kind).sort();

async function withPaidModel(spending = {}, reply?) {
  const { agent, provider } = await mockModel(reply, { price: { input: 1, output: 1 } });
  const server = await serve({ config: { agents: [agent], spending } });
  return { ...server, provider, organiser: await signedIn(server, 'organiser') };
}

test('TV starts nothing until someone watches, and then one bot match for all, which counts on no board', async () => {
  const { url, provider } = await withPaidModel();
  const passerBy = new Client(url);
  expect((await passerBy.get('/tv')).matchId).toBeNull();
  const [one, other] = await Promise.all([tuneIn(url), tuneIn(url)]);
  expect(other.id).toBe(one.id);
  expect(one).toMatchObject({ status: 'playing', counts: false });
  expect(kinds(one)).toEqual(['bot', 'bot']);
  expect((await passerBy.get('/matches')).matches).toHaveLength(1);
  expect(provider.requests).toEqual([]);
});

test('it shows people in place of bots', async () => {
  const { url } = await serve();
  const { id } = await seatTwo(url);
  expect((await tuneIn(url)).id).toBe(id);
});

test('only an organiser can put a model on, and only one that exists', async () => {
  const server = await withPaidModel();
  const player = await signedIn(server, 'player');
  expect((await player.post('/tv/models', { models: ['mock'] })).httpStatus).toBe(403);
  expect((await server.organiser.post('/tv/models', { models: ['nope'] })).error.message).toContain('"nope"');
  await server.organiser.post('/tv/models', { models: ['mock'] });
  expect(kinds(await tuneIn(server.url))).toEqual(['bot', 'model']);
});

test("bots play once the organiser's allowance would not cover a match", async () => {
  const { url, organiser } = await withPaidModel({ playerDailyUsd: 0.000_001 });
  await organiser.post('/tv/models', { models: ['mock'] });
  expect(kinds(await tuneIn(url))).toEqual(['bot', 'bot']);
});

test("a provider's fault voids the match, which nobody could retry", async () => {
  const { url, organiser } = await withPaidModel({}, () => ({
    status: 401,
    body: { error: { message: 'No.' } },
  }));
  await organiser.post('/tv/models', { models: ['mock'] });
  const { id } = await tuneIn(url);
  await vi.waitFor(async () => expect((await organiser.view(id)).outcome?.cause).toBe('agent-fault'), {
    timeout: 25_000,
    interval: 250,
  });
});
