import { repeat } from '../../chores.ts';
import type { Database } from '../../db/database.ts';
import { ignoreError, openPool } from '../../db/postgres/connections.ts';
import type { Log } from '../../log.ts';
import type { Cluster } from '../cluster.ts';
import { Bus } from './bus.ts';
import { Jobs } from './jobs.ts';
import { Leadership } from './leadership.ts';
import { exactLimiter, roughLimiter } from './limiters.ts';
import { Notices } from './notices.ts';
import { BEAT_MS, Presence } from './presence.ts';
import { SharedMatches } from './shared-matches.ts';

const JOBS_MS = 250;
const SWEEP_MS = 1000;
const TIDY_MS = 60_000;

const TIDY = `DELETE FROM "Notice" WHERE "at" < now() - interval '1 day';
  DELETE FROM "RateCount" WHERE "expire" < (1000 * extract(epoch FROM now() - interval '1 minute'))::bigint`;

/** Makes this process one of those that serve a PostgreSQL database. */
export async function joinCluster(db: Database, url: string, log: Log): Promise<Cluster> {
  // Apart from Prisma's, so that no move waits behind a feature's transactions.
  const pool = openPool(url, { max: 4, query_timeout: 60_000 });
  const presence = new Presence(url, log);
  const bus = new Bus(url, log);
  const jobs = new Jobs(pool, log);
  const leadership = new Leadership(presence, bus.hints, log);
  const notices = new Notices(db, pool, presence.id, bus.hints);
  const sharing = new SharedMatches({ pool, bus, jobs, notices, presence, leadership, log });

  await db.exclusively('jobs', () => jobs.open());
  const first = await presence.beat();
  let outage = false;

  async function beat() {
    if (await presence.beat().catch(ignoreError)) outage = true;
    void leadership.follow();
  }

  async function runJobs() {
    await jobs.send();
    if (outage) await sharing.afterOutage();
    outage = false;
    if (presence.steady) await sharing.work();
  }

  const whileConnected = (ms: number, task: () => Promise<unknown>) =>
    repeat(ms, async () => presence.connected && task(), log);
  const stopBeating = repeat(BEAT_MS, beat, log);
  const stops: (() => Promise<void>)[] = [];

  return {
    get leading() {
      return leadership.leading;
    },
    get connected() {
      return presence.connected;
    },
    first,
    sharing,
    hints: bus.hints,
    notify: (topic, subject) => notices.notify(topic, subject),
    onNotice: (topic, heard) => notices.on(topic, heard),
    atLeader: leadership.atLeader,
    whileLeading: (duty) => leadership.add(duty),
    limiter: (name, perMinute, rough) =>
      rough ? roughLimiter(bus.hints, name, perMinute) : exactLimiter(pool, name, perMinute),
    attach: (io) => bus.attach(io),
    async start() {
      await notices.read();
      await leadership.follow(true);
      stops.push(
        whileConnected(JOBS_MS, runJobs),
        whileConnected(SWEEP_MS, () => sharing.sweep()),
        whileConnected(SWEEP_MS, () => notices.send().then(() => notices.read())),
        whileConnected(TIDY_MS, async () => leadership.leading && pool.query(TIDY)),
      );
    },
    async stop() {
      await Promise.all(stops.map((stop) => stop()));
      await leadership.follow(false);
    },
    async close() {
      await Promise.all([jobs.send(), notices.send()]).catch(ignoreError);
      await stopBeating();
      await Promise.all([jobs.close(), presence.leave(), bus.close()]);
      await pool.end();
    },
  };
}
