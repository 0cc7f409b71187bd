import { formatMoney, toCents } from '../price/money.ts';

const SUM = /\{\$([\d.]+)\}/g;
const SIGNIFICANT_DIGITS = 3;

/** Writes out each `{$1200}` of a text in a match's scale. */
export const scaleSums = (text: string, scale: number): string =>
  text.includes('{$') ? text.replaceAll(SUM, (_, written: string) => scaled(written, scale)) : text;

function scaled(written: string, scale: number): string {
  const dollars = Number(written) * scale;
  // A unit price is written with its cents. People multiply it by a quantity, which would magnify any rounding.
  const unitPrice = written.includes('.');
  if (unitPrice && dollars < 1) return `$${dollars.toFixed(3).replace(/0$/, '')}`;
  if (unitPrice || scale === 1) return formatMoney(toCents(dollars));
  return formatMoney(toCents(Math.round(Number(dollars.toPrecision(SIGNIFICANT_DIGITS)))));
}
