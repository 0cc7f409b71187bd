import { hash } from 'node:crypto';
import type { Database as Sqlite } from 'better-sqlite3';
import type pg from 'pg';
import { UserError } from '../../user-error.ts';

const PAGE = 2000;

interface Column {
  name: string;
  /** PostgreSQL's name for its type. */
  type: string;
}

export interface Copied {
  table: string;
  rows: number;
}

type Row = unknown[];

/** Each table of the schema, after those that it refers to. */
function tablesOf(sqlite: Sqlite): string[] {
  const names = (sql: string, ...values: string[]) =>
    sqlite
      .prepare<string[], string>(sql)
      .pluck()
      .all(...values);
  const [entered, ordered] = [new Set<string>(), [] as string[]];
  function add(table: string): void {
    if (entered.has(table)) return;
    entered.add(table);
    names('SELECT "table" FROM pragma_foreign_key_list(?)', table).forEach(add);
    ordered.push(table);
  }
  names("SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB '[A-Z]*' ORDER BY name").forEach(
    add,
  );
  return ordered;
}

/** SQLite's own CURRENT_TIMESTAMP is in UTC, and does not say so. */
const timeOf = (value: unknown) =>
  new Date(typeof value === 'string' ? value.replace(/ ([\d:.]+)$/, 'T$1Z') : Number(value));

/** A value in the one form in which it is written, and compared, whichever database it came from. */
function plain(value: unknown, { type }: Column): string | null {
  if (value === null) return null;
  if (type === 'bool') return String(Boolean(value));
  if (type === 'timestamp') return timeOf(value).toISOString();
  return Buffer.isBuffer(value) ? `\\x${value.toString('hex')}` : String(value);
}

/** Sums up a table's rows, in any order. */
class Digest {
  rows = 0;
  sum = 0n;

  add(row: Row): void {
    this.rows++;
    this.sum += BigInt(`0x${hash('sha256', JSON.stringify(row))}`);
  }
}

const plainRow = (row: Row, columns: Column[]) => columns.map((column, at) => plain(row[at], column));
const listOf = (columns: Column[]) => columns.map(({ name }) => `"${name}"`).join(', ');

async function copyTable(sqlite: Sqlite, client: pg.ClientBase, table: string, columns: Column[]) {
  const arrays = columns.map(({ type }, at) => `$${at + 1}::${type}[]`).join(', ');
  const insert = `INSERT INTO "${table}" (${listOf(columns)}) SELECT * FROM unnest(${arrays})`;
  const digest = new Digest();
  const page: Row[] = [];
  const flush = (rows: Row[]) =>
    client.query(
      insert,
      columns.map((_, at) => rows.map((row) => row[at])),
    );
  const source = sqlite.prepare<[], Row>(`SELECT ${listOf(columns)} FROM "${table}"`);
  for (const stored of source.raw().safeIntegers().iterate()) {
    const row = plainRow(stored, columns);
    digest.add(row);
    if (page.push(row) === PAGE) await flush(page.splice(0));
  }
  await flush(page);
  return digest;
}

async function readBack(client: pg.ClientBase, table: string, columns: Column[]): Promise<Digest> {
  const digest = new Digest();
  const selected = columns.map(({ name, type }) => `"${name}"${type === 'timestamp' ? '::text' : ''}`);
  await client.query(`DECLARE copied CURSOR FOR SELECT ${selected.join(', ')} FROM "${table}"`);
  for (let more = true; more;) {
    const { rows } = await client.query<Row>({ text: `FETCH ${PAGE} FROM copied`, rowMode: 'array' });
    for (const row of rows) digest.add(plainRow(row, columns));
    more = rows.length === PAGE;
  }
  await client.query('CLOSE copied');
  return digest;
}

const COLUMNS = `SELECT attname AS "name", typname AS "type", pg_get_serial_sequence($1, attname) AS "sequence"
  FROM pg_attribute JOIN pg_type t ON t.oid = atttypid WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped`;

/** Copies every table into an empty database with the same schema, and reads each back. Call it in a transaction. */
export async function copyTables(sqlite: Sqlite, client: pg.ClientBase): Promise<Copied[]> {
  const tables = tablesOf(sqlite);
  await client.query(`LOCK ${tables.map((table) => `"${table}"`).join(', ')}`);
  for (const table of tables) {
    if ((await client.query(`SELECT FROM "${table}" LIMIT 1`)).rowCount)
      throw new UserError(
        `The PostgreSQL database is not empty: its table ${table} has rows. Name a new one.`,
      );
  }
  const copied: Copied[] = [];
  for (const table of tables) {
    const { rows: columns } = await client.query<Column & { sequence: string | null }>(COLUMNS, [
      `"${table}"`,
    ]);
    const read = await copyTable(sqlite, client, table, columns).catch((cause: Error) => {
      throw new UserError(`The table ${table} could not be copied, so nothing was: ${cause.message}.`, {
        cause,
      });
    });
    const written = await readBack(client, table, columns);
    if (read.sum !== written.sum)
      throw new UserError(`The table ${table} did not read back as it was written, so nothing was copied.`);
    for (const { name, sequence } of columns)
      if (sequence) await client.query(`SELECT setval($1, MAX("${name}")) FROM "${table}"`, [sequence]);
    await client.query(`ANALYZE "${table}"`);
    copied.push({ table, rows: written.rows });
  }
  return copied;
}
