import type { Database, Statement } from 'better-sqlite3';
import type { Write, Writer } from './group-commit.ts';
import type { SerialSqlite } from './serial-sqlite.ts';

export function sqliteWriter(adapter: SerialSqlite): Writer {
  const statements = new Map<string, Statement>();

  function run(sqlite: Database, [sql, ...values]: Write): void {
    let statement = statements.get(sql);
    if (!statement) statements.set(sql, (statement = sqlite.prepare(sql)));
    statement.run(...values);
  }

  return (entries) =>
    adapter.exclusively((sqlite) => {
      let index = 0;
      try {
        run(sqlite, ['BEGIN IMMEDIATE']);
        for (const { writes } of entries) {
          for (const write of writes) run(sqlite, write);
          index++;
        }
        run(sqlite, ['COMMIT']);
        return undefined;
      } catch (error) {
        if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
        const brokeConstraint = String(Object(error).code).startsWith('SQLITE_CONSTRAINT');
        if (brokeConstraint && index < entries.length) return { index, error };
        throw error;
      }
    });
}
