import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { secretInFolder, SESSION_SECRET } from '../accounts/session-secret.ts';
import { counted } from '../bench/format.ts';
import { DATABASE_FILE, lockFolder, openDatabase } from '../db/database.ts';
import { inTransaction, openPool, placeOf } from '../db/postgres/connections.ts';
import { copyTables, type Copied } from '../db/postgres/copy.ts';
import { migrate } from '../db/postgres/database.ts';
import { postgresUrl } from '../db/server-database.ts';
import { noDatabaseIn } from '../operating/no-database.ts';
import { UserError } from '../user-error.ts';

/** Copies all of it or nothing. The folder is only brought up to this version's schema. */
export async function copyInstallation(dataDir: string, url: string): Promise<Copied[]> {
  const file = join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) throw noDatabaseIn(dataDir);
  const unlock = lockFolder(dataDir);
  const pool = openPool(url, { max: 1 });
  const sqlite = new Sqlite(file);
  try {
    await (await openDatabase(dataDir)).close();
    await migrate(url);
    sqlite.exec('BEGIN');
    return await inTransaction(pool, async (client) => {
      const copied = await copyTables(sqlite, client);
      // With it, nobody has to sign in again.
      const secret = !process.env.COUNTEROFFER_SESSION_SECRET && secretInFolder(dataDir);
      if (secret) await client.query('INSERT INTO "Secret" VALUES ($1, $2)', [SESSION_SECRET, secret]);
      return copied;
    });
  } finally {
    sqlite.close();
    await pool.end();
    unlock();
  }
}

export async function copyToPostgres({ dataDir }: { dataDir: string }): Promise<void> {
  const url = postgresUrl();
  if (!url) throw new UserError('Set DATABASE_URL to the PostgreSQL database to copy into: postgres://…');
  const copied = await copyInstallation(dataDir, url);
  for (const { table, rows } of copied) if (rows > 0) console.log(`${String(rows).padStart(10)}  ${table}`);
  const all = copied.reduce((sum, { rows }) => sum + rows, 0);
  console.log(
    `Copied ${counted(all, 'row')} in ${counted(copied.length, 'table')} to ${placeOf(url)}. All read back the same.`,
  );
}
