import { hash } from 'node:crypto';
import type pg from 'pg';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { localLimiter } from '../alone.ts';
import type { Cluster, Limiter } from '../cluster.ts';

const TELL_EVERY_MS = 500;

/** Counts in the database, and in this process alone while that cannot be reached. */
export function exactLimiter(pool: pg.Pool, name: string, points: number): Limiter {
  const counts = new RateLimiterPostgres({
    storeClient: pool,
    storeType: 'pool',
    tableName: 'RateCount',
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: name,
    points,
    duration: 60,
    inMemoryBlockOnConsumed: points + 1,
    insuranceLimiter: localLimiter(points),
  });
  // A key can hold a username or an address.
  return { consume: (key) => counts.consume(hash('sha256', key, 'base64url')) };
}

/** Counts in memory, and adds what the other processes say that they have counted. */
export function roughLimiter(hints: Cluster['hints'], name: string, points: number): Limiter {
  const local = localLimiter(points);
  const untold = new Map<string, number>();
  const tell = hints(`limit ${name}`, (counts: [key: string, count: number][]) => {
    for (const [key, count] of counts) void local.penalty(key, count);
  });
  function flush() {
    tell([...untold]);
    untold.clear();
  }
  return {
    consume(key) {
      if (untold.size === 0) setTimeout(flush, TELL_EVERY_MS).unref();
      untold.set(key, (untold.get(key) ?? 0) + 1);
      return local.consume(key);
    },
  };
}
