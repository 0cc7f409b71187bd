import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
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
  /** As the file spells them. */
  headings: Record<Name, Cell>;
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
const NOT_UNICODE =
  'The file is not in UTF-8, so it was read as Western European text. If a name looks wrong, save it as "CSV UTF-8" and bring it again.';
const ZIP = '504b0304';
const OLD_OR_LOCKED_WORKBOOK = 'd0cf11e0';
/** Empty rows between the filled ones, and after them, are read up to this many for each row allowed. */
const ROOM_FOR_GAPS = 3;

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
  const byName = (cells: Cell[]) =>
    Object.fromEntries(places.map(([name, at]) => [name, cells[at] ?? ''])) as Record<Name, Cell>;
  const heading = header.cells.join();
  const filled = grid.flatMap((cells, index) =>
    index > header.at && cells.some((cell) => cell !== '') && cells.join() !== heading
      ? [{ cells, index }]
      : [],
  );
  if (filled.length > limits.rows || grid.length > most) {
    throw new UserError(
      `There are more than ${limits.rows.toLocaleString('en-US')} rows, which is the most that can be read.`,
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
    return { place, cells: byName(cells) };
  });
  return { headings: byName(header.cells), rows, notices };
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
  // Excel's plain "CSV" is in the code page of the computer that saved it, and does not say which.
  const isUnicode = isUtf8(bytes) || getBOMEncoding(bytes) !== null;
  const text = legacyHookDecode(bytes, isUnicode ? 'utf-8' : 'windows-1252').replace(FENCE, '');
  const notices = isUnicode ? [] : [NOT_UNICODE];
  if (text.trim() === '') throw new UserError('The file is empty.');
  if (text.includes('\0')) throw new UserError('This is not CSV, xlsx or JSON. Save it as "CSV UTF-8".');
  return looksLikeJson(text)
    ? { grid: readJson(text, columns), placeOf: (index) => `Entry ${index}`, notices }
    : { grid: readDelimited(text, columns, most), placeOf: (index) => `Row ${index + 1}`, notices };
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
