import type { Cluster } from './cluster/cluster.ts';
import type { Database } from './db/database.ts';
import type { Log } from './log.ts';

/** Runs a task again and again, never twice at once. Gives the function that stops it and waits for it. */
export function repeat(everyMs: number, task: () => Promise<unknown>, log: Log): () => Promise<void> {
  let running: Promise<unknown> | undefined;
  const run = () => {
    running ??= task()
      .catch((error: unknown) => log.error({ err: error }, 'A background task failed.'))
      .finally(() => (running = undefined));
  };
  const timer = setInterval(run, everyMs);
  run();
  return async () => {
    clearInterval(timer);
    await running;
  };
}

/** Gives the function that has the leader repeat a task. */
export function chores(db: Database, cluster: Cluster, log: Log) {
  let count = 0;
  return (everyMs: number, task: () => Promise<unknown>): void => {
    // The last leader may still be at it.
    const key = `chore ${count++}`;
    let stop: (() => Promise<void>) | undefined;
    cluster.whileLeading({
      start: () => void (stop = repeat(everyMs, () => db.exclusively(key, task), log)),
      stop: () => stop?.(),
    });
  };
}
