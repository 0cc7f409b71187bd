import { describe, expect, test } from 'vitest';
import { MatchList } from '../../shared/protocol/api.ts';
import { Update, View } from '../../shared/protocol/match.ts';
import { CAR, Client, seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

test('two people bargain in free text, and the result is scored', async () => {
  const { url } = await serve();
  const { buyer, seller, id } = await seatTwo(url);
  const { update } = await buyer.move(id, {
    text: 'It has 45,000 miles and it is a 2020. Would you take 14.5k?',
  });
  expect(Update.parse(update).messages).toMatchObject([{ action: 'offer', priceCents: 1_450_000 }]);
  await seller.move(id, { text: 'I can do 16,000, not 14,500' });
  const { outcome } = (await buyer.move(id, { text: 'deal' })).update;
  expect(outcome).toMatchObject({ status: 'agreed', priceCents: 1_600_000, rounds: 2 });
  expect(outcome.scores.global).toBeCloseTo(98.01, 6);
  const revealed = View.parse(await new Client(url).view(id));
  expect(revealed.seats).toMatchObject([
    { name: 'Buyer', limitCents: 1_800_000 },
    { name: 'Seller', limitCents: 1_400_000 },
  ]);
});

test('a turn sent again gets its first answer, and racing turns play once', async () => {
  const { buyer, seller, id } = await seatTwo((await serve()).url);
  const turnId = (await buyer.view(id)).turn.id;
  const send = (key) =>
    buyer.post(`/matches/${id}/moves`, { key, turnId, moves: [{ priceCents: 1_450_000 }] });
  const first = await send('a');
  await seller.move(id, { priceCents: 1_700_000 });
  expect(await send('a')).toEqual(first);
  expect(await send('b')).toMatchObject({ httpStatus: 409, error: { code: 'stale-turn' } });

  const next = (await buyer.view(id)).turn.id;
  const race = [...'vwxyz'].map((key) =>
    buyer.post(`/matches/${id}/moves`, { key, turnId: next, moves: [{ text: 'Hm.' }] }),
  );
  expect((await Promise.all(race)).filter(({ update }) => update)).toHaveLength(1);
  expect((await buyer.view(id)).messages).toHaveLength(3);
});

test('an invite can be looked at, taken once, and is shown again only to its creator', async () => {
  const { url } = await serve();
  const [host, friend, stranger] = await Promise.all([1, 2, 3].map(() => Client.guest(url)));
  const { match, invites } = await host.start({ b1: 'me', s1: 'invite' }, { maxRounds: 5 });
  const link = `/invites/${invites.s1}`;
  expect(await friend.get(link)).toMatchObject({
    seat: 's1',
    match: { status: 'waiting', you: null, overrides: ['maxRounds'] },
  });
  expect((await host.get(`/matches/${match.id}`)).invites).toEqual(invites);
  expect((await friend.get(`/matches/${match.id}`)).invites).toEqual({});
  expect((await host.post(link)).error.code).toBe('forbidden');
  expect((await friend.post(link)).match).toMatchObject({ status: 'playing', you: { seat: 's1' } });
  expect((await friend.post(link)).match.you.seat).toBe('s1');
  expect((await stranger.post(link)).error.code).toBe('forbidden');
  for (const action of ['leave', 'retry']) {
    expect((await stranger.post(`/matches/${match.id}/${action}`)).error.code).toBe('forbidden');
  }
  expect((await friend.post(`/matches/${match.id}/leave`)).match.outcome.reason).toBe(
    'The seller walked away.',
  );
});

test('the turn clock ends a match by itself', async () => {
  const { buyer, id } = await seatTwo((await serve()).url, { turnSeconds: 1 });
  const { outcome } = await buyer.until(id, (view) => view.outcome);
  expect(outcome).toMatchObject({ status: 'quit', reason: 'The buyer ran out of time.' });
});

test('my matches come in pages, newest first, under my present name', async () => {
  const { url } = await serve();
  const me = await Client.guest(url);
  const ids = [];
  for (let made = 0; made < 23; made++)
    ids.unshift((await me.start({ b1: 'me', s1: 'bot:linear' })).match.id);
  await me.call('PATCH', '/me', { name: 'Renamed' });
  const first = MatchList.parse(await me.get('/me/matches'));
  const second = await me.get(`/me/matches?before=${first.next}`);
  expect([...first.matches, ...second.matches].map(({ id }) => id)).toEqual(ids.toSorted().reverse());
  expect(second).toMatchObject({ next: null, matches: { 0: { you: 'b1', yourTurn: true } } });
  const live = await new Client(url).get('/matches');
  expect(new Set(live.matches.map(({ seats }) => seats[0].name))).toEqual(new Set(['Renamed']));
});

describe('bad input', () => {
  const seats = { b1: 'me', s1: 'bot:linear' };

  test('is refused in the one shape, with its cause', async () => {
    const me = await Client.guest((await serve()).url);
    const cases = [
      ['/guests', { name: ' ' }, 400, 'name: A name cannot be empty'],
      ['/guests', { name: 'x'.repeat(41) }, 400, 'name'],
      ['/guests', { name: 'a\u0000b' }, 400, 'control characters'],
      ['/guests', { name: 'x'.repeat(200_000) }, 413, 'larger than 128 kB'],
      ['/matches', { task: '1b1p1s/used-cat', seats }, 400, CAR],
      ['/matches', { task: CAR, seats: { b1: 'me' } }, 400, 's1 is missing'],
      ['/matches', { task: CAR, seats: { ...seats, s2: 'bot:linear' } }, 400, 's2 is not one of'],
      ['/matches', { task: CAR, seats: { b1: 'me', s1: 'me' } }, 400, 'only one seat'],
      ['/matches', { task: CAR, seats: { b1: 'me', s1: 'bot:liner' } }, 400, 'bot:linear'],
      ['/matches', { task: CAR, seats, maxRound: 3 }, 400, 'maxRound'],
      ['/matches', { task: CAR, seats, limitsCents: { b1: 1.5 } }, 400, 'limitsCents.b1'],
      [
        '/matches/none/moves',
        { key: 'k', turnId: 't', moves: [{ text: 'x'.repeat(2001) }] },
        400,
        'moves.0.text',
      ],
      ['/matches/none/moves', { key: 'k', turnId: 't', moves: [{ text: 'x' }] }, 404, 'no such match'],
      ['/matches/%E0/leave', {}, 400, 'decode'],
      ['/invites/none', {}, 404, 'no such invite'],
      ['/nowhere', {}, 404, 'POST /api/nowhere'],
    ];
    for (const [path, body, httpStatus, words] of cases) {
      expect(await me.post(path, body)).toEqual({
        httpStatus,
        error: {
          code: httpStatus === 404 ? 'not-found' : 'invalid',
          message: expect.stringContaining(words),
        },
      });
    }
  });

  test.each([
    { body: '{"name":', type: 'application/json', words: 'could not be read' },
    { body: '['.repeat(50_000) + ']'.repeat(50_000), type: 'application/json', words: 'expected object' },
    { body: 'name=x', type: 'application/x-www-form-urlencoded', words: 'Content-Type: application/json' },
  ])('that is not a JSON object says "$words"', async ({ body, type, words }) => {
    const { url } = await serve();
    const response = await fetch(`${url}/api/guests`, {
      method: 'POST',
      headers: { 'content-type': type },
      body,
    });
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringContaining(words),
    ]);
  });

  test('from nobody, or with an unknown token, is unauthorized', async () => {
    const { url } = await serve();
    expect(await new Client(url).start(seats)).toMatchObject({
      httpStatus: 401,
      error: { code: 'unauthorized' },
    });
    expect((await new Client(url, 'made-up').get('/tasks')).httpStatus).toBe(401);
  });
});

test('a rate limit holds one player back, and not the others at that address', async () => {
  const { url } = await serve({ rateLimitScale: 0.01 });
  const [hasty, calm] = [await Client.guest(url), await Client.guest(url)];
  const statuses = [];
  for (const player of [hasty, hasty, hasty, hasty, calm]) {
    statuses.push((await player.start({ b1: 'me', s1: 'invite' })).httpStatus);
  }
  expect(statuses).toEqual([200, 200, 200, 429, 200]);
});

test('the cookie is hidden from scripts, and is honoured only from the server’s own pages', async () => {
  const { url } = await serve();
  const headers = { 'content-type': 'application/json' };
  const made = await fetch(`${url}/api/guests`, { method: 'POST', headers, body: '{"name":"Browser"}' });
  const cookie = made.headers.get('set-cookie');
  expect(cookie).toMatch(/HttpOnly; SameSite=Lax/);
  const whoFrom = async (origin) =>
    (await (await fetch(`${url}/api/me`, { headers: { cookie, origin } })).json()).player;
  expect(await whoFrom(url)).toMatchObject({ name: 'Browser' });
  expect(await whoFrom('http://elsewhere.example')).toBeNull();
});
