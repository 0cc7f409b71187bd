import { expect, test, vi } from 'vitest';
import { Client, seatTwo } from '../testing/client.ts';
import { scratchFolder, serve, spawnServer } from '../testing/server.ts';

const ROUNDS = 100;

/** Talks in one match until the server goes, noting what was acknowledged and what was left unanswered. */
async function keepTalking(table) {
  const { player, id, acknowledged } = table;
  try {
    for (;;) {
      const { turn, outcome } = await player.until(id, (view) => view.turn ?? view.outcome);
      if (outcome || acknowledged.length >= ROUNDS - 5) return;
      const text = `Message number ${acknowledged.length}`;
      table.unanswered = { key: text, turnId: turn.id, moves: [{ action: 'talk', text }] };
      const { update } = await player.post(`/matches/${id}/moves`, table.unanswered);
      if (update) acknowledged.push(text);
      table.unanswered = undefined;
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
  }
}

test(
  'kill -9 amid many matches loses no acknowledged move, and all go on',
  { timeout: 120_000 },
  async () => {
    const dataDir = scratchFolder();
    let server = await spawnServer(dataDir);
    const host = await Client.guest(server.url);
    const tables = await Promise.all(
      Array.from({ length: 30 }, async () => {
        const player = await Client.guest(server.url);
        const { match } = await player.start({ b1: 'me', s1: 'bot:linear' }, { maxRounds: ROUNDS });
        return { player, id: match.id, acknowledged: [], unanswered: undefined };
      }),
    );
    const show = (await host.start({ b1: 'bot:boulware', s1: 'bot:boulware' }, { paceMs: 100 })).match;

    for (let kills = 1; kills <= 3; kills++) {
      const talking = Promise.all(tables.map((table) => keepTalking(table)));
      await vi.waitUntil(() => tables.every(({ acknowledged }) => acknowledged.length >= kills * 3), {
        timeout: 60_000,
        interval: 3,
      });
      await server.kill();
      await talking;

      server = await spawnServer(dataDir);
      for (const table of tables) {
        const { player, id, acknowledged, unanswered } = table;
        table.unanswered = undefined;
        player.url = server.url;
        const said = async () =>
          (await player.view(id)).messages.filter(({ from }) => from === 'b1').map(({ text }) => text);
        expect((await said()).slice(0, acknowledged.length)).toEqual(acknowledged);
        // Whether or not it was stored before the kill, sending it again plays it once.
        if (unanswered && (await player.post(`/matches/${id}/moves`, unanswered)).update)
          acknowledged.push(unanswered.key);
        expect(await said()).toEqual(acknowledged);
      }
    }

    host.url = server.url;
    expect((await host.until(show.id, (view) => view.outcome)).outcome.status).toBe('agreed');
    for (const { player, id } of tables) {
      expect((await player.move(id, { action: 'accept', confirm: true })).update.outcome.status).toBe(
        'agreed',
      );
    }
    expect((await host.get('/leaderboard?kind=model')).rows).toMatchObject([
      { id: 'bot:boulware', matches: 2 },
    ]);
  },
);

test('time that the server was down costs nobody their turn', async () => {
  const first = await serve();
  const { buyer, id } = await seatTwo(first.url, { turnSeconds: 60 });
  const { deadline } = await buyer.view(id);
  await first.close();

  vi.useFakeTimers({ toFake: ['Date'], now: deadline + 1000 });
  try {
    buyer.url = (await serve({ dataDir: first.dataDir })).url;
    expect(await buyer.view(id)).toMatchObject({ status: 'playing', deadline: deadline + 61_000 });
  } finally {
    vi.useRealTimers();
  }
});

test('SIGTERM stops the server cleanly, with sockets open', async () => {
  const server = await spawnServer(scratchFolder());
  const { buyer } = await seatTwo(server.url);
  await buyer.connect();
  expect(await server.kill('SIGTERM')).toEqual([0, null]);
});
