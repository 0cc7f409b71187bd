import { expect, test, vi } from 'vitest';
import { Leaderboard } from '../../shared/protocol/ratings.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

/** Offers the player's own limit until the bot takes it. */
async function concede(player, seats, options?) {
  const { match } = await player.start(seats, options);
  for (;;) {
    const { outcome } = await player.until(match.id, (view) => view.turn ?? view.outcome);
    if (outcome) return outcome;
    await player.move(match.id, { priceCents: match.you.limitCents, text: 'This is my offer.' });
  }
}

test('casual matches add up by scenario and side, and the page is told', async () => {
  const { url } = await serve();
  const me = await Client.guest(url, 'Me');
  const page = await new Client(url).connect();
  const told = [];
  page.socket.on('feed:changed', ({ feed }) => told.push(feed));
  await page.ask('feed:watch', { feed: 'leaderboard' });

  const bought = await concede(me, { b1: 'me', s1: 'bot:conceder' });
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
    expect((await concede(buyer, { b1: 'me', s1: 'bot:conceder' }, options)).status).toBe('agreed');
  }
  for (const kind of ['human', 'model'])
    expect((await buyer.get(`/leaderboard?kind=${kind}`)).rows).toEqual([]);
});

test('a player on a later page still sees their own rank', async () => {
  const { url } = await serve();
  const players = await Promise.all(Array.from({ length: 52 }, () => Client.guest(url)));
  await Promise.all(
    players.map(async (player) =>
      player.post(`/matches/${(await player.start({ b1: 'me', s1: 'bot:linear' })).match.id}/leave`),
    ),
  );
  const first = await players[0].get('/leaderboard?sort=score');
  const { rows, next } = await players[0].get(`/leaderboard?sort=score&offset=${first.next}`);
  expect([first.rows.length, rows.map(({ rank }) => rank), next]).toEqual([50, [51, 52], null]);
  expect((await players.find(({ id }) => id === rows[1].id).get('/leaderboard?sort=score')).you).toEqual(
    rows[1],
  );
});
