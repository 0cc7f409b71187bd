import { findAmounts } from './amounts.ts';
import type { PriceContext, PriceReading } from './reading.ts';

export function readPrice(text: string, context: PriceContext): PriceReading {
  const theirs = context.lastCounterpartOfferCents;
  const prices = [...new Set(findAmounts(text).map((amount) => amount.cents))];
  if (prices.length > 1) return { kind: 'ambiguous', candidatesCents: prices };
  if (prices[0] !== undefined)
    return { kind: prices[0] === theirs ? 'accept' : 'offer', priceCents: prices[0] };
  return theirs !== null && /^\W*(ok\W+)?(deal|i accept)\b/i.test(text)
    ? { kind: 'accept', priceCents: theirs }
    : { kind: 'none' };
}
