import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database.ts';
import { Queues } from '../queues.ts';
import { ignoreError, openSession } from './connections.ts';

const LOCK = 'SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken';
const UNLOCK = 'SELECT pg_advisory_unlock(hashtextextended($1, 0))';
const ASK_AGAIN_MS = 10;

/** All of a process's locks share one session and none blocks it, so jobs can nest without using up connections. */
export function postgresLocks(url: string): Pick<Database, 'exclusively' | 'close'> {
  const session = openSession(url);
  const queues = new Queues();
  return {
    exclusively: (key, job) =>
      queues.inTurn(key, async () => {
        while (!(await session.query<{ taken: boolean }>(LOCK, [key])).rows[0]?.taken)
          await sleep(ASK_AGAIN_MS * (0.5 + Math.random()));
        try {
          return await job();
        } finally {
          // A query that fails closes its session, which frees the lock too.
          await session.query(UNLOCK, [key]).catch(ignoreError);
        }
      }),
    close: () => queues.settled().then(() => session.end()),
  };
}
