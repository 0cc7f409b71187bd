import { PrismaPg } from '@prisma/adapter-pg';
import { PrismaClient } from '../../generated/postgres/client.ts';
import { UserError } from '../../user-error.ts';
import type { Database } from '../database.ts';
import { GroupCommit } from '../group-commit.ts';
import { CREATE_HISTORY, missingFrom, READ_HISTORY, readMigrations, type Applied } from '../migrations.ts';
import { inTransaction, numbered, openPool, placeOf } from './connections.ts';
import { postgresLocks } from './locks.ts';
import { postgresWriter } from './writer.ts';

/** Applies the missing migrations, all or none. Processes that start together take turns. */
export async function migrate(url: string): Promise<void> {
  const pool = openPool(url, { max: 1 });
  try {
    await inTransaction(pool, async (client) => {
      await client.query("SELECT pg_advisory_xact_lock(hashtext('counteroffer'), hashtext('migrations'))");
      await client.query(CREATE_HISTORY);
      const applied = (await client.query<Applied>(READ_HISTORY)).rows;
      for (const { name, sql, checksum } of missingFrom(placeOf(url), applied, readMigrations('postgres'))) {
        await client.query(sql);
        await client.query('INSERT INTO _migrations VALUES ($1, $2)', [name, checksum]);
      }
    });
  } catch (error) {
    if (error instanceof UserError) throw error;
    const why = Object(error).message || Object(error).code;
    throw new UserError(`Cannot use the PostgreSQL database ${placeOf(url)}: ${why}.`, { cause: error });
  } finally {
    await pool.end();
  }
}

export async function openPostgres(url: string): Promise<Database> {
  await migrate(url);
  // A crowd that takes turns at one row queues for these connections too.
  const pool = openPool(url, { max: 10, connectionTimeoutMillis: 60_000, query_timeout: 60_000 });
  // Both clients come from one schema, so the code is written against one's types.
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool) }) as unknown as Database['prisma'];
  const writer = postgresWriter(url);
  const group = new GroupCommit(writer.write);
  const locks = postgresLocks(url);
  return {
    prisma,
    postgres: { url },
    commit: (writes) => group.commit(writes),
    query: async (sql, ...values) => (await pool.query(numbered(sql), values)).rows,
    exclusively: locks.exclusively,
    async close() {
      await locks.close();
      await group.flush();
      await prisma.$disconnect();
      await Promise.all([writer.close(), pool.end()]);
    },
  };
}
