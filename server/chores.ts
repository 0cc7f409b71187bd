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
