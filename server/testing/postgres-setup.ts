import { Jobs } from '../cluster/postgres/jobs.ts';
import { openPool } from '../db/postgres/connections.ts';
import { migrate } from '../db/postgres/database.ts';
import { psql, startPostgres, withDatabase } from './postgres-server.ts';

/** Runs before the `postgres` tests: makes the database that each of them copies, on TEST_POSTGRES_URL or a server of its own. */
export default async function setUp() {
  const own = process.env.TEST_POSTGRES_URL ? undefined : await startPostgres();
  const url = own?.url ?? process.env.TEST_POSTGRES_URL!;
  const name = `counteroffer_template_${process.pid}`;
  const tearDown = () => (own ? own.stop() : void psql(url, `DROP DATABASE ${name} WITH (FORCE)`));
  try {
    psql(url, `CREATE DATABASE ${name}`);
    await migrate(withDatabase(url, name));
    const pool = openPool(withDatabase(url, name), {});
    const jobs = new Jobs(pool, console);
    await jobs.open();
    await jobs.close();
    await pool.end();
  } catch (error) {
    tearDown();
    throw error;
  }
  Object.assign(process.env, { TEST_POSTGRES_URL: url, TEST_POSTGRES_TEMPLATE: name });
  return tearDown;
}
