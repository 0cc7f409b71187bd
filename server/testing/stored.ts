import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { psql } from './postgres-server.ts';

/** The PostgreSQL database that stands in for each data folder, in the `postgres` tests. */
export const postgresUrls = new Map<string, string>();

const literal = (value: unknown) =>
  value === undefined || value === null ? 'NULL' : `'${String(value).replaceAll("'", "''")}'`;

/** Runs one statement on a server's database, whichever it is, behind the server's back. Gives a SELECT's rows. */
export function runSql(dataDir: string, sql: string, ...values: unknown[]) {
  const url = postgresUrls.get(dataDir);
  const reads = /^\s*SELECT/.test(sql);
  if (url) {
    const filled = sql.replaceAll('?', () => literal(values.shift()));
    return JSON.parse(psql(url, reads ? `SELECT json_agg(t) FROM (${filled}) t` : filled).trim() || '[]');
  }
  const sqlite = new Sqlite(join(dataDir, 'counteroffer.db'));
  try {
    const statement = sqlite.prepare(sql);
    return reads ? statement.all(...values) : (statement.run(...values), []);
  } finally {
    sqlite.close();
  }
}

/** Every row of every table, as text, but for notices, which name what was deleted by its id. */
export function everythingStored(dataDir: string): string {
  const url = postgresUrls.get(dataDir);
  const tables = url
    ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'Notice'"
    : "SELECT name FROM sqlite_schema WHERE type = 'table'";
  const reads: string[] = runSql(dataDir, tables).map(
    ({ name }: { name: string }) => `SELECT * FROM "${name}"`,
  );
  // One process for all, since the server in this one stands still meanwhile.
  return url
    ? psql(url, reads.map((read) => `SELECT row_to_json(t) FROM (${read}) t;`).join(''))
    : JSON.stringify(reads.map((read) => runSql(dataDir, read)));
}

/** The files of a data folder in whose bytes this text stands. */
export const filesHolding = (dataDir: string, text: string): string[] =>
  readdirSync(dataDir).filter((file) => readFileSync(join(dataDir, file)).includes(text));
