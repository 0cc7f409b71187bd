import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { DATABASE_FILE } from '../db/database.ts';
import type { Write } from '../db/group-commit.ts';
import type { Location } from '../db/reader.ts';
import { giveWay } from '../giving-way.ts';
import { PACKAGE_ROOT } from '../package-root.ts';
import type { Services } from '../services.ts';

const REFIT_EVERY_MS = 60_000;
const BETWEEN_BATCHES_MS = 10;

function startWorker(workerData: Location): Worker {
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(join(PACKAGE_ROOT, 'dist', 'refit-worker.js'), { workerData });
  // From source. A worker does not inherit its parent's loader.
  const source = JSON.stringify(new URL('./refit-worker.ts', import.meta.url));
  const load = `import('tsx/esm/api').then(({ tsImport }) => tsImport(${source}, ${source}))`;
  return new Worker(load, { eval: true, workerData });
}

/** Refits the ratings in a worker thread, one fit at a time, and stores them a little at a time. */
export class Refits {
  readonly #stopping = new AbortController();
  #worker: Worker | undefined;
  #wanted = false;
  #running: Promise<void> | undefined;

  constructor(
    private readonly services: Pick<Services, 'db' | 'dataDir' | 'log'>,
    private readonly onRefit: () => void,
  ) {}

  /** However often it is called, fits are at least a minute apart. */
  request(firstAfterMs = REFIT_EVERY_MS): void {
    this.#wanted = true;
    this.#running ??= this.#runWhileWanted(firstAfterMs).finally(() => (this.#running = undefined));
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
    await this.#worker?.terminate();
  }

  async #runWhileWanted(firstAfterMs: number): Promise<void> {
    const { signal } = this.#stopping;
    for (let waitMs = firstAfterMs; this.#wanted && !signal.aborted; waitMs = REFIT_EVERY_MS) {
      try {
        await sleep(waitMs, undefined, { signal });
        this.#wanted = false;
        await this.#refit(signal);
      } catch (error) {
        if (signal.aborted) return;
        this.services.log.error({ err: error }, 'The ratings could not be refitted.');
        void this.#worker?.terminate();
        this.#worker = undefined;
        this.#wanted = true;
      }
    }
  }

  async #refit(signal: AbortSignal): Promise<void> {
    const { db, dataDir } = this.services;
    this.#worker ??= startWorker({ url: db.postgres?.url, file: join(dataDir, DATABASE_FILE) });
    this.#worker.postMessage('refit');
    // A stop waits for this, since ending a thread inside SQLite's native code can crash the process.
    const [batches] = (await once(this.#worker, 'message')) as [string[]];
    for (const batch of batches) {
      await db.commit(JSON.parse(batch) as Write[]);
      await sleep(BETWEEN_BATCHES_MS, undefined, { signal });
      await giveWay();
    }
    this.onRefit();
  }
}
