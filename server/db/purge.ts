import type { Database } from 'better-sqlite3';
import type { SerialSqlite } from './serial-sqlite.ts';

const WAIT_MS = 1000;

/** False if another connection is reading the log. Waiting for it would hold up every move. */
function emptyLog(sqlite: Database): boolean {
  const patience = sqlite.pragma('busy_timeout', { simple: true });
  sqlite.pragma('busy_timeout = 0');
  try {
    // Prisma's connection gives integers as bigints.
    return Number(sqlite.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) === 0;
  } finally {
    sqlite.pragma(`busy_timeout = ${patience}`);
  }
}

/** SQLite zeroes what is deleted, but its write-ahead log keeps earlier copies of pages until it is emptied. */
export function logPurger(adapter: SerialSqlite): { soon: () => void; stop: () => void } {
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;
  function soon() {
    if (stopped) return;
    timer ??= setTimeout(async () => {
      const emptied = await adapter.exclusively(emptyLog).catch(() => false);
      timer = undefined;
      if (!emptied) soon();
    }, WAIT_MS).unref();
  }
  function stop() {
    stopped = true;
    clearTimeout(timer);
  }
  return { soon, stop };
}
