import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database.ts';
import type { Write } from '../group-commit.ts';
import { Queues } from '../queues.ts';
import { ignoreError, openSession } from './connections.ts';

/** Taken only if nobody has it, and then held as a shared lock, so that the job's own commit can join in. */
const LOCK = `
  SELECT pg_backend_pid() AS holder, CASE
    WHEN NOT pg_try_advisory_lock(key) THEN FALSE
    WHEN pg_try_advisory_lock_shared(key) THEN pg_advisory_unlock(key)
  END AS taken FROM hashtextextended($1, 0) AS key`;
const UNLOCK = 'SELECT pg_advisory_unlock_shared(hashtextextended($1, 0))';
const ASK_AGAIN_MS = 10;

/** A lock goes with its connection. These keep it until their commit ends, and divide by zero if it has gone. */
const whileHeld = (key: string, holder: number): Write[] => [
  ['SELECT pg_try_advisory_xact_lock_shared(hashtextextended(?, 0))', key],
  [`SELECT 1 / COUNT(*) FROM pg_locks WHERE "locktype" = 'advisory' AND "pid" = ?`, holder],
];

/** All of a process's locks share one session and none blocks it, so jobs can nest without using up connections. */
export function postgresLocks(url: string): Pick<Database, 'exclusively' | 'close'> {
  const session = openSession(url);
  const queues = new Queues();

  async function take(key: string): Promise<number> {
    for (;;) {
      const [lock] = (await session.query<{ holder: number; taken: boolean }>(LOCK, [key])).rows;
      if (lock?.taken) return lock.holder;
      await sleep(ASK_AGAIN_MS * (0.5 + Math.random()));
    }
  }

  return {
    exclusively: (key, job) =>
      queues.inTurn(key, async () => {
        const holder = await take(key);
        try {
          return await job(whileHeld(key, holder));
        } finally {
          // A query that fails closes its session, which frees the lock too.
          await session.query(UNLOCK, [key]).catch(ignoreError);
        }
      }),
    close: () => queues.settled().then(() => session.end()),
  };
}
