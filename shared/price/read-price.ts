import { meaningOf } from './meaning.ts';
import type { PriceContext, PriceReading } from './reading.ts';

/** Reads one message on its own. `readMove` also weighs what was said before it. */
export function readPrice(text: string, context: PriceContext): PriceReading {
  const { price, attitude } = meaningOf(text, context);
  const theirs = context.lastCounterpartOfferCents;
  if (price === null)
    return attitude.assent && theirs !== null ? { kind: 'accept', priceCents: theirs } : { kind: 'none' };
  if ('candidatesCents' in price) return { kind: 'ambiguous', ...price };
  return {
    kind: price.cents === theirs && !attitude.hasCondition ? 'accept' : 'offer',
    priceCents: price.cents,
  };
}
