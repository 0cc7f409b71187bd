import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PrismaClient } from '../generated/sqlite/client.ts';
import { UserError } from '../user-error.ts';
import { GroupCommit, type Write } from './group-commit.ts';
import { migrate } from './migrate.ts';
import { logPurger } from './purge.ts';
import { Queues } from './queues.ts';
import type { Query } from './reader.ts';
import { SerialSqlite } from './serial-sqlite.ts';
import { sqliteWriter } from './sqlite-writer.ts';

export const DATABASE_FILE = 'counteroffer.db';

export interface Database {
  prisma: PrismaClient;
  /** Absent on SQLite. */
  postgres?: { url: string };
  /** Resolves once all of `writes` are on disk. If it rejects, none is, unless it says UnknownOutcome. */
  commit(writes: readonly Write[]): Promise<void>;
  /** For the few reads that a move waits for, in `hot-reads.ts`. */
  query: Query;
  /**
   * Runs `job` while no other with this key runs, in any process. A job must not ask for its own key.
   * A commit that includes `whileHeld` fails if a broken connection has let another job in.
   */
  exclusively<T>(key: string, job: (whileHeld: Write[]) => Promise<T>): Promise<T>;
  /** Has what was just erased leave SQLite's files too, in a moment. PostgreSQL vacuums by itself. */
  purge?(): void;
  close(): Promise<void>;
}

/** Opens the folder's SQLite database, making or migrating it as needed. Several processes may do so at once. */
export async function openDatabase(folder: string): Promise<Database> {
  const file = join(folder, DATABASE_FILE);
  usingFolder(folder, () => {
    const sqlite = new Sqlite(file);
    try {
      sqlite.pragma('journal_mode = WAL');
      migrate(sqlite);
    } finally {
      sqlite.close();
    }
  });
  const adapter = new SerialSqlite({ url: `file:${file}` });
  const prisma = new PrismaClient({ adapter });
  await prisma.$connect();
  const group = new GroupCommit(sqliteWriter(adapter));
  const queues = new Queues();
  const purger = logPurger(adapter);
  return {
    prisma,
    query: async (sql, ...values) => adapter.exclusively(() => adapter.prepared(sql).all(...values) as never),
    exclusively: (key, job) => queues.inTurn(key, () => job([])),
    commit: (writes) => group.commit(writes),
    purge: purger.soon,
    async close() {
      purger.stop();
      await group.flush();
      await prisma.$disconnect();
    },
  };
}

/**
 * Only one process may play a folder's matches. The lock is SQLite's, on a file of its own,
 * so the system frees it however the process ends. Gives the function that frees it.
 */
export function lockFolder(folder: string): () => void {
  return usingFolder(folder, () => {
    const lock = new Sqlite(join(folder, 'counteroffer.lock'), { timeout: 0 });
    lock.exec('BEGIN EXCLUSIVE');
    return () => void lock.close();
  });
}

function usingFolder<T>(folder: string, work: () => T): T {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return work();
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    const why = error.code === 'SQLITE_BUSY' ? 'another Counteroffer process is using it' : error.message;
    throw new UserError(`Cannot use the folder ${folder}: ${why}.`, { cause: error });
  }
}
