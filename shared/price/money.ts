const WHOLE = new Intl.NumberFormat('en-US', {
  style: 'currency',
  currency: 'USD',
  maximumFractionDigits: 0,
});
const EXACT = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });

/** Ten billion dollars: far above any task, and sums of such prices stay exact. */
export const MAX_CENTS = 1_000_000_000_000;

/** "$14,500", or "$99.50" where there are cents. */
export const formatMoney = (cents: number): string => (cents % 100 === 0 ? WHOLE : EXACT).format(cents / 100);

export const toCents = (dollars: number): number => Math.round(dollars * 100);

export const isPrice = (cents: number): boolean => Number.isInteger(cents) && cents > 0 && cents <= MAX_CENTS;
