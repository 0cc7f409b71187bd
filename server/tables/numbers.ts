import { conventionsOf } from '../../shared/price/currency.ts';
import { UserError } from '../user-error.ts';
import { shown, type Cell } from './grid.ts';

type Mark = '.' | ',';

/** A currency's sign, with any letters that belong to it. */
export const SIGN = String.raw`(?:US|CA?|AU?|NZ|HK|MX|NT|CN|JP|R)?\p{Sc}|[円元원]|kr\.?|zł|Kč|Ft|Rp`;
const CURRENCY = [SIGN, ...Intl.supportedValuesOf('currency')].join('|');
/** These count as currencies only as their own users write them: in any other case, they are words or units. */
const WORD = /^(?:ft|all|bob|cup|gel|mad|mop|pen|rub|sos|top|try)$/i;
/** A leading apostrophe is how a spreadsheet keeps digits as text, and "25,-" is 25. */
const NUMBER = new RegExp(
  String.raw`^'?\+?(?:(${CURRENCY}) ?)?([.,]?\d(?:[\d.,'’ ]*\d)?)(?:[.,][-–]*)?(e[+-]?\d+)?(?: ?(${CURRENCY}))?$`,
  'iu',
);
const GROUPED = /^(?:\d*|[1-9]\d{0,2}(?:\D\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})$/;
const EITHER_WAY = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** Binary arithmetic leaves its error beyond this many decimals: 19.990000000000002. */
const EXACT_DECIMALS = 10;

function partsOf(cell: Cell) {
  const [, before, digits, exponent = '', after] =
    (typeof cell === 'string' && NUMBER.exec(cell.normalize('NFKC'))) || [];
  const currency = before ?? after;
  const isWord = currency && WORD.test(currency) && !/^(?:Ft|[A-Z]{3})$/.test(currency);
  return digits === undefined || isWord ? undefined : { digits, exponent, currency };
}

/** The sign or code beside a number. */
export const currencyOf = (cell: Cell): string | undefined => partsOf(cell)?.currency;

/** The decimal mark that these digits show by themselves. */
function markIn(digits: string): Mark | undefined {
  const marks: string[] = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1) as Mark | undefined;
  if (!last || EITHER_WAY.test(digits)) return undefined;
  if (marks.indexOf(last) === marks.length - 1) return last;
  return last === '.' ? ',' : '.';
}

/** Reads the numbers of one file. "1,299" is read by the way that the others are written, and never guessed. */
export class NumberReader {
  readonly #mark: Mark | undefined;

  /** What sets off thousands in the file's currency, if that has no cents to mistake them for. */
  readonly #group: string | undefined;

  constructor(cells: Iterable<Cell>, currency?: string) {
    const { stepCents, group } = conventionsOf(currency);
    this.#group = stepCents > 1 ? group : undefined;
    const marks = new Set<Mark | undefined>();
    for (const cell of cells) marks.add(markIn(partsOf(cell)?.digits ?? ''));
    marks.delete(undefined);
    this.#mark = marks.size === 1 ? [...marks][0] : undefined;
  }

  /** `what` begins an error: "Row 4: the price". */
  cents(cell: Cell, what: string): number {
    const value = this.#read(cell, what, false);
    const cents = Math.round(value * 100);
    const noise = Math.max(10 ** -EXACT_DECIMALS, value * Number.EPSILON * 4);
    if (Math.abs(value - cents / 100) <= noise) return cents;
    throw new UserError(`${what} ${shown(cell)} is finer than a cent. Write it with at most two decimals.`);
  }

  whole(cell: Cell, what: string): number {
    const value = this.#read(cell, what, true);
    if (Number.isSafeInteger(value)) return value;
    throw new UserError(`${what} ${shown(cell)} is not a whole number.`);
  }

  #read(cell: Cell, what: string, isCount: boolean): number {
    const problem = (why: string) => new UserError(`${what} ${shown(cell)} ${why}`);
    if (/^\D*[-−(]\D*\d/.test(String(cell))) throw problem('is below zero.');
    if (typeof cell === 'number') return cell;
    const notANumber = () => problem(`is not a number. Write it like ${isCount ? '12' : '1299.50'}.`);
    const parts = partsOf(cell);
    if (!parts) throw notANumber();

    const { digits, exponent } = parts;
    let mark = markIn(digits) ?? this.#mark;
    if (EITHER_WAY.test(digits)) {
      const written = digits.includes('.') ? '.' : ',';
      if (exponent) mark = written;
      // Nobody counts in thousandths, and dollars are written with a decimal point.
      else if (!mark && (isCount || written === this.#group)) mark = written === '.' ? ',' : '.';
      else if (!mark && /^(?:\$|US\$|USD)$/i.test(parts.currency ?? '')) mark = '.';
      else if (!mark) {
        throw problem(
          `could have thousands, or decimals finer than a cent. Write ${digits.replace(written, '')} for thousands, or use two decimals.`,
        );
      }
    }
    const [whole = '', fraction = '0', more] = digits.split(mark ?? '.');
    if (!GROUPED.test(whole) || !/^\d+$/.test(fraction) || more !== undefined) throw notANumber();
    return Number(`${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
  }
}
