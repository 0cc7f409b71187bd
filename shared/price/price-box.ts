import { conventionsOf } from './currency.ts';
import { formatMoney, isPrice, toCents } from './money.ts';
import { fold } from './tokens.ts';

const DIGITS = /^(\D*)(\d(?:[\d.,' ]*\d)?)(\D*)$/;
const GROUPED = /^(?:\d+|[1-9]\d{0,2}(?:_\d{3})+|[1-9]\d?(?:_\d\d)+_\d{3})$/;

/** A price as it stands in a box, with no sign: "1,250", or "1.234,50" in euros. */
export const writePriceBox = (cents: number, currency?: string): string =>
  formatMoney(cents, currency).replace(/^\D+|\D+$/g, '');

/** The cents typed in a box, or undefined unless it holds one price, written in the currency's own way. */
export function readPriceBox(typed: string, currency?: string): number | undefined {
  const { group, decimal, stepCents, marks } = conventionsOf(currency);
  const [, before = '', digits = '', after = ''] = DIGITS.exec(fold(typed)) ?? [];
  const signs = `${before} ${after.replace(decimal, '')}`.split(' ').filter((sign) => sign !== '');
  if (!signs.every((sign) => marks.has(sign.replace(/\.$/, '')))) return undefined;

  // Many keypads have only a point, and before one or two last digits it cannot group thousands.
  const [, whole = digits, fraction = '0'] = new RegExp(`^(.+)[.${decimal}](\\d\\d?)$`).exec(digits) ?? [];
  const grouped = whole.replaceAll(group, '_');
  const cents = GROUPED.test(grouped) ? toCents(Number(`${grouped.replaceAll('_', '')}.${fraction}`)) : NaN;
  return isPrice(cents) && cents % stepCents === 0 ? cents : undefined;
}
