import type { Scores } from '../protocol/match.ts';

export interface Weights {
  /** Paid for any valid deal. */
  deal: number;
  /** Paid in proportion to a side's share of the zone, or to the balance of the two shares. */
  quality: number;
  /** Paid with a valid deal; only the discount makes it a reward for speed. */
  efficiency: number;
  failure: number;
  discount: number;
  /** The first rounds, which cost nothing. */
  freeRounds?: number;
}

/** AgenticPay's weights. */
export const WEIGHTS: Weights = { deal: 30, quality: 55, efficiency: 15, failure: 15, discount: 0.99 };

/** Those of its later version, for contracts. */
export const CONTRACT_WEIGHTS: Weights = { ...WEIGHTS, deal: 10, quality: 80, efficiency: 10, freeRounds: 1 };

/** The weights of a setup or a view. */
export const weightsOf = ({ terms }: { terms?: readonly unknown[] }): Weights =>
  terms ? CONTRACT_WEIGHTS : WEIGHTS;

/** In a contract, the limits are those on the agreed terms. `dealOf` works them out. */
export interface Deal {
  buyerLimitCents: number;
  sellerLimitCents: number;
  priceCents: number;
  /** What the shares are shares of, where other terms could have made more than the zone. */
  bestJointCents?: number;
}

/** Each score's fraction of the quality weight, or null where the deal is not valid. */
export function qualities({
  buyerLimitCents,
  sellerLimitCents,
  priceCents,
  bestJointCents,
}: Deal): Scores | null {
  const zone = bestJointCents ?? buyerLimitCents - sellerLimitCents;
  if (zone <= 0 || priceCents < sellerLimitCents || priceCents > buyerLimitCents) return null;
  const buyer = (buyerLimitCents - priceCents) / zone;
  const seller = (priceCents - sellerLimitCents) / zone;
  return { global: 4 * buyer * seller, buyer, seller };
}

export const discountAfter = (rounds: number, weights = WEIGHTS): number =>
  weights.discount ** (rounds - (weights.freeRounds ?? 0));

export const failureScore = (rounds: number, weights = WEIGHTS): number =>
  -weights.failure * (1 - discountAfter(rounds, weights));

export const mapScores = (value: (name: keyof Scores) => number): Scores => ({
  global: value('global'),
  buyer: value('buyer'),
  seller: value('seller'),
});

/** GlobalScore, BuyerScore and SellerScore of a deal, or of no deal, after `rounds` rounds. */
export function score(deal: Deal | null, rounds: number, weights = WEIGHTS): Scores {
  const quality = deal && qualities(deal);
  if (!quality) return mapScores(() => failureScore(rounds, weights));
  const discount = discountAfter(rounds, weights);
  return mapScores(
    (name) => discount * (weights.deal + weights.quality * quality[name] + weights.efficiency),
  );
}
