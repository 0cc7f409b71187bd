import { expect, onTestFinished, test, vi } from 'vitest';
import { Leaderboard, Profile, RatingChange } from '../../shared/protocol/ratings.ts';
import { sensible } from '../agents/testing/mocks.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { remoteAgent } from '../testing/accounts.ts';
import { serve } from '../testing/server.ts';
import { concede, counterpartOf, drawUntil, leave, ratingOf, startRanked } from './testing/ranked.ts';

test('a fresh server has empty boards, and its first ranked match moves the rating at once', async () => {
  const { url, logged } = await serve();
  const me = await Client.guest(url, 'Me');
  for (const kind of ['human', 'model']) expect((await me.get(`/leaderboard?kind=${kind}`)).rows).toEqual([]);

  const match = await startRanked(me);
  expect(match).toMatchObject({
    contest: { kind: 'ranked' },
    turnSeconds: 180,
    overrides: [],
    mode: 'single',
  });
  expect((await me.get(`/matches/${match.id}/rating`)).change).toBeNull();
  const { outcome, seats, you } = await concede(me, match);

  const { change, rating } = RatingChange.parse(await me.get(`/matches/${match.id}/rating`));
  const kept = outcome.priceCents ? Math.abs(you.limitCents - outcome.priceCents) : 0;
  expect(change.share).toBeCloseTo(kept / (seats[0].limitCents - seats[1].limitCents), 9);
  expect(Math.abs(change.before - 1500)).toBeLessThan(20);
  const expected = change.par + (change.before - 1500) / 1000;
  expect(change.after - change.before).toBeCloseTo((1000 * (change.share - expected)) / 6, 6);
  expect(rating).toMatchObject({ value: change.after, matches: 1, provisional: true });

  for (const period of ['all', 'week']) {
    const { rows } = Leaderboard.parse(await me.get(`/leaderboard?period=${period}`));
    expect(rows).toMatchObject([{ id: me.id, rank: null, rating }]);
  }
  const { agent } = counterpartOf(match);
  expect((await me.get('/leaderboard?kind=model')).rows).toMatchObject([
    { id: agent, kind: 'bot', rank: 1, matches: 1 },
  ]);
  expect(Profile.parse(await me.get(`/players/${me.id}`))).toMatchObject({
    history: [{ match: 1, value: change.after }],
    sides: { [you.role]: { matches: 1, share: change.share, par: change.par } },
    scenarios: { [change.scenario]: { matches: 1 } },
    recent: [{ matchId: match.id, opponent: { id: agent } }],
  });
  expect(logged).toEqual([]);
});

test('asking again gives the same match: at once, later, and after a restart', async () => {
  const { url, close, dataDir } = await serve();
  const me = await Client.guest(url);
  const together = await Promise.all(Array.from({ length: 20 }, () => startRanked(me)));
  expect(new Set(together.map(({ id }) => id)).size).toBe(1);
  await close();
  me.url = (await serve({ dataDir })).url;
  expect((await startRanked(me)).id).toBe(together[0].id);
  await leave(me, together[0]);
  expect((await startRanked(me)).id).not.toBe(together[0].id);
});

test('no request steers the draw, and no agent plays it for you', async () => {
  const me = await Client.guest((await serve()).url);
  for (const extra of [
    { task: '1b1p1s/used-car' },
    { seats: { b1: 'me', s1: 'bot:conceder' } },
    { maxRounds: 99 },
  ])
    expect((await me.post('/matches', { ranked: true, ...extra })).error.code).toBe('invalid');
  expect((await me.start({ b1: 'me', s1: 'bot:conceder' }, { contest: { kind: 'ranked' } })).error.code).toBe(
    'invalid',
  );
  const { id, you } = await startRanked(me);
  const mandate = { agent: 'bot:tactician', targetCents: you.limitCents, limitCents: you.limitCents };
  expect((await me.post(`/matches/${id}/delegate`, mandate)).error.code).toBe('forbidden');
});

test('replaying one bot, or beating a friend or a second self, moves no rating', async () => {
  const { url } = await serve();
  const { buyer: friend, seller: me, id } = await seatTwo(url, { limitsCents: undefined });
  await friend.move(id, { priceCents: (await friend.view(id)).you.limitCents });
  await me.move(id, { action: 'accept' });
  expect((await me.get('/leaderboard')).rows).toEqual([]);

  const seen = [];
  for (let repeat = 0; repeat < 3; repeat++) {
    await concede(me, (await me.start({ b1: 'me', s1: 'bot:conceder' })).match);
    seen.push((await me.get('/leaderboard')).you.rating);
  }
  expect(seen).toEqual(Array(3).fill({ ...seen[0], matches: 0, provisional: true }));
  expect(seen[0].high - seen[0].low).toBeGreaterThan(300);
});

test('leaving draws is worse than giving every one away, and 20 varied matches earn a rank', async () => {
  const { url } = await serve();
  const [leaver, stayer] = await Promise.all([Client.guest(url), Client.guest(url)]);
  const provisional = [];
  for (let played = 0; played < 20; played++) {
    await leave(leaver, await startRanked(leaver));
    provisional.push((await ratingOf(leaver)).provisional);
    await concede(stayer, await startRanked(stayer));
  }
  const { recent, rating } = await leaver.get(`/players/${leaver.id}`);
  expect(recent.map(({ ending, share }) => [ending, share])).toEqual(Array(20).fill(['forfeit', -0.25]));
  const given = (await stayer.get(`/players/${stayer.id}`)).recent;
  expect(Math.min(...given.map(({ share }) => share))).toBeGreaterThanOrEqual(0);
  expect(rating.value).toBeLessThan((await ratingOf(stayer)).value);

  const kinds = (value) => new Set(recent.map(value)).size;
  const varied =
    kinds((one) => one.role) === 2 &&
    kinds((one) => one.scenario) >= 5 &&
    kinds((one) => one.opponent.id) >= 3;
  expect(provisional).toEqual([...Array(19).fill(true), !varied]);
  const bots = (await leaver.get('/leaderboard?kind=model')).rows;
  expect(bots.reduce((sum, row) => sum + row.rating.matches, 0)).toBe(20);
});

test('a remote agent is rated under its own name, among the models', async () => {
  const served = await serve();
  const agent = await remoteAgent(served, 'Haggler 3000');
  await concede(agent, await startRanked(agent));
  expect((await agent.get('/leaderboard?kind=model')).you).toMatchObject({
    name: 'Haggler 3000',
    kind: 'remote',
    rating: { matches: 1 },
  });
  expect(await agent.get('/leaderboard?kind=human')).toMatchObject({ rows: [], you: null });
});

test('a paid model that the caps refuse gives way to a bot', async () => {
  const { agent, provider } = await mockModel(sensible, { price: { input: 1, output: 5 } });
  const agents = Array.from({ length: 20 }, (_, index) => ({ ...agent, id: `paid-${index}` }));
  const me = await Client.guest((await serve({ config: { agents, spending: { playerDailyUsd: 0 } } })).url);
  for (let draws = 0; draws < 10; draws++)
    expect(counterpartOf(await leave(me, await startRanked(me))).kind).toBe('bot');
  expect(provider.requests).toEqual([]);
});

test('a paused match resumes; one that never will is voided, and rates nobody', async () => {
  let down = false;
  const { agent } = await mockModel((request) => (down ? { status: 500, body: {} } : sensible(request)));
  const me = await Client.guest((await serve({ config: { agents: [agent] } })).url);
  await leave(me, await drawUntil(me, ({ kind }) => kind === 'bot'));
  const match = await drawUntil(me, ({ kind }) => kind === 'model');
  const before = await ratingOf(me);
  await me.until(match.id, ({ turn }) => turn);
  down = true;
  await me.move(match.id, { text: 'Hello there.' });
  const paused = () => me.until(match.id, ({ status }) => status === 'paused');
  for (let retries = 0; retries < 3; retries++) {
    await paused();
    expect(await startRanked(me)).toMatchObject({ id: match.id, status: 'playing' });
  }
  await paused();
  expect((await me.post(`/matches/${match.id}/leave`)).error.code).toBe('forbidden');

  vi.setSystemTime(Date.now() + 11 * 60_000);
  onTestFinished(() => void vi.useRealTimers());
  expect(counterpartOf(await startRanked(me)).kind).toBe('bot');
  expect((await me.view(match.id)).outcome.status).toBe('void');
  expect(await ratingOf(me)).toEqual(before);
});
