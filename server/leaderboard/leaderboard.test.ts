import { expect, onTestFinished, test, vi } from 'vitest';
import { Leaderboard } from '../../shared/protocol/ratings.ts';
import { crowdToken, fillWithCrowd } from '../ratings/testing/crowd.ts';
import { concede, leave, refitter, startRanked } from '../ratings/testing/ranked.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { scratchFolder, serve } from '../testing/server.ts';
import { runSql } from '../testing/stored.ts';

const casual = async (player, seats, options?) =>
  (await concede(player, (await player.start(seats, options)).match)).outcome;

test('casual matches add up by scenario and side, and the page is told', async () => {
  const { url } = await serve();
  const me = await Client.guest(url, 'Me');
  const page = await new Client(url).connect();
  const told = [];
  page.socket.on('feed:changed', ({ feed }) => told.push(feed));
  await page.ask('feed:watch', { feed: 'leaderboard' });

  const bought = await casual(me, { b1: 'me', s1: 'bot:conceder' });
  const { match } = await me.start({ b1: 'bot:linear', s1: 'me' }, { task: '1b1p1s/luxury-watch' });
  const quit = (await me.post(`/matches/${match.id}/leave`)).match.outcome;

  const { rows, you } = Leaderboard.parse(await me.get('/leaderboard?kind=human&sort=score'));
  expect(rows).toEqual([you]);
  expect(you).toMatchObject({ name: 'Me', rank: 1, matches: 2, dealRate: 0.5 });
  expect(you.meanScore).toBeCloseTo((bought.scores.buyer + quit.scores.seller) / 2, 9);
  expect(you.scores).toEqual({
    global: expect.closeTo((bought.scores.global + quit.scores.global) / 2, 9),
    buyer: expect.closeTo(bought.scores.buyer, 9),
    seller: expect.closeTo(quit.scores.seller, 9),
  });
  const board = async (query) => (await me.get(`/leaderboard?${query}`)).rows;
  expect(await board('kind=human&role=seller')).toMatchObject([
    { matches: 1, dealRate: 0, scores: { buyer: null } },
  ]);
  expect(await board('kind=human&scenario=used-car')).toMatchObject([{ matches: 1, dealRate: 1 }]);
  expect(await board('kind=human&scenario=used-car&role=seller')).toEqual([]);
  expect(await board('kind=model&sort=score')).toMatchObject([
    { id: 'bot:conceder', kind: 'bot' },
    { id: 'bot:linear', rank: 2 },
  ]);
  await vi.waitUntil(() => told.includes('leaderboard'), 10_000);
});

test('matches between people, with overrides or under benchmark rules count nowhere', async () => {
  const { url } = await serve();
  const { buyer, id } = await seatTwo(url, { limitsCents: undefined });
  await buyer.post(`/matches/${id}/leave`);
  for (const options of [{ rules: 'benchmark' }, { maxRounds: 19 }, { limitsCents: { b1: 1_900_000 } }]) {
    expect((await casual(buyer, { b1: 'me', s1: 'bot:conceder' }, options)).status).toBe('agreed');
  }
  for (const kind of ['human', 'model'])
    expect((await buyer.get(`/leaderboard?kind=${kind}`)).rows).toEqual([]);
});

test('every order of every board is complete, sorted and free of hidden players, and "you" agrees with it', async () => {
  const dataDir = scratchFolder();
  await fillWithCrowd(dataDir, 170, 3400);
  await (
    await refitter(dataDir)
  )();
  runSql(dataDir, `UPDATE "Player" SET hidden = TRUE WHERE id LIKE '%7'`);
  const { url } = await serve({ dataDir });
  const keys = {
    rating: (row) => row.rating.value - (row.rating.provisional ? 10_000 : 0),
    score: (row) => row.meanScore,
    global: (row) => row.scores.global,
    seller: (row) => row.scores.seller,
  };
  const playedIn = (scenario, role) =>
    runSql(
      dataDir,
      `SELECT DISTINCT id FROM "Player" WHERE NOT hidden
       AND id IN (SELECT "entrantId" FROM "RatedResult" r WHERE scenario LIKE ? AND r.role LIKE ?)`,
      scenario,
      role,
    ).map(({ id }) => id);

  for (const [sort, keyOf] of Object.entries(keys)) {
    for (const filter of [{}, { period: 'week', scenario: 'used-car', role: 'seller' }]) {
      const path = `/leaderboard?${new URLSearchParams({ sort, ...filter })}`;
      const rows = [];
      for (let offset = 0; offset !== null;) {
        const page = await new Client(url).get(`${path}&offset=${offset}`);
        rows.push(...page.rows);
        offset = page.next;
      }
      const role = sort === 'seller' ? sort : (filter.role ?? '%');
      expect(rows.map(({ id }) => id).sort()).toEqual(playedIn(filter.scenario ?? '%', role).sort());
      expect(rows.map(keyOf)).toEqual(rows.map(keyOf).sort((a, b) => b - a));
      const last = rows.findLast(({ rank }) => rank);
      expect(last.rank).toBe(rows.indexOf(last) + 1);
      const own = new Client(url, crowdToken(Number(last.id.replace(/\D/g, ''))));
      expect((await own.get(`${path}&offset=1000`)).you).toEqual(last);
    }
  }
});

test('a week runs from Monday in UTC, and keeps its own scores and its last rating', async () => {
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime('2030-01-06T23:59:00Z');
  const me = await Client.guest((await serve()).url);
  await leave(me, await startRanked(me));
  const sunday = (await me.get('/leaderboard?period=week')).you;
  vi.setSystemTime('2030-01-07T00:01:00Z');
  expect((await me.get('/leaderboard?period=week')).rows).toEqual([]);
  await leave(me, await startRanked(me));

  const { you } = await me.get('/leaderboard');
  expect(you).toMatchObject({ matches: 2, rating: { matches: 2 } });
  expect((await me.get('/leaderboard?period=week')).you).toMatchObject({ matches: 1, rating: you.rating });
  expect((await me.get('/leaderboard?period=2029-12-31')).you).toEqual(sunday);
});

test.each(['period=2030-02-31', 'period=month', 'scenario=cars', 'role=buyer&sort=seller'])(
  '%s is refused by name',
  async (query) => {
    const { error } = await new Client((await serve()).url).get(`/leaderboard?${query}`);
    expect(error).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining(/(\w+)=[^&]*$/.exec(query)[1]),
    });
  },
);
