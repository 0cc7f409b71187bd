import { isMarkOf } from '../../shared/price/currency.ts';
import { MAX_CENTS, smallestStep } from '../../shared/price/money.ts';
import type { Written } from '../../shared/protocol/scenario-file.ts';
import type { Figure } from '../../shared/protocol/terms.ts';
import { shown, toCell } from '../tables/grid.ts';
import { currencyOf, NumberReader } from '../tables/numbers.ts';
import { UserError } from '../user-error.ts';
import { Mistake, type Path } from './mistake.ts';

const BETWEEN = /\s+to\s+|\s*\.\.\s*|(?<=[\d\p{Sc}])\s?[-–—]\s?(?=[-−\d\p{Sc}])/iu;
const MINUS = /^[-−–]\s*/;

/** Reads a scenario's sums and numbers in the conventions of its locale and currency. */
export class Figures {
  readonly #numbers: NumberReader;
  readonly #ownSigns: string[];
  readonly #digits: string[];

  constructor(
    locale = 'en-US',
    private readonly currency = 'USD',
  ) {
    this.#numbers = new NumberReader([(1.5).toLocaleString(locale, { numberingSystem: 'latn' })]);
    this.#digits = [...(9876543210).toLocaleString(locale, { useGrouping: false })].toReversed();
    const signIn = (language: string, currencyDisplay: 'symbol' | 'narrowSymbol') =>
      new Intl.NumberFormat(language, { style: 'currency', currency, currencyDisplay })
        .formatToParts(1)
        .flatMap(({ type, value }) => (type === 'currency' ? String(toCell(value)).normalize('NFKC') : []));
    this.#ownSigns = [
      currency,
      ...signIn('en-CA', 'symbol'),
      ...signIn(locale, 'symbol'),
      ...signIn(locale, 'narrowSymbol'),
    ].toSorted((one, other) => other.length - one.length);
  }

  /** A sum or a range, of either sign. */
  figure(written: Written, path: Path): Figure {
    const [first = '', second, more] = String(written).split(BETWEEN);
    if (more !== undefined) throw new Mistake(path, 'must be one sum, or a range such as "400 to 500"');
    if (second === undefined) return this.#cents(first, path);
    const ends = [this.#cents(first, path), this.#cents(second, path)];
    return [Math.min(...ends), Math.max(...ends)];
  }

  price(written: Written, path: Path): number {
    const cents = this.#cents(written, path);
    if (cents <= 0) throw new Mistake(path, 'must be more than zero');
    return cents;
  }

  /** For a limit or a price. A term's worth for each unit may be finer. */
  payable<Sum extends Figure>(sum: Sum, path: Path): Sum {
    if ([sum].flat().every((cents) => cents % smallestStep(this.currency) === 0)) return sum;
    throw new Mistake(path, `must be whole, as ${this.currency} has no cents`);
  }

  number(written: Written, path: Path): number {
    return this.#cents(written, path) / 100;
  }

  #cents(written: Written, path: Path): number {
    const plain = [...String(toCell(written)).normalize('NFKC')]
      .map((sign) => (this.#digits.includes(sign) ? this.#digits.indexOf(sign) : sign))
      .join('')
      .replaceAll('٬', ' ')
      .replaceAll('٫', '.');
    const bare = this.#ownSigns.reduce((text, sign) => text.replace(sign, ''), plain).trim();
    const digits = bare.replace(MINUS, '');
    const mark = currencyOf(digits);
    if (/\p{Sc}|[A-Z]{3}/u.test(bare) || (mark && !isMarkOf(mark, this.currency)))
      throw new Mistake(path, `is ${shown(written)}, but the scenario's currency is ${this.currency}`);
    const cents = this.#read(digits, path);
    if (/^\D*[1-9]\d{0,2}[.,]\d{3}\D*$/.test(digits) && cents < 100_000) {
      const whole = digits.replace(/[.,]/, '');
      throw new Mistake(path, `is ${shown(written)}. Write ${whole} for thousands, or at most two decimals`);
    }
    if (cents > MAX_CENTS) throw new Mistake(path, `must be at most ${MAX_CENTS / 100}`);
    return MINUS.test(bare) && cents > 0 ? -cents : cents;
  }

  #read(digits: string, path: Path): number {
    try {
      return this.#numbers.cents(digits, '');
    } catch (error) {
      throw error instanceof UserError ? new Mistake(path, error.message.trim()) : error;
    }
  }
}
