import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../package-root.ts';
import { UserError } from '../user-error.ts';

export const MIGRATIONS_DIR = join(PACKAGE_ROOT, 'prisma', 'migrations');
export const SQL_FILES = { sqlite: 'migration.sql', postgres: 'postgres.sql' };

export const CREATE_HISTORY =
  'CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)';
export const READ_HISTORY = 'SELECT name, checksum FROM _migrations';

export interface Migration {
  name: string;
  sql: string;
}

export interface Applied {
  name: string;
  checksum: string;
}

/** In order. A migration may concern only one of the databases. */
export const readMigrations = (database: keyof typeof SQL_FILES): Migration[] =>
  readdirSync(MIGRATIONS_DIR)
    .sort()
    .flatMap((name) => {
      const file = join(MIGRATIONS_DIR, name, SQL_FILES[database]);
      return existsSync(file) ? [{ name, sql: readFileSync(file, 'utf8') }] : [];
    });

// Git may check the same file out with either line ending.
const checksumOf = (sql: string) => createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex');

/** The migrations that a database lacks. Throws if it has one that this build does not know. */
export function missingFrom(database: string, applied: Applied[], migrations: Migration[]) {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new UserError(`${database} was written by a newer Counteroffer. Upgrade to open it.`);
    if (checksumOf(known.sql) !== checksum)
      throw new UserError(`Migration ${name} has changed since it was applied.`);
  }
  return migrations
    .filter(({ name }) => !applied.some((done) => done.name === name))
    .map((migration) => ({ ...migration, checksum: checksumOf(migration.sql) }));
}
