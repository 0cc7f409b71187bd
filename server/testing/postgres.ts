import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { DATABASE_FILE } from '../db/database.ts';
import { newId } from '../ids.ts';
import { psql, withDatabase } from './postgres-server.ts';
import { postgresUrls } from './stored.ts';

/** Whether these are the `postgres` tests. */
export const ON_POSTGRES = process.env.TEST_POSTGRES_TEMPLATE !== undefined;

/** A database until the test ends: with the schema, or with nothing. */
export function scratchPostgres(template = process.env.TEST_POSTGRES_TEMPLATE): string {
  const [server, name] = [process.env.TEST_POSTGRES_URL!, `counteroffer_test_${newId()}`];
  psql(server, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  onTestFinished(() => void psql(server, `DROP DATABASE ${name} WITH (FORCE)`));
  return withDatabase(server, name);
}

/**
 * In the `postgres` tests, the URL that goes with a data folder. It starts as a copy of whatever the test has put
 * in the folder. Commands that the test runs find it in DATABASE_URL.
 */
export async function databaseUrlFor(dataDir: string): Promise<string | undefined> {
  if (!ON_POSTGRES) return undefined;
  if (!postgresUrls.has(dataDir)) {
    const url = scratchPostgres();
    postgresUrls.set(dataDir, url);
    onTestFinished(() => void delete process.env.DATABASE_URL);
    if (existsSync(join(dataDir, DATABASE_FILE)))
      await (await import('../cli/copy-to-postgres.ts')).copyInstallation(dataDir, url);
  }
  return (process.env.DATABASE_URL = postgresUrls.get(dataDir));
}
