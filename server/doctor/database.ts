import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { counted } from '../bench/format.ts';
import { DATABASE_FILE } from '../db/database.ts';
import { missingFrom, READ_HISTORY, readMigrations, type Applied } from '../db/migrations.ts';
import { inspectSqlite, isSound } from '../operating/inspect-sqlite.ts';
import { UserError } from '../user-error.ts';

const RESTORE = 'Keep a copy of the folder, and restore a backup.';

const POSTGRES_CURES: Record<string, string> = {
  '3D000': 'Make it with createdb, or correct DATABASE_URL.',
  '28000': 'Correct the user in DATABASE_URL, or let it in through pg_hba.conf.',
  '28P01': 'Correct the password in DATABASE_URL, where a sign such as @ is written %40.',
};

function schemaState(place: string, applied: Applied[], kind: 'sqlite' | 'postgres'): string {
  const missing = missingFrom(place, applied, readMigrations(kind)).length;
  if (missing === 0) return 'is up to date';
  if (applied.length === 0) return 'gets its tables at the first start';
  return `gets ${counted(missing, 'migration')} at the next start, so back it up first`;
}

export function checkSqlite(dataDir: string): string {
  try {
    new Sqlite(':memory:').close();
  } catch {
    throw new UserError(`SQLite is not built for Node ${process.version}. Run: npm rebuild better-sqlite3`);
  }
  const file = join(dataDir, DATABASE_FILE);
  if (!existsSync(file)) return `SQLite. There is no ${file} yet, and the first start makes it.`;
  try {
    return inspectSqlite(file, (sqlite) => {
      if (!isSound(sqlite)) throw new UserError(`${file} is damaged. ${RESTORE}`);
      const hasHistory = sqlite.prepare("SELECT 1 FROM sqlite_master WHERE name = '_migrations'").get();
      const applied = hasHistory ? sqlite.prepare<[], Applied>(READ_HISTORY).all() : [];
      return `SQLite. ${file} is sound, and ${schemaState(file, applied, 'sqlite')}.`;
    });
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    const cure = /CORRUPT|NOTADB/.test(error.code) ? RESTORE : 'Check who owns it, and who has it open.';
    throw new UserError(`Cannot read ${file}: ${error.message}. ${cure}`);
  }
}

export async function checkPostgres(url: string): Promise<string> {
  const { openPool, placeOf } = await import('../db/postgres/connections.ts');
  const [pool, place] = [openPool(url, { max: 1, query_timeout: 10_000 }), placeOf(url)];
  try {
    const { rows } = await pool.query(`SELECT
      split_part(current_setting('server_version'), ' ', 1) AS version,
      current_setting('transaction_read_only') = 'on' AS "readOnly",
      has_database_privilege(current_database(), 'CREATE') AND has_schema_privilege(current_schema(), 'CREATE') AS owns,
      to_regclass('_migrations') IS NOT NULL AS "hasHistory"`);
    const [{ version, readOnly, owns, hasHistory }] = rows;
    if (readOnly) throw new UserError(`${place} is read-only. Name the primary in DATABASE_URL.`);
    if (!owns) throw new UserError(`This user cannot make tables in ${place}. Make it the database's owner.`);
    const applied = hasHistory ? (await pool.query<Applied>(READ_HISTORY)).rows : [];
    return `PostgreSQL ${version}. ${place} ${schemaState(place, applied, 'postgres')}.`;
  } catch (error) {
    if (error instanceof UserError) throw error;
    const { message, code } = Object(error);
    const cure = POSTGRES_CURES[code] ?? 'Check DATABASE_URL, and that PostgreSQL is running.';
    throw new UserError(`Cannot use ${place}: ${message || code}. ${cure}`);
  } finally {
    await pool.end();
  }
}
