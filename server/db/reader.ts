import Sqlite from 'better-sqlite3';

export type Query = <Row>(sql: string, ...values: (string | number)[]) => Promise<Row[]>;

/** A connection for long reads in a worker thread, which has no use for Prisma. */
export interface Reader {
  /** Every query of `read` sees the database as it was at one moment. */
  snapshot<T>(read: (query: Query) => Promise<T>): Promise<T>;
  close(): unknown;
}

/** PostgreSQL's URL or, with none, SQLite's file. */
export interface Location {
  url: string | undefined;
  file: string;
}

export const openReader = async ({ url, file }: Location): Promise<Reader> =>
  url ? postgresReader(url) : sqliteReader(file);

function sqliteReader(file: string): Reader {
  const sqlite = new Sqlite(file, { readonly: true });
  const query: Query = async (sql, ...values) => sqlite.prepare(sql).all(...values) as never;
  return {
    snapshot(read) {
      sqlite.exec('BEGIN');
      return read(query).finally(() => sqlite.exec('COMMIT'));
    },
    close: () => sqlite.close(),
  };
}

async function postgresReader(url: string): Promise<Reader> {
  const { inTransaction, numbered, openPool } = await import('./postgres/connections.ts');
  const pool = openPool(url, { max: 1 });
  return {
    snapshot: (read) =>
      inTransaction(
        pool,
        (client) => read(async (sql, ...values) => (await client.query(numbered(sql), values)).rows),
        'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY',
      ),
    close: () => pool.end(),
  };
}
