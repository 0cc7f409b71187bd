// `npx tsx scripts/rating-speed.ts FOLDER` times the built server's boards, profiles and refit with a million
// ranked matches. It fills FOLDER with made-up ones, unless an earlier run has.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DATABASE_FILE } from '../server/db/database.ts';
import { crowdId, crowdToken, fillWithCrowd } from '../server/ratings/testing/crowd.ts';
import type { Leaderboard } from '../shared/protocol/ratings.ts';
import { call, percentile, playOut, startMatch, timed } from './load/calls.ts';
import { launch } from './load/server.ts';

const [PLAYERS, MATCHES, REPEATS] = [50_000, 1_000_000, 7];

const folder = process.argv[2];
if (!folder) throw new Error('Name a folder for the database, which takes about 2 GB.');
if (!existsSync(join(folder, DATABASE_FILE))) await fillWithCrowd(folder, PLAYERS, MATCHES);
const sqlite = new Sqlite(join(folder, DATABASE_FILE));
if (!sqlite.prepare('SELECT 1 FROM Player WHERE id = ?').get(crowdId(0)))
  throw new Error(`${folder} holds a database that this script did not make.`);
// So that the refit at start-up has every row to rewrite.
sqlite.exec('UPDATE Entry SET rating = 1500, ease = 0');
const unfitted = sqlite.prepare(
  "SELECT 1 FROM Entry WHERE period = '' AND rating = 1500 AND ease = 0 LIMIT 1",
);

const launched = performance.now();
const { url, readyMs, stop } = await launch(folder);
console.log(`Start-up: ${Math.round(readyMs)} ms`);

const spread = (times: number[]) => ({
  count: times.length,
  median: percentile(times, 0.5),
  p99: percentile(times, 0.99),
  max: percentile(times, 1),
});

async function movesWhile(going: () => boolean): Promise<number[]> {
  const times: number[] = [];
  const player = { url, token: crowdToken(0) };
  while (going()) times.push(...(await playOut(player, await startMatch(player, { ranked: true }))));
  return times;
}

/** The median of each request, so that the largest is the slowest kind of request. */
async function medians(requests: [path: string, token: string][]) {
  const found = [];
  for (const [path, token] of requests) {
    const times = [];
    for (let repeat = 0; repeat < REPEATS; repeat++)
      times.push(await timed(() => call({ url, token }, path)));
    found.push(spread(times).median);
  }
  return spread(found);
}

function boards(sort: string): string[] {
  const sides = ['', '&role=buyer', '&role=seller'].filter(
    (side) => !side || !/buyer|seller/.test(sort) || side.endsWith(sort),
  );
  const filters = ['', '&scenario=used-car'].flatMap((scenario) => sides.map((side) => scenario + side));
  return ['human', 'model'].flatMap((kind) =>
    ['all', 'week'].flatMap((period) =>
      filters.map((filter) => `/leaderboard?kind=${kind}&sort=${sort}&period=${period}${filter}`),
    ),
  );
}

try {
  const during = await movesWhile(() => unfitted.get() !== undefined);
  console.log(`First refit, stored: ${((performance.now() - launched) / 1000).toFixed(1)} s`);
  const until = performance.now() + 10_000;
  console.table({
    'a move during the refit': spread(during),
    'a move after it': spread(await movesWhile(() => performance.now() < until)),
  });

  // The caller is far down the board, so that their own rank has most to count.
  const { rows } = await call<Leaderboard>({ url }, '/leaderboard?offset=25000');
  const low = crowdToken(Number(rows[0]?.id.replace(/\D/g, '')));
  const results: Record<string, object> = {};
  for (const sort of ['rating', 'score', 'global', 'buyer', 'seller']) {
    for (const offset of [0, 30_000, 49_000])
      results[`by ${sort}, from row ${offset}`] = await medians(
        boards(sort).map((path) => [`${path}&offset=${offset}`, low]),
      );
  }
  const entrants = [rows[0]?.id, crowdId(0), crowdId(1), 'bot:linear', 'stand-in-0'];
  results.profiles = await medians(entrants.map((id) => [`/players/${id}`, low]));
  results['people against models'] = await medians([['/people-against-models', low]]);
  console.table(results);
} finally {
  await stop();
}
