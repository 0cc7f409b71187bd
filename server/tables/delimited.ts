import { CsvError, parse, type Options } from 'csv-parse/sync';
import { UserError } from '../user-error.ts';
import { toCell, type Grid } from './grid.ts';
import { byFit, findHeader, HEADER_ROWS, type Columns } from './header.ts';

const SEPARATORS = [',', ';', '\t', '|', ':'];
/** Excel's way to name the separator. It is not one of the sheet's rows. */
const SEPARATOR_LINE = /^"?sep=(.)"?[,;]*(?:\r\n?|\n)/i;

const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** Reads at most `most` rows. The separator is the one that shows the wanted columns, in the widest header. */
export function readDelimited(text: string, columns: Columns, most: number): Grid {
  const [line = '', named] = SEPARATOR_LINE.exec(text) ?? [];
  const body = Buffer.from(text.slice(line.length));
  const rows = (delimiter: string, options: Options): Grid =>
    parse(body, { ...LENIENT, delimiter, ...options }).map((cells) => cells.map(toCell));
  const top = { to: HEADER_ROWS, skip_records_with_error: true };
  const [best] = (named ? [named] : SEPARATORS)
    .map((separator) => ({ separator, ...findHeader(rows(separator, top), columns) }))
    .sort((one, other) => byFit(one, other) || other.cells.length - one.cells.length);
  try {
    return rows(best?.separator ?? ',', { to: most });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UserError(
      `Row ${Number(error.records) + 1} has a quotation mark that is never closed. Close it, or write it twice ("") inside a quoted cell.`,
    );
  }
}
