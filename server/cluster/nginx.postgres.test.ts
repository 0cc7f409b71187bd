import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Client, seatTwo } from '../testing/client.ts';
import { scratchFolder, spawnServer } from '../testing/server.ts';
import { behindNginx } from './testing/nginx.ts';
import { SOON, talk, textsOf } from './testing/pair.ts';

const MATCHES = 12;
const MOVES = 12;

/** Like a page: it reconnects by itself, watches again, and keeps what it is shown. */
async function follow(url: string, matchId: string, token?: string) {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    auth: { token },
    reconnectionDelay: 100,
  });
  onTestFinished(() => void socket.close());
  const page = { socket, texts: undefined, drops: 0 };
  socket.on('connect', () =>
    socket.emit('match:watch', { matchId }, ({ match }) => (page.texts = textsOf(match))),
  );
  socket.on('match:update', (update) => page.texts.push(...textsOf(update)));
  socket.on('disconnect', () => page.drops++);
  await vi.waitUntil(() => page.texts, SOON);
  return page;
}

/** Tries until there is an answer, as a program does whose connection has broken. */
async function persist(attempt: () => Promise<unknown>) {
  for (;;) {
    const answer = await attempt().catch(() => undefined);
    if (answer) return answer;
    await sleep(50);
  }
}

/** Half are between two people, and half against a bot. */
async function seat(url: string, index: number) {
  if (index % 2) return seatTwo(url).then(({ buyer, seller, id }) => ({ id, people: [buyer, seller] }));
  const me = await Client.guest(url);
  return { id: (await me.start({ b1: 'me', s1: 'bot:boulware' }, { paceMs: 200 })).match.id, people: [me] };
}

test(
  'behind nginx, one of two processes is killed: no acknowledged move is lost, and all go on',
  { timeout: 300_000 },
  async () => {
    const dataDir = scratchFolder();
    const servers = [await spawnServer(dataDir), await spawnServer(dataDir)];
    const url = await behindNginx(servers);
    const tables = [];
    for (let index = 0; index < MATCHES; index++) {
      const { id, people } = await seat(url, index);
      const pages = [];
      for (const token of [...people.map((person) => person.token), undefined, undefined])
        pages.push(await follow(url, id, token));
      tables.push({ id, people, pages, acknowledged: [] });
    }
    const host = await Client.guest(servers[0].url);
    const show = (await host.start({ b1: 'bot:boulware', s1: 'bot:boulware' }, { paceMs: 300 })).match;

    const playing = tables.map(async ({ id, people, pages, acknowledged }) => {
      for (let move = 0; move < MOVES; move++) {
        const seat = move % people.length;
        const turn = await persist(async () => (await people[seat].get(`/matches/${id}?wait=5`)).match.turn);
        const text = `Message ${move}`;
        const sent = { matchId: id, key: text, turnId: turn.id, moves: [talk(text)] };
        const answer = await persist(() =>
          pages[seat].socket.timeout(10_000).emitWithAck('match:move', sent),
        );
        expect(answer.error).toBeUndefined();
        acknowledged.push(text);
      }
    });
    await vi.waitUntil(() => tables.every(({ acknowledged }) => acknowledged.length >= 2), {
      ...SOON,
      interval: 2,
    });
    await servers[0].kill();
    expect(tables.some(({ acknowledged }) => acknowledged.length < MOVES)).toBe(true);
    await Promise.all(playing);

    for (const { id, people, pages, acknowledged } of tables) {
      const said = textsOf(await people[0].until(id, ({ turn }) => turn));
      expect(said.filter((text) => text.startsWith('Message '))).toEqual(acknowledged);
      // A socket is not told of its own move again, so only spectators have every word.
      for (const page of pages.slice(-2)) await vi.waitFor(() => expect(page.texts).toEqual(said), SOON);
      expect((await people[0].post(`/matches/${id}/leave`)).match.status).toBe('ended');
    }
    for (const group of [
      tables.flatMap(({ pages }) => pages.slice(0, -2)),
      tables.flatMap(({ pages }) => pages.slice(-2)),
    ])
      expect(new Set(group.map(({ drops }) => drops > 0))).toEqual(new Set([true, false]));
    host.url = url;
    expect((await host.until(show.id, ({ outcome }) => outcome)).outcome.status).toBe('agreed');
  },
);
