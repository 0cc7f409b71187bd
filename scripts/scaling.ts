// Moves a second on SQLite, and on PostgreSQL with one process and two: `tsx scripts/scaling.ts [MATCHES] [SECONDS]`.
// It needs the build, PostgreSQL's programs, and Linux's /proc.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { io, type Socket } from 'socket.io-client';
import { psql, startPostgres, withDatabase } from '../server/testing/postgres-server.ts';
import type { Update, View } from '../shared/protocol/match.ts';

const [matches = 50, seconds = 20] = process.argv.slice(2).map(Number);
/** Until then, much of the CPU goes on compiling. */
const WARM_UP_MOVES = 15_000;
const ROUNDS = 20;
const MICROS_A_TICK = 10_000;

interface Side {
  url: string;
  token: string;
  socket: Socket;
}

interface Times {
  acknowledged: number[];
  delivered: number[];
}

async function startProcess(dataDir: string, DATABASE_URL: string | undefined) {
  const flags = ['--port', '0', '--data-dir', dataDir, '--rate-limit-scale', '100000'];
  const child = spawn(process.execPath, ['dist/cli.js', 'serve', ...flags], {
    env: { DATABASE_URL },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  function cpuMicros() {
    const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(' ').slice(13, 15);
    return (Number(user) + Number(system)) * MICROS_A_TICK;
  }
  return { url: String(line).split(' ').at(-1) as string, cpuMicros, stop: () => (child.kill(), exited) };
}

async function post({ url, token }: { url: string; token?: string }, path: string, body: object) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(`${url}/api${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as { token: string; match: View; invites: { s1: string } };
}

async function arrive(url: string): Promise<Side> {
  const { token } = await post({ url }, '/guests', { name: 'Player' });
  return { url, token, socket: io(url, { transports: ['websocket'], forceNew: true, auth: { token } }) };
}

/** One match to its last round, or until the time is up. */
async function play(buyer: Side, seller: Side, until: number, times: Times): Promise<void> {
  const request = { task: '1b1p1s/used-car', seats: { b1: 'me', s1: 'invite' }, maxRounds: ROUNDS };
  const { match, invites } = await post(buyer, '/matches', request);
  await post(seller, `/invites/${invites.s1}`, {});
  const matchId = match.id;
  let { turn } = (await buyer.socket.emitWithAck('match:watch', { matchId })).match as Pick<View, 'turn'>;
  await seller.socket.emitWithAck('match:watch', { matchId });

  for (let move = 0; turn && performance.now() < until; move++) {
    const [mover, other] = move % 2 ? [seller.socket, buyer.socket] : [buyer.socket, seller.socket];
    const began = performance.now();
    const heard = new Promise<Update>((resolve) => other.once('match:update', resolve));
    const offer = { text: `I can do $${move % 2 ? 90_000 - move : 1000 + move}, and that is fair.` };
    const moves = [turn.final ? { action: 'reject' } : offer];
    const sent = mover.emitWithAck('match:move', { matchId, key: `${move}`, turnId: turn.id, moves });
    await Promise.all([
      sent.then(({ error }) => {
        if (error) throw new Error(error.message);
        times.acknowledged.push(performance.now() - began);
      }),
      heard.then(() => times.delivered.push(performance.now() - began)),
    ]);
    ({ turn } = await heard);
  }
}

async function load(pairs: [Side, Side][], ms: number): Promise<Times> {
  const times: Times = { acknowledged: [], delivered: [] };
  const until = performance.now() + ms;
  await Promise.all(
    pairs.map(async (pair) => {
      while (performance.now() < until) await play(...pair, until, times);
    }),
  );
  return times;
}

const spread = (times: number[]) =>
  [0.5, 0.99]
    .map((share) => times.sort((a, b) => a - b)[Math.floor(times.length * share)]?.toFixed(1))
    .join(', ');

async function measure(processes: number, databaseUrl?: string) {
  const dataDir = mkdtempSync(join(tmpdir(), 'counteroffer-'));
  const servers = await Promise.all(
    Array.from({ length: processes }, () => startProcess(dataDir, databaseUrl)),
  );
  const cpuMicros = () => servers.reduce((sum, server) => sum + server.cpuMicros(), 0);
  const side = (place: number) => arrive(servers[place % processes]?.url ?? '');
  const pairs: [Side, Side][] = [];
  try {
    for (let at = 0; at < matches; at++) pairs.push([await side(at), await side(at + 1)]);
    for (let moves = 0; moves < WARM_UP_MOVES;) moves += (await load(pairs, 10_000)).acknowledged.length;
    const [cpuBefore, began] = [cpuMicros(), performance.now()];
    const { acknowledged, delivered } = await load(pairs, seconds * 1000);
    return {
      database: databaseUrl ? 'PostgreSQL' : 'SQLite',
      processes,
      'moves a second': Math.round((acknowledged.length * 1000) / (performance.now() - began)),
      'acknowledged ms (p50, p99)': spread(acknowledged),
      'counterpart told ms (p50, p99)': spread(delivered),
      'server CPU µs a move': Math.round((cpuMicros() - cpuBefore) / acknowledged.length),
      load: `${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`,
    };
  } finally {
    for (const { socket } of pairs.flat()) socket.close();
    await Promise.all(servers.map(({ stop }) => stop()));
    rmSync(dataDir, { recursive: true });
  }
}

const rows = [await measure(1)];
const postgres = await startPostgres({ durable: true });
try {
  for (const processes of [1, 2]) {
    psql(postgres.url, `CREATE DATABASE run${processes}`);
    rows.push(await measure(processes, withDatabase(postgres.url, `run${processes}`)));
  }
} finally {
  postgres.stop();
}
console.table(rows);
