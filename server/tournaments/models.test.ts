import { expect, test } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';
import { giveIn, organise } from './testing/organise.ts';

const PRICE = { price: { input: 1, output: 1 }, maxTokens: 200 };
const OVERLOADED = { status: 503, body: { error: { message: 'Overloaded.' } } };
const isTrial = ({ system }) => system.includes('bicycle');

test('a paid model spends from the cap and not the daily allowance, stops there, and goes on under a higher one', async () => {
  const { agent, provider } = await mockModel(sensible, PRICE);
  const server = await serve({
    config: { agents: [agent], spending: { playerDailyUsd: 0, guestsDailyUsd: 0 } },
  });
  const plan = { entrants: ['mock', 'bot:boulware'], scenarios: ['used-car', 'luxury-watch'], maxRounds: 6 };
  await expect(organise(server, plan)).rejects.toThrow('needs a cap');
  await expect(organise(server, { ...plan, maxCostUsd: 501 })).rejects.toThrow('at most $500');
  const cup = await organise(server, { ...plan, maxCostUsd: 0.03 });
  expect(cup.made.forecast.calls).toEqual({ low: 16, high: 24 });
  expect(cup.made.forecast.costUsd.low).toBeCloseTo((16 * 2020) / 1e6);
  expect(provider.requests).toEqual([]);

  await cup.step('start');
  const capped = await cup.reaches('paused');
  expect(capped.fault).toContain('Raise the cap');
  expect(capped.spentUsd).toBeGreaterThan(0);
  expect(capped.spentUsd).toBeLessThanOrEqual(0.03);
  expect((await cup.see(new Client(server.url))).fault).toBeUndefined();

  expect((await cup.organiser.call('PATCH', cup.path, { maxCostUsd: 501 })).httpStatus).toBe(400);
  await cup.organiser.call('PATCH', cup.path, { maxCostUsd: 1 });
  await cup.step('resume');
  const { progress, standings, entrants, spentUsd } = await cup.reaches('finished');
  expect(progress).toMatchObject({ played: 4, voided: 0 });
  expect(standings.filter(({ costUsd }) => costUsd > 0).map(({ entrant }) => entrants[entrant].id)).toEqual([
    'mock',
  ]);
  await server.close();
  cup.organiser.url = (await serve({ dataDir: server.dataDir })).url;
  expect(await cup.see()).toMatchObject({ spentUsd, standings });
});

test('a wrong key is found by the trial move, and the entries stay open', async () => {
  const { agent } = await mockModel(() => ({ status: 401, body: { error: { message: 'Bad key.' } } }));
  const cup = await organise(await serve({ config: { agents: [agent] } }), {
    entrants: ['mock', 'bot:linear'],
  });
  expect((await cup.step('start')).error).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('mock'),
  });
  expect((await cup.see()).status).toBe('entering');
});

test('a provider’s fault voids a match and reruns it, and three in one game pause the tournament', async () => {
  let down = true;
  const { agent } = await mockModel((request) =>
    down && !isTrial(request) ? OVERLOADED : sensible(request),
  );
  const cup = await organise(await serve({ config: { agents: [agent] } }), {
    entrants: ['mock', 'bot:conceder'],
    maxRounds: 3,
  });
  await cup.step('start');
  expect((await cup.reaches('paused')).fault).toContain('failed 3 times');
  down = false;
  await cup.step('resume');
  const { progress, standings } = await cup.reaches('finished');
  expect(progress.voided).toBeGreaterThanOrEqual(4);
  expect(standings.map(({ matches }) => matches)).toEqual([2, 2]);
});

test('a person is not kept waiting by a fault, and the void match stays held until the board is over', async () => {
  let faults = 1;
  const { agent } = await mockModel((request) =>
    !isTrial(request) && faults-- > 0 ? OVERLOADED : sensible(request),
  );
  const server = await serve({ config: { agents: [agent] } });
  const player = await Client.guest(server.url);
  const cup = await organise(server, { entrants: ['mock'], openTo: 'people' });
  await player.post(`${cup.path}/join`);
  await cup.step('start');
  for (let deals = 0, id; deals < 2;) {
    id = await cup.nextMatch(player, id);
    expect(
      (await player.get('/me/matches')).matches.map(({ seats }) => seats[0].limitCents).filter(Boolean),
    ).toEqual([]);
    deals += Number((await giveIn(player, id)).outcome.status === 'agreed');
  }
  expect((await cup.reaches('finished')).progress).toMatchObject({ played: 2, voided: 1 });
  for (const { id } of (await player.get('/me/matches')).matches) await player.until(id, ({ held }) => !held);
});

test('a model that has changed since the start is not asked again', async () => {
  const { agent, provider } = await mockModel();
  const server = await serve({ config: { agents: [agent] } });
  const cup = await organise(server, { entrants: ['mock', 'bot:linear'], paceSeconds: 10 });
  await cup.step('start');
  await cup.until(({ live }) => live.length === 2);
  await server.close();
  cup.organiser.url = (
    await serve({ dataDir: server.dataDir, config: { agents: [{ ...agent, model: 'newer' }] } })
  ).url;
  expect((await cup.reaches('paused')).fault).toContain('have changed');
  expect((await cup.step('resume')).error.message).toContain('have changed');
  expect(provider.requests.filter(({ body }) => body.model === 'newer')).toEqual([]);
});

test('a pause lets the calls in flight land, and asks nothing more until play resumes', async () => {
  let answer = () => {};
  const gate = new Promise<void>((open) => (answer = open));
  const { agent, provider } = await mockModel(async (request) => {
    if (!isTrial(request)) await gate;
    return sensible(request);
  });
  const server = await serve({ config: { agents: [agent] } });
  const cup = await organise(server, { entrants: ['mock', 'bot:boulware'], maxRounds: 4 });
  await cup.step('start');
  const { live } = await cup.until((view) => view.live.length === 2 && provider.requests.length === 3);
  await cup.step('pause');
  answer();
  // Each match comes round to the model's second turn, and waits there.
  const waitsForModel = ({ round, toMove, seats }) =>
    round === 2 && seats.some(({ seat, kind }) => kind === 'model' && toMove.includes(seat));
  for (const id of live) await cup.organiser.until(id, waitsForModel);
  expect((await cup.see()).status).toBe('paused');
  expect(provider.requests).toHaveLength(3);

  await cup.step('resume');
  expect((await cup.reaches('finished')).progress).toMatchObject({ played: 2, voided: 0 });
  expect(server.logged).toEqual([]);
});

test('a model with its guards off is entered under a name that says so', async () => {
  const { agent } = await mockModel(sensible, { name: 'Mock', guards: false });
  const cup = await organise(await serve({ config: { agents: [agent] } }), {
    entrants: ['mock', 'bot:linear'],
  });
  expect((await cup.see()).entrants.map(({ name }) => name)).toContain('Mock (unguarded)');
});
