import { expect, test, vi } from 'vitest';
import { PeopleAgainstModels } from '../../shared/protocol/ratings.ts';
import { createAgents } from '../agents/registry.ts';
import { sensible } from '../agents/testing/mocks.ts';
import { Config } from '../config/schema.ts';
import { entrantOf } from '../matches/seating.ts';
import { Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { remoteAgent, signedIn } from '../testing/accounts.ts';
import { serve } from '../testing/server.ts';
import { concede, drawUntil } from './testing/ranked.ts';

const isModel = ({ kind }) => kind === 'model';

test("a model's entry changes with its model, sampling and guards, and with nothing else", () => {
  const base = { id: 'mine', provider: 'openai', model: 'one', baseUrl: 'http://127.0.0.1:1/v1' };
  const entry = (change) =>
    entrantOf(createAgents(Config.parse({ agents: [{ ...base, ...change }] }), {}).find('mine'));
  const changes = [
    {},
    { model: 'two' },
    { temperature: 0.3 },
    { guards: false },
    { guards: { words: false } },
    { guards: { limit: false } },
  ];
  expect(new Set(changes.map(entry)).size).toBe(changes.length);
  expect(entry({ name: 'Renamed', retries: 1, guards: true })).toBe(entry({}));
  expect(entry({ extraBody: { a: 1, b: 2 } })).toBe(entry({ extraBody: { b: 2, a: 1 } }));
});

test("only the guards that are off are in a model's entry, so a new switch changes no entry", () => {
  const mine = { id: 'mine', provider: 'openai', model: 'one', baseUrl: 'http://127.0.0.1:1/v1' };
  const recorded = (guards) =>
    createAgents(Config.parse({ agents: [{ ...mine, guards }] }), {}).find('mine').model.sent.guards;
  expect(recorded({ words: false, units: true })).toEqual({ words: false });
  expect(recorded({ units: true })).toBe(true);
});

test('people against models counts no bot or remote agent, and a model keeps its name once it is gone', async () => {
  const { agent } = await mockModel(sensible, { name: 'Mock', guards: false });
  const served = await serve({ config: { agents: [agent] } });
  const [me, remote] = [await Client.guest(served.url), await remoteAgent(served)];
  await concede(me, await drawUntil(me, ({ kind }) => kind === 'bot'));
  await concede(remote, await drawUntil(remote, isModel));
  expect(await me.get('/people-against-models')).toMatchObject({ matches: 0, peopleShare: null, models: [] });

  const { id } = await concede(me, await drawUntil(me, isModel));
  const { change } = await me.get(`/matches/${id}/rating`);
  await served.close();
  me.url = (await serve({ dataDir: served.dataDir })).url;
  const entry = {
    name: 'Mock',
    kind: 'model',
    settings: expect.stringMatching(/^mock · prompt \d+ · guards off/),
  };
  expect(PeopleAgainstModels.parse(await me.get('/people-against-models'))).toMatchObject({
    matches: 1,
    deals: 1,
    peopleAhead: Number(change.share > 0.5),
    modelsAhead: Number(change.share < 0.5),
    peopleShare: expect.closeTo(change.share, 9),
    models: [entry],
  });
  expect((await me.get('/leaderboard?kind=model')).rows.filter(isModel)).toMatchObject([entry]);
});

test('a placement plays only when asked, stops at a fault, and goes on from there', async () => {
  let calls = 0;
  const { agent, provider } = await mockModel((request) =>
    ++calls === 30 ? { status: 500, body: {} } : sensible(request),
  );
  const served = await serve({ config: { agents: [agent] } });
  const organiser = await signedIn(served, 'organiser');
  const state = async () => (await organiser.get('/placements')).placements[0];
  const place = async () => {
    await organiser.post('/placements', { agent: 'mock' });
    return vi.waitUntil(() => state().then((now) => !now.running && now), { timeout: 50_000, interval: 200 });
  };
  expect(await state()).toMatchObject({ played: 0, total: 80, running: false, paid: false });
  expect(provider.requests).toEqual([]);
  expect((await (await Client.guest(served.url)).post('/placements', { agent: 'mock' })).httpStatus).toBe(
    403,
  );
  expect((await organiser.post('/placements', { agent: 'bot:linear' })).error.code).toBe('invalid');

  expect((await place()).stopped).toEqual(expect.any(String));
  expect(await place()).toEqual({
    agent: 'mock',
    name: 'mock',
    paid: false,
    played: 80,
    total: 80,
    running: false,
  });
  const { rows } = await organiser.get('/leaderboard?kind=model');
  expect(rows.filter(isModel)).toMatchObject([{ rating: { matches: 80, provisional: false } }]);
}, 60_000);

test("a model's present entry goes by its agent's id, and an earlier one keeps its hash", async () => {
  const { agent } = await mockModel();
  const first = await serve({ config: { agents: [agent] } });
  const me = await Client.guest(first.url);
  await me.post(`/matches/${(await me.start({ b1: 'me', s1: 'mock' })).match.id}/leave`);
  expect((await me.get('/leaderboard?kind=model')).rows).toMatchObject([{ id: 'mock' }]);
  expect((await me.get('/players/mock')).httpStatus).toBe(200);
  await first.close();
  me.url = (await serve({ dataDir: first.dataDir, config: { agents: [{ ...agent, temperature: 1 }] } })).url;
  expect((await me.get('/leaderboard?kind=model')).rows[0].id).toMatch(/^mock@[\da-f]{8}$/);
});
