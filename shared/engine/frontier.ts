import { isPrice, smallestStep } from '../price/money.ts';
import type { Package, Term, TermValue, Values } from '../protocol/terms.ts';
import {
  limitOn,
  packageOf,
  stakeOf,
  termWorth,
  valueOf,
  type Offer,
  type Stake,
  type Stakes,
} from './offer.ts';
import type { Deal } from './score.ts';
import { roleOf } from './thread.ts';

// Price moves value one for one, so the Pareto frontier is a straight line: every split of the best joint value.

export type Pair = readonly [buyer: Stake, seller: Stake];

export type Point = Pick<Values, 'buyerCents' | 'sellerCents'>;

export const pairOf = (stakes: Stakes, buyer: string, seller: string): Pair => [
  stakeOf(stakes, buyer),
  stakeOf(stakes, seller),
];

/** The values that can be best for anyone. A numeric term's worth is linear, so those are its bounds. */
export const extremesOf = (term: Term): TermValue[] =>
  term.kind === 'numeric' ? [term.min, term.max] : term.options.map(({ id }) => id);

/** The package that is worth most by this measure. A term stays as in `from` unless a change gains something. */
export const bestTermsBy = (
  terms: readonly Term[],
  worth: (term: Term, value: TermValue) => number,
  from?: Package,
): Package =>
  packageOf(terms, (term) =>
    extremesOf(term).reduce(
      (best, value) => (worth(term, value) > worth(term, best) ? value : best),
      from?.[term.id] ?? term.opening,
    ),
  );

/** The terms of every deal on the frontier. */
export const bestTerms = ([buyer, seller]: Pair, from?: Package): Package =>
  bestTermsBy(
    buyer.terms ?? [],
    (term, value) => termWorth(buyer.valuation, term, value) + termWorth(seller.valuation, term, value),
    from,
  );

/** What a deal on these terms leaves the two together, at any price. */
export const jointOn = ([buyer, seller]: Pair, terms: Package | undefined): number =>
  limitOn(buyer, terms) - limitOn(seller, terms);

/** With no terms, it is the zone between the two limits. */
export const bestJoint = (pair: Pair): number => jointOn(pair, bestTerms(pair));

/** The best joint value of any pair: what scores are measured against. */
export function marketBest(stakes: Stakes): number {
  const seats = stakes.seats.map(({ seat }) => seat);
  const sellers = seats.filter((seat) => roleOf(seat) === 'seller');
  return Math.max(
    ...seats
      .filter((seat) => roleOf(seat) === 'buyer')
      .flatMap((buyer) => sellers.map((seller) => bestJoint(pairOf(stakes, buyer, seller)))),
  );
}

export const pointOf = ([buyer, seller]: Pair, offer: Offer): Point => ({
  buyerCents: valueOf(buyer, offer),
  sellerCents: valueOf(seller, offer),
});

/** The frontier from the seller's end to the buyer's, and the Nash point on it. Null where no deal suits both. */
export function frontierOf(pair: Pair): { ends: [Point, Point]; nash: Point; terms: Package } | null {
  const best = bestJoint(pair);
  if (best <= 0) return null;
  const split = (buyerCents: number) => ({ buyerCents, sellerCents: best - buyerCents });
  return { ends: [split(0), split(best)], nash: split(best / 2), terms: bestTerms(pair) };
}

export function valuesOf(pair: Pair, offer: Offer): Values {
  const point = pointOf(pair, offer);
  const jointCents = point.buyerCents + point.sellerCents;
  const bestJointCents = bestJoint(pair);
  // Where no deal suits both, the Nash solution is to make none.
  const nash = Math.max(0, bestJointCents / 2);
  return {
    ...point,
    jointCents,
    bestJointCents,
    paretoDistanceCents: Math.round((bestJointCents - jointCents) / Math.SQRT2),
    nashDistanceCents: Math.round(Math.hypot(point.buyerCents - nash, point.sellerCents - nash)),
  };
}

/** A deal on the frontier that both would have preferred, at a round price that shares the gain about evenly. */
export function betterForBoth(pair: Pair, offer: Offer): Offer | null {
  const terms = bestTerms(pair, offer.terms);
  const gain = jointOn(pair, terms) - jointOn(pair, offer.terms);
  if (gain < 2) return null;
  const even = limitOn(pair[0], terms) - valueOf(pair[0], offer) - gain / 2;
  const step = Math.max(smallestStep(pair[0].currency), 10 ** Math.floor(Math.log10(gain / 5)));
  const priceCents = Math.round(even / step) * step;
  return isPrice(priceCents) ? { priceCents, terms } : null;
}

/** An agreement as the scorer takes it. */
export const dealOf = (
  stakes: Stakes,
  buyer: string,
  seller: string,
  { priceCents, terms }: Offer,
): Deal => ({
  buyerLimitCents: limitOn(stakeOf(stakes, buyer), terms),
  sellerLimitCents: limitOn(stakeOf(stakes, seller), terms),
  priceCents,
  ...(stakes.terms && { bestJointCents: marketBest(stakes) }),
});
