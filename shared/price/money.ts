import { conventionsOf } from './currency.ts';

/** Ten billion dollars: far above any task, and sums of such prices stay exact. */
export const MAX_CENTS = 1_000_000_000_000;

/** "$14,500", "€1.234,50", "¥12,000". Cents are hundredths in every currency. Undefined is dollars. */
export function formatMoney(cents: number, currency: string | undefined): string {
  const { whole, exact } = conventionsOf(currency);
  return (cents % 100 === 0 ? whole : exact).format(cents / 100).replace(/^€\s(-?)/, '$1€');
}

/** "$", "€" or "CHF", to stand beside a box. */
export const currencySign = (currency: string | undefined): string =>
  formatMoney(0, currency).replace('0', '').trim();

/** The least by which two prices can differ: 1, or 100 where there are no fractions, as of a yen. */
export const smallestStep = (currency?: string): number => conventionsOf(currency).stepCents;

export const toCents = (dollars: number): number => Math.round(dollars * 100);

export const isPrice = (cents: number): boolean => Number.isInteger(cents) && cents > 0 && cents <= MAX_CENTS;
