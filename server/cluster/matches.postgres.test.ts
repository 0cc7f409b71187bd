import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { scratchPostgres } from '../testing/postgres.ts';
import { serve } from '../testing/server.ts';
import { runSql } from '../testing/stored.ts';
import { at, servePair, SOON, talk, textsOf } from './testing/pair.ts';

test('processes that start together on an empty database migrate it once', async () => {
  const databaseUrl = scratchPostgres('template0');
  const servers = await Promise.all([1, 2, 3].map(() => serve({ databaseUrl })));
  const guest = await Client.guest(servers[0].url);
  for (const server of servers) expect((await at(server, guest).get('/me')).player.id).toBe(guest.id);
  expect(servers.flatMap(({ logged }) => logged)).toEqual([]);
});

test('each process shows a move at once, and tells its sockets, feeds and long polls of it once', async () => {
  const { leader, other, both } = await servePair();
  const lister = await new Client(other.url).connect();
  await lister.ask('feed:watch', { feed: 'live-matches' });
  const listChanged = new Promise((heard) => lister.socket.once('feed:changed', heard));
  const { buyer, seller, id } = await seatTwo(leader.url);
  const watchers = await Promise.all(both.map(({ url }) => new Client(url).connect()));
  for (const { ask } of watchers) await ask('match:watch', { matchId: id });

  const polled = at(other, seller).get('/me/turns?wait=30');
  await buyer.move(id, talk('0'));
  expect((await polled).matches).toMatchObject([{ id, seats: [{ name: 'Buyer' }, { name: 'Seller' }] }]);
  const said = ['0'];
  for (let move = 1; move < 12; move++) {
    const [here, there] = move % 3 ? both : both.toReversed();
    said.push(String(move));
    await at(here, move % 2 ? seller : buyer).move(id, talk(String(move)));
    expect(textsOf(await at(there, buyer).view(id))).toEqual(said);
  }
  for (const { updates } of watchers)
    await vi.waitFor(() => expect(updates.flatMap(textsOf)).toEqual(said), SOON);
  await listChanged;
  expect((await new Client(other.url).get('/matches')).matches).toMatchObject([{ id }]);
  expect(both.flatMap(({ logged }) => logged)).toEqual([]);
});

test('of two turns that race at two processes one is played, and one turn sent to both is played once', async () => {
  const { leader, both } = await servePair();
  const tables = await Promise.all(Array.from({ length: 10 }, () => seatTwo(leader.url)));
  const race = async (player: Client, id: string, keyAt: (index: number) => string) => {
    const { turn } = await player.view(id);
    const answers = both.map((server, index) =>
      at(server, player).post(`/matches/${id}/moves`, {
        key: keyAt(index),
        turnId: turn.id,
        moves: [talk('Hi')],
      }),
    );
    return (await Promise.all(answers)).map(({ httpStatus }) => httpStatus).sort();
  };
  await Promise.all(
    tables.map(async ({ buyer, seller, id }) => {
      expect(await race(buyer, id, String)).toEqual([200, 409]);
      expect(await race(seller, id, () => 'same')).toEqual([200, 200]);
      expect((await buyer.view(id)).messages).toHaveLength(2);
    }),
  );
  expect(both.flatMap(({ logged }) => logged)).toEqual([]);
});

test('a model is asked once a turn, wherever the move before was made, however long it thinks', async () => {
  const { agent, provider } = await mockModel(async (request) => {
    if (request.index === 0) await sleep(4500);
    return sensible(request);
  });
  const { leader, both } = await servePair({ config: { agents: [agent] } });
  const play = async (first: number) => {
    const me = await Client.guest(leader.url);
    const { id } = (await at(both[first % 2], me).start({ b1: 'me', s1: 'mock' })).match;
    for (let move = 0; move < 3; move++)
      await at(both[(first + move) % 2], me).move(id, { priceCents: 100 + move });
    await me.until(id, ({ messages }) => messages.length === 6);
  };
  await Promise.all([0, 1, 2, 3].map(play));
  expect(provider.requests).toHaveLength(12);
  expect(runSql(leader.dataDir, 'SELECT * FROM "Lease"')).toEqual([]);
});

test('a process that stops leaves its agent’s turn and its clock to the other', async () => {
  const { agent, provider } = await mockModel((request) =>
    request.index ? sensible(request) : { mishap: 'stalled' },
  );
  const { leader, other } = await servePair({ config: { agents: [agent] } });
  const me = await Client.guest(leader.url);
  const { id } = (await me.start({ b1: 'me', s1: 'mock' })).match;
  await me.move(id, { priceCents: 100 });
  await vi.waitUntil(() => provider.requests.length === 1, SOON);
  const timed = await seatTwo(leader.url, { turnSeconds: 3 });
  await leader.close();

  await at(other, me).until(id, ({ turn }) => turn);
  expect(provider.requests).toHaveLength(2);
  expect((await at(other, me).until(timed.id, ({ outcome }) => outcome)).outcome.cause).toBe('clock');
});

test('matches that end together at two processes are all counted and rated', async () => {
  const { leader, both } = await servePair();
  const players = await Promise.all(
    Array.from({ length: 16 }, (_, index) => Client.guest(both[index % 2].url)),
  );
  const started = await Promise.all(
    players.map(async (player) => {
      const twice = await Promise.all(
        both.map((server) => at(server, player).post('/matches', { ranked: true })),
      );
      expect(twice[1].match.id).toBe(twice[0].match.id);
      return twice[0].match.id;
    }),
  );
  const left = await Promise.all(
    players.map((player, index) => player.post(`/matches/${started[index]}/leave`)),
  );
  expect(left.map(({ httpStatus }) => httpStatus)).toEqual(Array(16).fill(200));
  expect(runSql(leader.dataDir, `SELECT * FROM "RatedResult" WHERE kind = 'human'`)).toHaveLength(16);
  expect(both.flatMap(({ logged }) => logged)).toEqual([]);
});
