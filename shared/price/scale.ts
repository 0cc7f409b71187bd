import type { Figure } from './figures.ts';
import { toCents } from './money.ts';
import type { PriceContext } from './reading.ts';

/** What the prices already known say about a new one. With none known, any price fits. */

export const sellerPrice = (context: PriceContext): number | null =>
  (context.role === 'seller' ? context.lastOwnOfferCents : context.lastCounterpartOfferCents) ??
  context.listCents;

export const buyerPrice = (context: PriceContext): number | null =>
  context.role === 'buyer' ? context.lastOwnOfferCents : context.lastCounterpartOfferCents;

/** Whether a price lies between these multiples of the lowest and the highest known price. */
export function isWithin(cents: number, context: PriceContext, below: number, above: number): boolean {
  const known = [context.listCents, context.lastOwnOfferCents, context.lastCounterpartOfferCents].filter(
    (price) => price !== null,
  );
  return known.length === 0 || (cents >= Math.min(...known) * below && cents <= Math.max(...known) * above);
}

export const isUnheard = (cents: number, context: PriceContext): boolean =>
  ![context.listCents, context.lastOwnOfferCents, context.lastCounterpartOfferCents].includes(cents);

export const isPlausible = (cents: number, context: PriceContext): boolean =>
  isWithin(cents, context, 0.35, 2);

/** Whether a price lies where the next offer is expected: between the two sides. */
export function isInPlay(cents: number, context: PriceContext): boolean {
  const high = sellerPrice(context);
  return high !== null && cents <= high && cents >= (buyerPrice(context) ?? high / 2);
}

/** How far a price goes past the counterpart's, in their favour. At zero or more it would close the deal. */
export function generosity(cents: number, { role, lastCounterpartOfferCents: theirs }: PriceContext): number {
  if (theirs === null) return -1;
  return (role === 'buyer' ? cents / theirs : theirs / cents) - 1;
}

/** Far behind the speaker's own offer, a sum is more likely a part or a side cost than their new position. */
export function retreats(cents: number, context: PriceContext): boolean {
  const { role, lastOwnOfferCents: own } = context;
  // Their own offer may have been the slip.
  const others = { ...context, lastOwnOfferCents: null };
  return (
    own !== null && !isWithin(cents, others, 0.6, 1) && (role === 'buyer' ? cents / own : own / cents) < 0.5
  );
}

/** What "14.5" means when the talk is of $16,000, or "twelve fifty" when it is of $15. */
export function expandShorthand({ value, scaled, spelled }: Figure, context: PriceContext): number | null {
  if (scaled || isWithin(toCents(value), context, 0.1, 10)) return null;
  const meanings = [1e3, 100, 1e6, ...(spelled || value < 100 ? [0.01] : [])].map((factor) =>
    toCents(value * factor),
  );
  return meanings.find((cents) => isWithin(cents, context, 0.5, 1.2)) ?? null;
}
