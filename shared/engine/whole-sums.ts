import { formatMoney, smallestStep } from '../price/money.ts';

/** Why nobody could pay one of these sums, in a currency that has no fractions. */
export function objectionToSums(sums: number[], currency: string | undefined): string | undefined {
  const step = smallestStep(currency);
  const cents = sums.find((sum) => sum % step !== 0);
  if (cents === undefined) return undefined;
  return `A sum in ${currency} is a whole number, such as ${formatMoney(Math.ceil(cents / step) * step, currency)}, and ${cents / 100} is not.`;
}
