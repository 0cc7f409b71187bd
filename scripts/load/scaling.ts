import { psql, startPostgres, withDatabase } from '../../server/testing/postgres-server.ts';
import { launch } from './server.ts';
import { arrive, seatTwo, spreadsOf, type Side, type Times } from './two-people.ts';

/** Until then, much of the CPU goes on compiling. */
const WARM_UP_MOVES = 15_000;
const [WARM_UP_STEP_MS, MEASURED_MS] = [5000, 15_000];
const ROUNDS = 20;

async function load(pairs: [Side, Side][], ms: number): Promise<Times> {
  const times: Times = { acknowledged: [], delivered: [] };
  const until = performance.now() + ms;
  await Promise.all(
    pairs.map(async (pair) => {
      while (performance.now() < until) {
        const { play } = await seatTwo(...pair, ROUNDS, times);
        while (performance.now() < until && (await play()));
      }
    }),
  );
  return times;
}

async function measure(matches: number, folder: string, processes: number, databaseUrl?: string) {
  const servers = await Promise.all(Array.from({ length: processes }, () => launch(folder, { databaseUrl })));
  const cpuMs = async () =>
    (await Promise.all(servers.map(({ gauges }) => gauges()))).reduce((sum, one) => sum + one.cpuMs, 0);
  const side = (place: number) => arrive(servers[place % processes]?.url ?? '');
  const pairs: [Side, Side][] = [];
  for (let at = 0; at < matches; at++) pairs.push([await side(at), await side(at + 1)]);
  for (let moves = 0; moves < WARM_UP_MOVES;)
    moves += (await load(pairs, WARM_UP_STEP_MS)).acknowledged.length;

  const [cpuBefore, began] = [await cpuMs(), performance.now()];
  const times = await load(pairs, MEASURED_MS);
  const moves = times.acknowledged.length;
  const figures = {
    database: databaseUrl ? 'PostgreSQL' : 'SQLite',
    processes,
    'moves a second': Math.round((moves * 1000) / (performance.now() - began)),
    ...spreadsOf(times),
    'server CPU µs a move': Math.round((((await cpuMs()) - cpuBefore) * 1000) / moves),
  };
  for (const { socket } of pairs.flat()) socket.close();
  await Promise.all(servers.map(({ stop }) => stop()));
  return figures;
}

/** Moves a second on SQLite, and on a PostgreSQL of its own with one process and with two. */
export async function scaling(matches: number, folder: string): Promise<void> {
  const rows = [await measure(matches, folder, 1)];
  const postgres = await startPostgres({ durable: true });
  process.once('exit', postgres.stop);
  for (const processes of [1, 2]) {
    psql(postgres.url, `CREATE DATABASE run${processes}`);
    rows.push(await measure(matches, folder, processes, withDatabase(postgres.url, `run${processes}`)));
  }
  console.table(rows);
}
