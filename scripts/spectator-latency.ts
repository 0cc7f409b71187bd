// How long a move takes on the built server, with and without an audience: `tsx scripts/spectator-latency.ts [N]`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, loadavg, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { startServer } from '../e2e/testing/server.ts';
import type { Update, View } from '../shared/protocol/match.ts';

const MOVES = 60;
const REPEATS = 2;
const BETWEEN_MOVES_MS = 250;

const connect = (url: string, token?: string) =>
  io(url, { transports: ['websocket'], forceNew: true, auth: { token } });

/** In a process of its own, which gives way to the others, since real spectators have their own machines. */
async function spectate(url: string, matchId: string, count: number) {
  let updates = 0;
  for (let joined = 0; joined < count; joined++) {
    const socket = connect(url).on('match:update', () => updates++);
    await socket.emitWithAck('match:watch', { matchId });
  }
  setPriority(19);
  process.on('message', () => process.send?.(updates));
  process.send?.('ready');
}

async function measure(url: string, spectators: number) {
  const post = async (path: string, body: object, token?: string) => {
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(`${url}/api${path}`, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    return (await response.json()) as { token: string; match: View; invites: { s1: string } };
  };
  const [buyer, seller] = [
    await post('/guests', { name: 'Buyer' }),
    await post('/guests', { name: 'Seller' }),
  ];
  const request = { task: '1b1p1s/used-car', seats: { b1: 'me', s1: 'invite' }, maxRounds: MOVES };
  const { match, invites } = await post('/matches', request, buyer.token);
  await post(`/invites/${invites.s1}`, {}, seller.token);
  const matchId = match.id;

  const audience = fork(new URL(import.meta.url), [String(spectators), url, matchId]);
  await once(audience, 'message');
  let [mover, other] = [connect(url, buyer.token), connect(url, seller.token)];
  let { turn } = (await mover.emitWithAck('match:watch', { matchId })).match as Pick<View, 'turn'>;
  await other.emitWithAck('match:watch', { matchId });

  const [acknowledged, delivered] = [[] as number[], [] as number[]];
  for (let move = 0; move < MOVES; move++, [mover, other] = [other, mover]) {
    await sleep(BETWEEN_MOVES_MS);
    const began = performance.now();
    const heard = new Promise<Update>((resolve) => other.once('match:update', resolve));
    const moves = [
      { priceCents: move % 2 ? 9_000_000 : 100_000, text: 'Here is my price, and it is a fair one.' },
    ];
    await Promise.all([
      mover
        .emitWithAck('match:move', { matchId, key: `${move}`, turnId: turn?.id, moves })
        .then(() => acknowledged.push(performance.now() - began)),
      heard.then(() => delivered.push(performance.now() - began)),
    ]);
    ({ turn } = await heard);
  }
  await sleep(2000);
  audience.send('count');
  const [updates] = await once(audience, 'message');
  audience.kill();
  for (const socket of [mover, other]) socket.close();

  const at = (times: number[], share: number) =>
    times.sort((a, b) => a - b)[Math.floor(times.length * share)]?.toFixed(1);
  return {
    spectators,
    'acknowledged ms (p50, p95)': `${at(acknowledged, 0.5)}, ${at(acknowledged, 0.95)}`,
    'counterpart told ms (p50, p95)': `${at(delivered, 0.5)}, ${at(delivered, 0.95)}`,
    'updates seen': `${updates} of ${spectators * MOVES}`,
    load: `${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`,
  };
}

const [count = '1000', url, matchId] = process.argv.slice(2);
if (url && matchId) {
  await spectate(url, matchId, Number(count));
} else {
  const server = await startServer([]);
  try {
    const rows = [];
    // In turns, so that a change in the machine's load falls on both.
    for (let repeat = 0; repeat < REPEATS; repeat++)
      for (const spectators of [0, Number(count)]) rows.push(await measure(server.url, spectators));
    console.table(rows);
  } finally {
    await server.stop();
  }
}
