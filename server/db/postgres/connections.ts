import pg from 'pg';

const CONNECT_MS = 10_000;

/** A connection that breaks fails its queries. Its `error` event says the same, and unheard would end the process. */
export const ignoreError = (): void => {};

export const settingsFor = (url: string): pg.ClientConfig => ({
  connectionString: url,
  connectionTimeoutMillis: CONNECT_MS,
  keepAlive: true,
  keepAliveInitialDelayMillis: 5000,
  application_name: 'counteroffer',
  // Prisma's times have no zone.
  options: '-c TimeZone=UTC',
});

/** It connects when it is asked something, and so comes back by itself. */
export const openPool = (url: string, settings: pg.PoolConfig): pg.Pool =>
  new pg.Pool({ ...settingsFor(url), ...settings })
    .on('error', ignoreError)
    .on('connect', (client) => client.on('error', ignoreError));

/** For what belongs to a session, such as a lock: one connection, which stays open. */
export const openSession = (url: string, settings: pg.PoolConfig = {}): pg.Pool =>
  openPool(url, { max: 1, idleTimeoutMillis: 0, query_timeout: 15_000, ...settings });

/** Runs `work` in a transaction. */
export async function inTransaction<T>(
  pool: pg.Pool,
  work: (client: pg.ClientBase) => Promise<T>,
  begin = 'BEGIN',
): Promise<T> {
  const client = await pool.connect();
  try {
    await client.query(begin);
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back.
    client.release(true);
    throw error;
  }
}

/** Turns each `?` into `$1`, `$2`… */
export function numbered(sql: string): string {
  let count = 0;
  return sql.replace(/'[^']*'|\?/g, (found) => (found === '?' ? `$${++count}` : found));
}

/** Where the database is, without its password. */
export function placeOf(url: string): string {
  const { host, port, database } = new pg.Client(url);
  return `${host}:${port}/${database}`;
}
