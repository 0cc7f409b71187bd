import { smallestStep } from '../price/money.ts';
import type { Order } from '../protocol/shop.ts';

export type Pricing = Pick<Order, 'stepPercent' | 'currency'>;

/** The discount is rounded down to the smallest coin, so a total never falls below its percentage. */
export function totalAfter(subtotalCents: number, percent: number, currency: string | undefined): number {
  const coin = smallestStep(currency);
  return subtotalCents - Math.floor((subtotalCents * percent) / (100 * coin)) * coin;
}

/** Every total that an order can be sold for, from the list price down. */
export const ladderOf = (subtotalCents: number, { stepPercent, currency }: Pricing): number[] =>
  Array.from({ length: Math.ceil(100 / stepPercent) }, (_, step) =>
    totalAfter(subtotalCents, step * stepPercent, currency),
  );

/** The discount that gives this total, if it is on the ladder. */
export function discountOf(subtotalCents: number, pricing: Pricing, totalCents: number): number | undefined {
  const step = ladderOf(subtotalCents, pricing).indexOf(totalCents);
  return step < 0 ? undefined : step * pricing.stepPercent;
}
