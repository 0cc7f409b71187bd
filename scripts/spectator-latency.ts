// How long a move takes on the built server, with and without an audience: `tsx scripts/spectator-latency.ts [N]`.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism, loadavg, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../e2e/testing/server.ts';
import { connect } from './load/calls.ts';
import { arrive, seatTwo, spreadsOf, type Times } from './load/two-people.ts';

const MOVES = 60;
const REPEATS = 2;
const BETWEEN_MOVES_MS = 250;

/** In a process of its own, which gives way to the others, since real spectators have their own machines. */
async function spectate(url: string, matchId: string, count: number) {
  let updates = 0;
  for (let joined = 0; joined < count; joined++) {
    const socket = connect({ url }).on('match:update', () => updates++);
    await socket.emitWithAck('match:watch', { matchId });
  }
  setPriority(19);
  process.on('message', () => process.send?.(updates));
  process.send?.('ready');
}

async function measure(url: string, spectators: number) {
  const [buyer, seller] = [await arrive(url), await arrive(url)];
  const times: Times = { acknowledged: [], delivered: [] };
  const { matchId, play } = await seatTwo(buyer, seller, MOVES, times);
  const audience = fork(new URL(import.meta.url), [String(spectators), url, matchId]);
  await once(audience, 'message');
  for (let move = 0; move < MOVES; move++) await sleep(BETWEEN_MOVES_MS).then(play);
  await sleep(2000);
  audience.send('count');
  const [updates] = await once(audience, 'message');
  audience.kill();
  for (const { socket } of [buyer, seller]) socket.close();
  return {
    spectators,
    ...spreadsOf(times),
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
