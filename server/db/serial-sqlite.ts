import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import type { Database, Statement } from 'better-sqlite3';
import pLimit from 'p-limit';

type Adapter = Awaited<ReturnType<PrismaBetterSqlite3['connect']>>;

/**
 * Prisma's adapter has one connection, and lets other queries run inside whichever transaction is open on it.
 * A rollback then undoes writes that were already acknowledged. Here everything takes its turn instead.
 */
export class SerialSqlite extends PrismaBetterSqlite3 {
  readonly #inTurn = pLimit(1);
  readonly #statements = new Map<string, Statement>();
  #connection: Database | undefined;

  /** Runs `work` on the connection itself, outside any of Prisma's transactions. */
  exclusively<T>(work: (sqlite: Database) => T): Promise<T> {
    return this.#inTurn(() => work(this.#connected()));
  }

  /** To be run only within `exclusively`. */
  prepared(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#connected().prepare(sql)));
    return statement;
  }

  #connected(): Database {
    if (!this.#connection) throw new Error('The database is not connected.');
    return this.#connection;
  }

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    // A private field: the tests beside this file must pass after every Prisma upgrade.
    const sqlite = (adapter as unknown as { client: Database }).client;
    sqlite.pragma('journal_mode = WAL');
    sqlite.pragma('synchronous = FULL');
    sqlite.pragma('secure_delete = ON');
    // Only a backstop: sqlite-writer.ts checkpoints sooner, and between commits.
    sqlite.pragma('wal_autocheckpoint = 8000');
    this.#connection = sqlite;

    const query = adapter.queryRaw.bind(adapter);
    const execute = adapter.executeRaw.bind(adapter);
    const begin = adapter.startTransaction.bind(adapter);
    adapter.queryRaw = (statement) => this.#inTurn(query, statement);
    adapter.executeRaw = (statement) => this.#inTurn(execute, statement);
    adapter.startTransaction = (isolation) =>
      new Promise((started, failed) => {
        this.#inTurn(async () => {
          const transaction = await begin(isolation);
          await new Promise<void>((ended) => {
            for (const ending of ['commit', 'rollback'] as const) {
              const end = transaction[ending].bind(transaction);
              transaction[ending] = () => end().finally(ended);
            }
            started(transaction);
          });
          // A COMMIT that fails leaves the transaction open.
          if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
        }).catch(failed);
      });
    return adapter;
  }
}
