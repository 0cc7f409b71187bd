import { UserError } from '../user-error.ts';
import { shown, type Cell, type Grid } from './grid.ts';
import { SIGN } from './numbers.ts';

export interface Column {
  required?: boolean;
  /** Other headings that mean the same. The column's own name outranks them, and earlier ones outrank later. */
  aliases?: string[];
}

export type Columns<Name extends string = string> = Record<Name, Column>;

/** Title rows may push the header this far down. */
export const HEADER_ROWS = 50;

const CODE = Intl.supportedValuesOf('currency').join('|');
const CURRENCY = new RegExp(
  String.raw`[([]\s*(${SIGN}|${CODE})\s*[)\]]|[ _](\p{Sc}|usd|eur|gbp|(?<=(?:price|floor).)(?!all|top)(?:${CODE}))$`,
  'iu',
);

/** The sign or code in a heading such as "Price (EUR)". */
export const headingCurrency = (heading: Cell): string | undefined =>
  CURRENCY.exec(String(heading))?.slice(1).find(Boolean);

/** "Unit Price (USD)", "unit_price" and "UNITPRICE" are one heading. */
export const headingKey = (heading: Cell): string =>
  String(heading)
    .toLowerCase()
    .replace(CURRENCY, '')
    .replace(/[([]\s*(?:optional|required)\s*[)\]]|[^\p{L}\p{N}%]/gu, '');

function placesOf(keys: string[], name: string, { aliases = [] }: Column): number[] {
  const key = [name, ...aliases].map(headingKey).find((wanted) => keys.includes(wanted));
  return keys.flatMap((other, place) => (other === key ? [place] : []));
}

export interface Header {
  /** Its index in the grid. */
  at: number;
  cells: Cell[];
  missing: string[];
}

/** The first row that names the most of the required columns. */
export function findHeader(grid: Grid, columns: Columns): Header {
  const required = Object.entries(columns).filter(([, column]) => column.required);
  const candidates = grid.slice(0, HEADER_ROWS).map((cells, at) => {
    const keys = cells.map(headingKey);
    const missing = required.filter(([name, column]) => placesOf(keys, name, column).length === 0);
    return { at, cells, missing: missing.map(([name]) => name) };
  });
  const none = { at: 0, cells: [], missing: required.map(([name]) => name) };
  return candidates.sort(byFit)[0] ?? none;
}

export const byFit = (one: Header, other: Header): number => one.missing.length - other.missing.length;

/** Where each column stands, or -1 for an optional one that is absent. */
export function locateColumns({ cells, missing }: Header, columns: Columns): [name: string, place: number][] {
  if (missing.length > 0) {
    const found = cells.filter(Boolean).slice(0, 12).map(shown).join(', ');
    const wanted = missing.map((name) => `"${name.replaceAll('"', '')}"`).join(', ');
    const fix = `Add or rename ${missing.length > 1 ? 'columns, so that they are' : 'a column, so that it is'} headed ${wanted}.`;
    throw new UserError(
      `There is no column for ${missing.join(', ')}. ${found && `The header has ${found}. `}${fix}`,
    );
  }
  const keys = cells.map(headingKey);
  return Object.entries(columns).map(([name, column]) => {
    const [place = -1, again] = placesOf(keys, name, column);
    if (again === undefined) return [name, place];
    throw new UserError(`Columns ${place + 1} and ${again + 1} both give the ${name}. Remove or rename one.`);
  });
}
