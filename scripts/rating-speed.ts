// `npx tsx scripts/rating-speed.ts FOLDER` times the built server's boards, profiles and refit with a million
// ranked matches. It fills FOLDER with made-up ones, unless an earlier run has.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Sqlite from 'better-sqlite3';
import { DATABASE_FILE } from '../server/db/database.ts';
import { crowdId, crowdToken, fillWithCrowd } from '../server/ratings/testing/crowd.ts';
import type { View } from '../shared/protocol/match.ts';
import type { Leaderboard } from '../shared/protocol/ratings.ts';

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
const flags = ['--port', '0', '--data-dir', folder, '--rate-limit-scale', '1000'];
const server = spawn(process.execPath, ['dist/cli.js', 'serve', ...flags], {
  env: {},
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [line] = await once(createInterface(server.stdout), 'line');
const url = String(line).split(' ').at(-1);
console.log(`Start-up: ${Math.round(performance.now() - launched)} ms`);

async function call<Answer>(path: string, token: string, body?: object) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const began = performance.now();
  const response = await fetch(`${url}/api${path}`, {
    method: body ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(body),
  });
  const answer = (await response.json()) as Answer;
  if (!response.ok) throw new Error(`${path}: ${JSON.stringify(answer)}`);
  return { answer, ms: performance.now() - began };
}

function spread(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => Number(sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(1));
  return { count: times.length, median: at(0.5), p99: at(0.99), max: at(1) };
}

/** Plays ranked matches by offering the limit, and times each move. */
async function movesWhile(going: () => boolean): Promise<number[]> {
  const times: number[] = [];
  const token = crowdToken(0);
  while (going()) {
    let { match } = (await call<{ match: View }>('/matches', token, { ranked: true })).answer;
    while (!match.outcome) {
      const move = match.turn?.final ? { action: 'reject' } : { priceCents: match.you?.limitCents };
      const turn = { key: randomUUID(), turnId: match.turn?.id, moves: [move] };
      if (match.turn) times.push((await call(`/matches/${match.id}/moves`, token, turn)).ms);
      ({ match } = (await call<{ match: View }>(`/matches/${match.id}`, token)).answer);
    }
  }
  return times;
}

/** The median of each request, so that the largest is the slowest kind of request. */
async function medians(requests: [path: string, token: string][]) {
  const found = [];
  for (const [path, token] of requests) {
    const times = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) times.push((await call(path, token)).ms);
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
  const { rows } = (await call<Leaderboard>('/leaderboard?offset=25000', crowdToken(0))).answer;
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
  server.kill();
}
