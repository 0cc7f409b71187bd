import { qualities, score } from '../../shared/engine/score.ts';
import { standingPrice, threadOf } from '../../shared/engine/thread.ts';
import type { Scores, View } from '../../shared/protocol/match.ts';
import { seatTitle, sideOf } from '../table/seats.ts';

interface Closing {
  label: string;
  priceCents: number;
  scores: Scores;
  valid: boolean;
}

/** For a viewer who sees every limit: the scores of a deal in this round, between the two seats that are closest. */
export function closingsOf(view: View): Closing[] {
  const pairs = sideOf(view, 'buyer').flatMap((buyer) =>
    sideOf(view, 'seller').map((seller) => {
      const thread = threadOf(view.messages, buyer.seat, seller.seat, view.leg);
      const [bid, ask] = [standingPrice(thread, buyer.seat), standingPrice(thread, seller.seat)];
      return { buyer, seller, bid, ask, gap: (ask ?? Number.MAX_SAFE_INTEGER) - (bid ?? 0) };
    }),
  );
  const [closest] = pairs.sort((one, other) => one.gap - other.gap);
  const [buyerLimitCents, sellerLimitCents] = [closest?.buyer.limitCents, closest?.seller.limitCents];
  if (!closest || !buyerLimitCents || !sellerLimitCents) return [];

  const { buyer, seller, bid, ask } = closest;
  const prices: [string, number | null][] = [
    [`${seatTitle(view.seats, seller.seat)}’s`, ask],
    ['Halfway', bid && ask && Math.round((bid + ask) / 2)],
    [`${seatTitle(view.seats, buyer.seat)}’s`, bid],
  ];
  return prices.flatMap(([label, priceCents]) => {
    if (!priceCents) return [];
    const deal = { buyerLimitCents, sellerLimitCents, priceCents };
    return { label, priceCents, scores: score(deal, view.round), valid: qualities(deal) !== null };
  });
}
