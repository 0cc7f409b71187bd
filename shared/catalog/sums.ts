import { conventionsOf } from '../price/currency.ts';
import { formatMoney, toCents } from '../price/money.ts';

const SUM = /\{\$([\d.]+)\}/g;
const SIGNIFICANT_DIGITS = 3;

/** Writes out each `{$1200}` of a text in a match's scale. */
export const scaleSums = (text: string, scale: number, currency: string | undefined): string =>
  text.includes('{$') ? text.replaceAll(SUM, (_, written: string) => scaled(written, scale, currency)) : text;

/** Less than one unit of the currency, to a tenth of a cent. */
function formatRate(rate: number, currency: string | undefined): string {
  const digits = rate.toFixed(3).replace(/0$/, '').replace('.', conventionsOf(currency).decimal);
  return formatMoney(0, currency).replace('0', digits);
}

function scaled(written: string, scale: number, currency: string | undefined): string {
  const sum = Number(written) * scale;
  // A unit price is written with its cents. People multiply it by a quantity, which would magnify any rounding.
  const unitPrice = written.includes('.');
  if (unitPrice && sum < 1) return formatRate(sum, currency);
  if (unitPrice || scale === 1) return formatMoney(toCents(sum), currency);
  return formatMoney(toCents(Math.round(Number(sum.toPrecision(SIGNIFICANT_DIGITS)))), currency);
}
