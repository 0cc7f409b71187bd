import { expect, test, vi } from 'vitest';
import { Client, seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

test('a move reaches the counterpart, a second tab and a spectator once each, in order', async () => {
  const { url } = await serve();
  const { buyer, seller, id: matchId } = await seatTwo(url);
  const [mover, ...others] = await Promise.all(
    [buyer, buyer, seller, new Client(url)].map((client) => client.connect()),
  );
  const [{ match }] = await Promise.all([mover, ...others].map(({ ask }) => ask('match:watch', { matchId })));

  const turn = { matchId, key: 'k', turnId: match.turn.id, moves: [{ text: '15k?' }] };
  expect((await mover.ask('match:move', turn)).update).toMatchObject({
    revision: match.revision + 1,
    turn: null,
  });
  await seller.move(matchId, { action: 'accept' });
  await vi.waitUntil(() => others.every(({ updates }) => updates.at(-1)?.outcome));
  for (const { updates } of others) {
    expect(updates).toMatchObject([
      { revision: match.revision + 1, messages: [{ priceCents: 1_500_000 }] },
      { revision: match.revision + 2, messages: [{ action: 'accept' }], status: 'ended' },
    ]);
  }
});

test('a watcher who takes a seat is sent that seat’s updates, and one who unwatches is sent none', async () => {
  const { url } = await serve();
  const [host, friend] = [await Client.guest(url), await Client.guest(url, 'Friend')];
  const { match, invites } = await host.start({ b1: 'invite', s1: 'me' });
  const [joiner, leaver] = [await friend.connect(), await new Client(url).connect()];
  for (const { ask } of [joiner, leaver]) await ask('match:watch', { matchId: match.id });
  await leaver.ask('match:unwatch', { matchId: match.id });
  await friend.post(`/invites/${invites.b1}`);
  await Promise.all([joiner, leaver].map(({ ask }) => ask('match:watch', { matchId: 'none' })));
  expect(joiner.updates).toMatchObject([
    { status: 'playing', turn: { to: ['s1'] }, seats: [{ name: 'Friend' }, {}] },
  ]);
  expect(leaver.updates).toEqual([]);
});

test('typing reaches the counterpart, and only from a seat', async () => {
  const { url } = await serve();
  const { buyer, seller, id: matchId } = await seatTwo(url);
  const [typist, reader, spectator] = await Promise.all(
    [buyer, seller, new Client(url)].map((client) => client.connect()),
  );
  await reader.ask('match:watch', { matchId });
  const heard = [];
  reader.socket.on('match:typing', (typing) => heard.push(typing));
  for (const { ask } of [spectator, typist]) await ask('match:typing', { matchId, to: 's1' });
  await reader.ask('match:watch', { matchId });
  expect(heard).toEqual([{ matchId, seat: 'b1' }]);
});

test('bad events are refused, and leave the socket working', async () => {
  const { url, logged } = await serve();
  const { id: matchId } = await seatTwo(url);
  const [spectator, stranger] = [await new Client(url).connect(), await (await Client.guest(url)).connect()];
  const turn = { matchId, key: 'k', turnId: 't', moves: [{ text: 'Hello' }] };
  stranger.socket.emit('match:move').emit('match:watch', { matchId }, 'not a function');
  const answers = await Promise.all([
    spectator.ask('match:move', turn),
    stranger.ask('match:move', turn),
    stranger.ask('match:move', null),
    stranger.ask('match:watch', { matchId: { not: 'text' } }),
    stranger.ask('match:watch', { matchId: 'none' }),
  ]);
  expect(answers.map(({ error }) => error.code)).toEqual([
    'unauthorized',
    'forbidden',
    'invalid',
    'invalid',
    'not-found',
  ]);
  await expect(new Client(url, 'made-up').connect()).rejects.toMatchObject({
    data: { error: { code: 'unauthorized' } },
  });
  expect(logged).toEqual([]);
});

test('another site’s page cannot borrow the cookie to see a seat', async () => {
  const { url } = await serve();
  const { buyer, id: matchId } = await seatTwo(url);
  const seatFrom = async (origin) => {
    const { ask } = await new Client(url).connect({ cookie: `counteroffer_token=${buyer.token}`, origin });
    return (await ask('match:watch', { matchId })).match.you?.seat;
  };
  expect([await seatFrom(url), await seatFrom('http://elsewhere.example')]).toEqual(['b1', undefined]);
});
