import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { PACKAGE_ROOT } from '../package-root.ts';
import { UserError } from '../user-error.ts';

export const MIGRATIONS_DIR = join(PACKAGE_ROOT, 'prisma', 'migrations');

interface Migration {
  name: string;
  sql: string;
}

export const readMigrations = (): Migration[] =>
  readdirSync(MIGRATIONS_DIR, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(MIGRATIONS_DIR, name, 'migration.sql'), 'utf8') }));

// Git may check the same file out with either line ending.
const checksum = (sql: string) => createHash('sha256').update(sql.replaceAll('\r\n', '\n')).digest('hex');

/** Applies the migrations that the database lacks: all of them, or none. */
export function migrate(sqlite: Database, migrations = readMigrations()): void {
  // Prisma's SQL rebuilds a table by dropping it, which must not cascade. The pragma is ignored inside a transaction.
  sqlite.pragma('foreign_keys = OFF');
  sqlite
    .transaction(() => {
      sqlite.exec('CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)');
      const applied = new Map(
        sqlite.prepare<[], [string, string]>('SELECT name, checksum FROM _migrations').raw().all(),
      );
      for (const [name, sum] of applied) {
        const known = migrations.find((migration) => migration.name === name);
        if (!known)
          throw new UserError(`${sqlite.name} was written by a newer Counteroffer. Upgrade to open it.`);
        if (checksum(known.sql) !== sum)
          throw new UserError(`Migration ${name} has changed since it was applied.`);
      }
      for (const { name, sql } of migrations.filter((migration) => !applied.has(migration.name))) {
        sqlite.exec(sql);
        if (sqlite.prepare('PRAGMA foreign_key_check').get())
          throw new Error(`Migration ${name} broke a foreign key.`);
        sqlite.prepare('INSERT INTO _migrations VALUES (?, ?)').run(name, checksum(sql));
      }
    })
    .immediate();
  sqlite.pragma('foreign_keys = ON');
}
