import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Log } from '../../log.ts';

const QUEUE = 'matches';
const BATCH = 200;

/** A match's clock to look at or, with a `turn`, a lease to take over. */
export interface Job {
  matchId: string;
  turn?: string;
}

/** Work that is due at some time, and is then done by whichever process asks first. pg-boss keeps it. */
export class Jobs {
  readonly #boss: PgBoss;
  readonly #unsent: PgBoss.JobInsert<Job>[] = [];

  constructor(pool: pg.Pool, log: Log) {
    this.#boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      schedule: false,
      maintenanceIntervalSeconds: 10,
    }).on('error', (error) => log.warn({ err: error }, 'The job queue could not be tidied.'));
  }

  /** Makes pg-boss's tables, so processes must take turns at it. */
  async open(): Promise<void> {
    await this.#boss.start();
    // A job that a process took and died with is given out again. Jobs with one key are one job.
    await this.#boss.createQueue(QUEUE, {
      name: QUEUE,
      policy: 'short',
      expireInSeconds: 15,
      retryLimit: 100,
    });
  }

  add(job: Job, at?: number): void {
    const singletonKey = `${job.matchId} ${job.turn ?? at}`;
    this.#unsent.push({ name: QUEUE, data: job, singletonKey, ...(at && { startAfter: new Date(at) }) });
  }

  /** What cannot be stored is kept for the next call. */
  async send(): Promise<void> {
    const jobs = this.#unsent.slice();
    if (jobs.length === 0) return;
    // In one order everywhere, since other processes insert the same keys.
    await this.#boss.insert(jobs.sort((a, b) => (String(a.singletonKey) < String(b.singletonKey) ? -1 : 1)));
    this.#unsent.splice(0, jobs.length);
  }

  /** pg-boss's own workers leave a rejection unhandled when the database goes, which would end the process. */
  async work(handle: (job: Job) => Promise<unknown>): Promise<void> {
    for (let more = true; more;) {
      const jobs = await this.#boss.fetch<Job>(QUEUE, { batchSize: BATCH });
      if (jobs.length === 0) return;
      await Promise.all(jobs.map(({ data }) => handle(data)));
      await this.send();
      await this.#boss.deleteJob(
        QUEUE,
        jobs.map(({ id }) => id),
      );
      more = jobs.length === BATCH;
    }
  }

  close(): Promise<void> {
    return this.#boss.stop({ graceful: false });
  }
}
