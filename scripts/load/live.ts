import { writeFileSync } from 'node:fs';
import { availableParallelism, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import Sqlite from 'better-sqlite3';
import pLimit from 'p-limit';
import { plantPlayer } from '../../server/accounts/testing/plant.ts';
import { DATABASE_FILE } from '../../server/db/database.ts';
import { fillWithCrowd } from '../../server/ratings/testing/crowd.ts';
import { playOut, spread, startMatch } from './calls.ts';
import { startMockModel } from './mock-model.ts';
import { timeGet } from './routes.ts';
import { seedStudy, startTournament } from './seed.ts';
import { launch } from './server.ts';
import { newTally, openTable } from './table.ts';

const [RATED_PLAYERS, RATED_MATCHES, PARTICIPANTS] = [2000, 40_000, 300];
const PHASE_MS = 15_000;
/** The server refits a minute after a ranked match ends. The second phase begins just before that. */
const BUSY_AFTER_MS = 58_000;

/** Times moves in many matches against a slow mock model: alone, and then beside organisers' heavy work. */
export async function live(matches: number, folder: string): Promise<void> {
  // A full collection in this process would hold up every client and the mock, and be put down to the server.
  setFlagsFromString('--heap-growing-percent=1000');
  await fillWithCrowd(folder, RATED_PLAYERS, RATED_MATCHES);
  const config = join(folder, 'config.json');
  const spending = { guestsDailyTokens: 1e12 };
  writeFileSync(config, JSON.stringify({ agents: [await startMockModel()], spending }));
  const server = await launch(folder, { config });
  const admin = { url: server.url, token: plantPlayer(folder, 'Admin', 'admin').token };
  const study = await seedStudy(admin, PARTICIPANTS);
  await playOut(admin, await startMatch(admin, { ranked: true }));
  const busyAt = performance.now() + BUSY_AFTER_MS;
  const sqlite = new Sqlite(join(folder, DATABASE_FILE));
  // So that the refit has every row to rewrite.
  sqlite.exec('UPDATE Entry SET rating = 1500, ease = 0');

  const run = { tally: newTally(), over: false };
  await pLimit(20).map(Array(matches).keys(), () => openTable(server.url, run));

  async function phase(meanwhile?: () => Promise<unknown>) {
    const [before, began] = [await server.gauges(), performance.now()];
    const tally = (run.tally = newTally());
    await Promise.all([sleep(PHASE_MS), meanwhile?.()]);
    const { cpuMs, stallMs, residentMiB } = await server.gauges();
    return {
      moves: tally.acknowledged.length,
      faults: tally.faults,
      'updates watched': tally.seen,
      'acknowledged ms (p50, p99)': spread(tally.acknowledged),
      'added ms (p50, p99)': spread(tally.added),
      'server CPU %': Math.round((100 * (cpuMs - before.cpuMs)) / (performance.now() - began)),
      'longest stall ms': stallMs,
      MiB: residentMiB,
    };
  }
  async function exportStudy() {
    const { status, ms } = await timeGet(admin, `/studies/${study}/export`);
    if (status !== 200) throw new Error(`The export was refused, with status ${status}.`);
    console.log(`The export took ${Math.round(ms)} ms.`);
  }

  await sleep(Math.max(0, busyAt - PHASE_MS - performance.now()));
  const alone = await phase();
  const unfitted = sqlite.prepare('SELECT COUNT(*) FROM Entry WHERE rating = 1500 AND ease = 0').pluck();
  const waiting = Number(unfitted.get());
  const busy = await phase(() => Promise.all([exportStudy(), startTournament(admin)]));
  run.over = true;
  console.log(`The refit rewrote ${waiting - Number(unfitted.get())} ratings in the second phase.`);
  console.log(`${matches} matches, load ${loadavg()[0]?.toFixed(1)} on ${availableParallelism()} cores`);
  console.table({ alone, busy });
  sqlite.close();
  await server.stop();
}
