import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { signedIn } from '../testing/accounts.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { databaseUrlFor } from '../testing/postgres.ts';
import { scratchFolder, serve } from '../testing/server.ts';
import { runSql } from '../testing/stored.ts';
import { BOTS, organise } from '../tournaments/testing/organise.ts';
import { cableTo } from './testing/cable.ts';
import { at, servePair, SOON, talk, textsOf } from './testing/pair.ts';

async function serveByCable(config = {}) {
  const dataDir = scratchFolder();
  const cable = await cableTo(await databaseUrlFor(dataDir));
  const server = await serve({ config, dataDir, databaseUrl: cable.url });
  const healthIs = (status: number) =>
    vi.waitUntil(async () => (await fetch(`${server.url}/healthz`)).status === status, SOON);
  return { ...server, cable, healthIs };
}

async function turnOf(player: Client, id: string, text: string) {
  const turn = { key: text, turnId: (await player.view(id)).turn.id, moves: [talk(text)] };
  return () => player.post(`/matches/${id}/moves`, turn);
}

test('without the database moves are refused; with it back they are taken, and no clock has run', async () => {
  const { url, cable, healthIs } = await serveByCable();
  const { buyer, id } = await seatTwo(url, { turnSeconds: 5 });
  const send = await turnOf(buyer, id, 'Hello');
  cable.cut();
  expect(await send()).toMatchObject({
    httpStatus: 503,
    error: { code: 'unavailable', message: expect.stringContaining('nothing has changed') },
  });
  await healthIs(503);
  await sleep(5500);

  cable.mend();
  await healthIs(200);
  await buyer.until(id, ({ deadline }) => deadline > Date.now());
  expect(textsOf((await send()).update)).toEqual(['Hello']);
});

test('a commit whose answer is lost is not acknowledged or denied, is played once, and the bot answers it', async () => {
  const { url, cable, healthIs } = await serveByCable();
  const me = await Client.guest(url);
  const { id } = (await me.start({ b1: 'me', s1: 'bot:linear' })).match;
  const watcher = await new Client(url).connect();
  await watcher.ask('match:watch', { matchId: id });
  const send = await turnOf(me, id, 'In doubt');
  cable.cutAfter(/In doubt/, /COMMIT/);
  expect((await send()).error).toMatchObject({
    code: 'unavailable',
    message: expect.stringContaining('may or may not'),
  });
  expect(watcher.updates).toEqual([]);

  cable.mend();
  await healthIs(200);
  await vi.waitFor(
    () => expect(watcher.updates.flatMap(textsOf)).toEqual(['In doubt', expect.any(String)]),
    SOON,
  );
  expect(textsOf((await send()).update)).toEqual(['In doubt']);
  expect((await me.view(id)).messages).toHaveLength(2);
});

test('a reply that comes while the database is away is played and charged, and not asked for again', async () => {
  const { agent, provider } = await mockModel(
    (request) => {
      server.cable.cut();
      return sensible(request);
    },
    { price: { input: 1, output: 1 } },
  );
  const server = await serveByCable({ agents: [agent] });
  const me = await Client.guest(server.url);
  const { id } = (await me.start({ b1: 'me', s1: 'mock' })).match;
  await me.move(id, { priceCents: 100 });
  await vi.waitUntil(() => server.logged.some((line) => line.startsWith('A match could not')), SOON);

  server.cable.mend();
  await me.until(id, (view) => view?.turn);
  await vi.waitUntil(() => runSql(server.dataDir, 'SELECT spent FROM "Spend"')[0].spent > 0, SOON);
  expect(provider.requests).toHaveLength(1);
});

test('a process that was cut off catches up on moves and bans, and its tournament was finished by the other', async () => {
  const cutOff = await serveByCable();
  const other = await serve({ databaseUrl: await databaseUrlFor(cutOff.dataDir) });
  const { buyer, id } = await seatTwo(other.url);
  const watcher = await new Client(cutOff.url).connect();
  await watcher.ask('match:watch', { matchId: id });
  const [rogue, admin] = [await Client.guest(cutOff.url), at(other, await signedIn(cutOff, 'admin'))];
  const cup = await organise(
    { ...cutOff, url: other.url },
    { entrants: BOTS.slice(0, 3), maxRounds: 4, paceSeconds: 1 },
  );
  await cup.step('start');

  cutOff.cable.cut();
  await buyer.move(id, talk('Missed'));
  await admin.call('PATCH', `/admin/players/${rogue.id}`, { banned: true });
  const { progress } = await cup.reaches('finished');
  expect(progress).toMatchObject({ played: 6, voided: 0 });

  cutOff.cable.mend();
  await vi.waitFor(() => expect(watcher.updates.flatMap(textsOf)).toEqual(['Missed']), SOON);
  await vi.waitFor(async () => expect((await rogue.get('/me')).httpStatus).toBe(403), SOON);
  expect(await cup.see(new Client(cutOff.url))).toMatchObject({ status: 'finished', progress });
});

test('a tournament goes on by itself after the only process has lost the database', async () => {
  const server = await serveByCable();
  const cup = await organise(server, { entrants: BOTS, matchesAtOnce: 2 });
  await cup.step('start');
  await cup.until(({ progress }) => progress.played > 0);
  server.cable.cut();
  await server.healthIs(503);
  server.cable.mend();
  await server.healthIs(200);
  expect((await cup.reaches('finished')).progress).toMatchObject({ played: 20, voided: 0 });
});

test('while the database keeps ending every connection, each move is played once or refused', async () => {
  const { leader, both } = await servePair();
  const play = async (first: number) => {
    const me = await Client.guest(leader.url);
    const { id } = (await me.start({ b1: 'me', s1: 'bot:boulware' }, { maxRounds: 100 })).match;
    return async (goesOn: () => boolean) => {
      const acknowledged = [];
      for (let tries = first; goesOn() && acknowledged.length < 90;) {
        const next = () => at(both[tries++ % 2], me);
        const { id: turnId } = await vi.waitUntil(async () => (await next().view(id))?.turn, SOON);
        const text = `Message ${acknowledged.length}`;
        const send = () => next().post(`/matches/${id}/moves`, { key: text, turnId, moves: [talk(text)] });
        await vi.waitUntil(async () => (await send()).update, SOON);
        acknowledged.push(text);
      }
      const said = textsOf(await me.until(id, (view) => view?.turn));
      expect(said.filter((_, index) => index % 2 === 0)).toEqual(acknowledged);
      return acknowledged.length;
    };
  };
  let ends = 0;
  const tables = await Promise.all([0, 1, 2, 3, 4, 5].map(play));
  const played = Promise.all(tables.map((table) => table(() => ends < 5)));
  for (; ends < 5; ends++) {
    await sleep(400);
    runSql(
      leader.dataDir,
      'SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
    );
  }
  expect(await played).not.toContain(0);
});
