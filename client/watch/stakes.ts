import { dealOf } from '../../shared/engine/frontier.ts';
import { offerIn, priceOn, sameTerms, stakeOf, type Offer } from '../../shared/engine/offer.ts';
import { qualities, score, weightsOf } from '../../shared/engine/score.ts';
import { standingOffer, threadOf } from '../../shared/engine/thread.ts';
import type { Scores, View } from '../../shared/protocol/match.ts';
import { seatTitle, seesSecrets, sideOf } from '../../shared/views/seats.ts';

interface Closing {
  label: string;
  priceCents: number;
  scores: Scores;
  valid: boolean;
}

/** For a viewer who sees every limit: the scores of a deal in this round, between the two seats that are closest. */
export function closingsOf(view: View): Closing[] {
  const pairs = sideOf(view, 'buyer').flatMap(({ seat: buyer }) =>
    sideOf(view, 'seller').map(({ seat: seller }) => {
      const thread = threadOf(view.messages, buyer, seller, view.leg);
      const [bid, ask] = [offerIn(standingOffer(thread, buyer)), offerIn(standingOffer(thread, seller))];
      const asked = ask ? priceOn(stakeOf(view, buyer), ask, bid?.terms) : Number.MAX_SAFE_INTEGER;
      return { buyer, seller, bid, ask, gap: asked - (bid?.priceCents ?? 0) };
    }),
  );
  const [closest] = pairs.sort((one, other) => one.gap - other.gap);
  if (!closest || !seesSecrets(view)) return [];

  const { buyer, seller, bid, ask } = closest;
  const halfway =
    bid && ask && sameTerms(bid.terms, ask.terms)
      ? { ...bid, priceCents: Math.round((bid.priceCents + ask.priceCents) / 2) }
      : null;
  const offers: [string, Offer | null][] = [
    [`${seatTitle(view.seats, seller)}’s`, ask],
    ['Halfway', halfway],
    [`${seatTitle(view.seats, buyer)}’s`, bid],
  ];
  return offers.flatMap(([label, offer]) => {
    if (!offer) return [];
    const deal = dealOf(view, buyer, seller, offer);
    const scores = score(deal, view.round, weightsOf(view));
    return { label, priceCents: offer.priceCents, scores, valid: qualities(deal) !== null };
  });
}
