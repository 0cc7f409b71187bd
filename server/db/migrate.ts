import type { Database } from 'better-sqlite3';
import { CREATE_HISTORY, missingFrom, READ_HISTORY, readMigrations, type Applied } from './migrations.ts';

/** Applies the migrations that a SQLite database lacks: all of them, or none. */
export function migrate(sqlite: Database, migrations = readMigrations('sqlite')): void {
  // Prisma's SQL rebuilds a table by dropping it, which must not cascade. The pragma is ignored inside a transaction.
  sqlite.pragma('foreign_keys = OFF');
  sqlite
    .transaction(() => {
      sqlite.exec(CREATE_HISTORY);
      const applied = sqlite.prepare<[], Applied>(READ_HISTORY).all();
      for (const { name, sql, checksum } of missingFrom(sqlite.name, applied, migrations)) {
        sqlite.exec(sql);
        if (sqlite.prepare('PRAGMA foreign_key_check').get())
          throw new Error(`Migration ${name} broke a foreign key.`);
        sqlite.prepare('INSERT INTO _migrations VALUES (?, ?)').run(name, checksum);
      }
    })
    .immediate();
  sqlite.pragma('foreign_keys = ON');
}
