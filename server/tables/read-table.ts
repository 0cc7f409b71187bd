import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { UserError } from '../user-error.ts';
import { readDelimited } from './delimited.ts';
import type { Cell, Grid } from './grid.ts';
import { byFit, findHeader, HEADER_ROWS, locateColumns, type Columns } from './header.ts';
import { looksLikeJson, readJson } from './json.ts';
import { readWorkbook } from './workbook.ts';

export interface TableLimits {
  bytes: number;
  rows: number;
}

export interface Row<Name extends string> {
  /** Where a person finds it: "Row 7", or "Entry 3" in JSON. */
  place: string;
  cells: Record<Name, Cell>;
}

export interface Table<Name extends string> {
  rows: Row<Name>[];
  /** What was left unread, for whoever brought the file. */
  notices: string[];
}

interface Source {
  grid: Grid;
  placeOf: (index: number) => string;
  notices: string[];
}

/** Around a table that was pasted from a chat. */
const FENCE = /^```\w*$/gm;
const ZIP = '504b0304';
const OLD_OR_LOCKED_WORKBOOK = 'd0cf11e0';
/** Empty rows between the filled ones, and after them, are read up to this many for each row allowed. */
const ROOM_FOR_GAPS = 3;

const count = (number: number) => number.toLocaleString('en-US');

/** Reads CSV, xlsx or JSON, told apart by content. Throws UserError with the cause and the fix. */
export async function readTable<Name extends string>(
  bytes: Buffer,
  columns: Columns<Name>,
  limits: TableLimits,
): Promise<Table<Name>> {
  if (bytes.length > limits.bytes) throw tooManyBytes(limits);
  const most = limits.rows * ROOM_FOR_GAPS + HEADER_ROWS;
  const { grid, placeOf, notices } = await sourceOf(bytes, columns, limits.bytes, most + 1);
  const header = findHeader(grid, columns);
  const places = locateColumns(header, columns);
  const heading = header.cells.join();
  const filled = grid.flatMap((cells, index) =>
    index > header.at && cells.some((cell) => cell !== '') && cells.join() !== heading
      ? [{ cells, index }]
      : [],
  );
  if (filled.length > limits.rows || grid.length > most) {
    throw new UserError(
      `There are more than ${count(limits.rows)} rows, which is the most that can be read.`,
    );
  }

  // A separator may end every row. Where it ends only some, it has split one of their cells.
  const width = filled.reduce((least, { cells }) => Math.min(least, cells.length), Infinity);
  const rows = filled.map(({ cells, index }) => {
    const place = placeOf(index);
    const extra = cells.slice(header.cells.length);
    if (extra.some((cell) => cell !== '') || (extra.length > 0 && cells.length > width)) {
      throw new UserError(
        `${place} has ${cells.length} cells, and the header has ${header.cells.length}. Put quotation marks around a value that holds the separator, as in "1,299.00".`,
      );
    }
    const named = places.map(([name, at]) => [name, cells[at] ?? '']);
    return { place, cells: Object.fromEntries(named) as Row<Name>['cells'] };
  });
  return { rows, notices };
}

export const tooManyBytes = ({ bytes }: TableLimits): UserError =>
  new UserError(`The file is larger than ${bytes / 2 ** 20} MB, which is the most that can be read.`);

async function sourceOf(bytes: Buffer, columns: Columns, maxBytes: number, most: number): Promise<Source> {
  const magic = bytes.toString('hex', 0, 4);
  if (magic === ZIP) return sheetOf(bytes, columns, maxBytes);
  if (magic === OLD_OR_LOCKED_WORKBOOK) {
    throw new UserError(
      'This is an old .xls workbook, or one with a password. Save it as plain xlsx or CSV.',
    );
  }
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252').replace(FENCE, '');
  if (text.trim() === '') throw new UserError('The file is empty.');
  if (text.includes('\0')) throw new UserError('This is not CSV, xlsx or JSON. Save it as "CSV UTF-8".');
  return looksLikeJson(text)
    ? { grid: readJson(text, columns), placeOf: (index) => `Entry ${index}`, notices: [] }
    : { grid: readDelimited(text, columns, most), placeOf: (index) => `Row ${index + 1}`, notices: [] };
}

/** The first sheet that has the wanted columns. */
async function sheetOf(bytes: Buffer, columns: Columns, maxBytes: number): Promise<Source> {
  const sheets = await readWorkbook(bytes, maxBytes);
  const [best, next] = sheets.map((sheet) => ({ ...sheet, ...findHeader(sheet.grid, columns) })).sort(byFit);
  if (!best) throw new UserError('The workbook has no sheet.');
  const where = next ? ` of the sheet "${best.name}"` : '';
  return {
    grid: best.grid,
    placeOf: (index) => `Row ${index + 1}${where}`,
    notices:
      next?.missing.length === 0 ? [`Only the sheet "${best.name}" was read, and not "${next.name}".`] : [],
  };
}
