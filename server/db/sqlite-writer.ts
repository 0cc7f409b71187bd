import type { Write, Writer } from './group-commit.ts';
import type { SerialSqlite } from './serial-sqlite.ts';

/**
 * A checkpoint holds up every move, for as long as it has pages to copy. Counting commits, and not pages, keeps it
 * to a few milliseconds at a human pace, and keeps it rare in a burst, whose commits share their pages.
 */
const COMMITS_PER_CHECKPOINT = 50;

export function sqliteWriter(adapter: SerialSqlite): Writer {
  const run = ([sql, ...values]: Write) => adapter.prepared(sql).run(...values);
  // One that fails loses nothing: the pages stay in the log.
  const checkpoint = () => adapter.exclusively(() => run(['PRAGMA wal_checkpoint(PASSIVE)'])).catch(() => {});
  let commits = 0;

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
        // After this commit's moves have been acknowledged.
        if (++commits % COMMITS_PER_CHECKPOINT === 0) setImmediate(checkpoint);
        return undefined;
      } catch (error) {
        if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
        const brokeConstraint = String(Object(error).code).startsWith('SQLITE_CONSTRAINT');
        if (brokeConstraint && index < entries.length) return { index, error };
        throw error;
      }
    });
}
