import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';

/** Reads a database without migrating it, whether or not a server has it open. */
export function inspectSqlite<T>(file: string, read: (sqlite: Sqlite.Database) => T): T {
  // A read-only connection would leave behind the log that it made, and any other would fold in one that it found.
  const sqlite = new Sqlite(file, { fileMustExist: true, readonly: existsSync(`${file}-wal`) });
  try {
    return read(sqlite);
  } finally {
    sqlite.close();
  }
}

export const isSound = (sqlite: Sqlite.Database): boolean =>
  sqlite.pragma('quick_check(1)', { simple: true }) === 'ok';
