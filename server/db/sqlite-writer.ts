import type { Write, Writer } from './group-commit.ts';
import type { SerialSqlite } from './serial-sqlite.ts';

export function sqliteWriter(adapter: SerialSqlite): Writer {
  const run = ([sql, ...values]: Write) => adapter.prepared(sql).run(...values);

  return (entries) =>
    adapter.exclusively((sqlite) => {
      let index = 0;
      try {
        run(['BEGIN IMMEDIATE']);
        for (const { writes } of entries) {
          for (const write of writes) run(write);
          index++;
        }
        run(['COMMIT']);
        return undefined;
      } catch (error) {
        if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
        const brokeConstraint = String(Object(error).code).startsWith('SQLITE_CONSTRAINT');
        if (brokeConstraint && index < entries.length) return { index, error };
        throw error;
      }
    });
}
