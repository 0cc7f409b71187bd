import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PrismaClient } from '../generated/sqlite/client.ts';
import { UserError } from '../user-error.ts';
import { GroupCommit, type Write } from './group-commit.ts';
import { migrate } from './migrate.ts';
import { SerialSqlite } from './serial-sqlite.ts';

export const DATABASE_FILE = 'counteroffer.db';

export interface Database {
  prisma: PrismaClient;
  /** Resolves once all of `writes` are on disk. If it rejects, none of them is. */
  commit(writes: readonly Write[]): Promise<void>;
  close(): Promise<void>;
}

/** Opens the folder's database, making or migrating it as needed. Several processes may do so at once. */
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
  const group = new GroupCommit(adapter);
  return {
    prisma,
    commit: (writes) => group.commit(writes),
    close: () => group.flush().then(() => prisma.$disconnect()),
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
