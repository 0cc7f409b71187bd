import { stringify } from 'csv-stringify/sync';
import { giveWay } from '../../giving-way.ts';
import type { Version } from '../studies.ts';

type Cell = string | number | boolean | Date | null | undefined;

export interface About {
  /** Only `text` holds what a person or a model wrote. The server makes or checks every other string. */
  type: 'id' | 'category' | 'text' | 'json' | 'number' | 'boolean' | 'time';
  meaning: string;
  unit?: string;
  values?: readonly string[];
}

/** A column cannot be written without being described, and the codebook is made of the descriptions. */
export type Columns<Row> = Record<string, About & { of: (row: Row) => Cell }>;

export interface Table {
  name: string;
  meaning: string;
  columns: Record<string, About>;
  csv(): AsyncIterable<string>;
}

type Getter<Row> = (row: Row) => Cell;

const plain =
  (type: About['type']) =>
  <Row>(meaning: string, of: Getter<Row>) => ({ type, meaning, of });

export const id = plain('id');
export const text = plain('text');
export const json = plain('json');
export const flag = plain('boolean');
export const time = <Row>(meaning: string, of: Getter<Row>) => ({
  ...plain('time')(meaning, of),
  unit: 'UTC',
});
export const number = <Row>(unit: string, meaning: string, of: Getter<Row>) => ({
  ...plain('number')(meaning, of),
  unit,
});
export const category = <Row>(values: readonly string[], meaning: string, of: Getter<Row>) => ({
  ...plain('category')(meaning, of),
  values,
});

export const STAMP: Columns<{ version?: Version }> = {
  design_version: number(
    '',
    'The version that this row was gathered under. 0 in a pilot.',
    (row) => row.version?.number,
  ),
  design_hash: id("The SHA-256 of that version's frozen.json.", (row) => row.version?.hash),
};

/** What a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const MISREAD = /^(?:\P{L}|(?:true|false)\s*$|[a-z]{3,9}[ ./-]?\d[\d ,./-]*$)/iu;

/**
 * An apostrophe keeps such text as text. Text that begins with one gets another, so dropping the first always restores
 * it, which the CSV library's own guard does not allow. No R string can hold a NUL.
 */
export const asText = (value: string): string =>
  (MISREAD.test(value) ? `'${value}` : value).replaceAll('\0', '\ufffd');

const CAST = {
  boolean: (value: boolean) => String(value),
  date: (value: Date) => value.toISOString(),
};

/** The most that is written before the server does other work. */
const ROWS_AT_ONCE = 10;

const lines = (rows: Cell[][]): string => stringify(rows, { cast: CAST, quoted_match: /[\r;\t]/ });

export function table<Row>(
  name: string,
  meaning: string,
  pages: () => AsyncIterable<Row[]> | Iterable<Row[]>,
  columns: Columns<NoInfer<Row>>,
): Table {
  const all = Object.values(columns);
  const cellsOf = (row: Row) =>
    all.map(({ type, of }) => {
      const value = of(row);
      return type === 'text' && typeof value === 'string' ? asText(value) : value;
    });
  return {
    name,
    meaning,
    columns,
    async *csv() {
      // The mark tells a spreadsheet that the file is UTF-8.
      yield `\ufeff${lines([Object.keys(columns)])}`;
      for await (const rows of pages())
        for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
          await giveWay();
          yield lines(rows.slice(from, from + ROWS_AT_ONCE).map(cellsOf));
        }
    },
  };
}

export function codebookOf(tables: Table[]): Table {
  const rows = () => [
    [...tables, codebook].flatMap(({ name, columns }) =>
      Object.entries(columns).map(([column, about]) => ({ name, column, ...about })),
    ),
  ];
  const codebook: Table = table<About & { name: string; column: string }>(
    'codebook',
    'One row for each column of each table.',
    rows,
    {
      table: id('The file, without ".csv".', (row) => row.name),
      column: id("The column's name.", (row) => row.column),
      type: category(
        ['id', 'category', 'text', 'json', 'number', 'boolean', 'time'],
        'A text cell that begins with an apostrophe had it added, to keep it text in a spreadsheet.',
        (row) => row.type,
      ),
      unit: text('Of a number or a time.', (row) => row.unit),
      values: text('Of a category, with " | " between them.', (row) => row.values?.join(' | ')),
      meaning: text('What it holds. A blank cell is a missing value.', (row) => row.meaning),
    },
  );
  return codebook;
}
