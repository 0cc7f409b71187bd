import type { Database, Statement } from 'better-sqlite3';
import type { SerialSqlite } from './serial-sqlite.ts';

/** One SQL statement from writes.ts, with its values. */
export type Write = readonly [sql: string, ...values: (string | number | null)[]];

interface Entry {
  writes: readonly Write[];
  done: () => void;
  failed: (error: unknown) => void;
}

/** Puts everything written in one turn of the event loop into one transaction, and so one sync of the disk. */
export class GroupCommit {
  readonly #statements = new Map<string, Statement>();
  #waiting: Entry[] = [];

  constructor(private readonly database: SerialSqlite) {}

  /** Resolves once all of `writes` are on disk. If it rejects, none of them is. */
  commit(writes: readonly Write[]): Promise<void> {
    return new Promise((done, failed) => {
      if (this.#waiting.push({ writes, done, failed }) === 1) setImmediate(() => void this.flush());
    });
  }

  flush(): Promise<void> {
    return this.database.exclusively((sqlite) => this.#settle(sqlite, this.#waiting.splice(0)));
  }

  #settle(sqlite: Database, entries: Entry[]): void {
    if (entries.length === 0) return;
    try {
      this.#run(sqlite, ['BEGIN IMMEDIATE']);
      for (const { writes } of entries) for (const write of writes) this.#run(sqlite, write);
      this.#run(sqlite, ['COMMIT']);
      for (const { done } of entries) done();
    } catch (error) {
      if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
      // One entry that breaks a constraint must not take its neighbours with it.
      const onlyOneAtFault = entries.length > 1 && String(Object(error).code).startsWith('SQLITE_CONSTRAINT');
      for (const entry of entries) {
        if (onlyOneAtFault) this.#settle(sqlite, [entry]);
        else entry.failed(error);
      }
    }
  }

  #run(sqlite: Database, [sql, ...values]: Write): void {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = sqlite.prepare(sql)));
    statement.run(...values);
  }
}
