import { seatLabel } from '../../shared/engine/outcome.ts';
import { surplus } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Outcome, View } from '../../shared/protocol/match.ts';
import { capitalised } from '../ui/words.ts';
import { zoneOf } from './zone.ts';

export function headline({ status, priceCents }: Outcome): string {
  if (status === 'void') return 'Called off';
  return priceCents === null ? 'No deal' : `Deal at ${formatMoney(priceCents)}`;
}

/** What a result meant for the viewer, in a sentence. */
export function verdict(view: View, result: Outcome): string {
  const zone = zoneOf(view, result);
  if (result.status === 'void' || !zone) return 'Nobody is scored for this match.';
  const { lowCents, highCents } = zone;
  const { buyer, seller, priceCents } = result;
  if (!buyer || !seller || priceCents === null) {
    return highCents > lowCents
      ? `A deal was there to be had: any price from ${formatMoney(lowCents)} to ${formatMoney(highCents)} would have suited both sides.`
      : 'There was no deal to be had: the limits left no room between them.';
  }

  const me = view.you?.seat;
  const who = (seat: string) => (seat === me ? 'you' : seatLabel(view.seats, seat));
  const gains = {
    buyer: surplus('buyer', highCents, priceCents),
    seller: surplus('seller', lowCents, priceCents),
  };
  if (me && me !== buyer && me !== seller) return 'A rival closed first, which leaves you with no deal.';
  const loser = (['buyer', 'seller'] as const).find((role) => gains[role] < 0);
  if (loser) {
    const seat = loser === 'buyer' ? buyer : seller;
    const past = `${formatMoney(-gains[loser])} past ${seat === me ? 'your' : 'their'} limit`;
    return `${capitalised(who(seat))} went ${past}, so the deal scores as a failure.`;
  }
  if (!result.validDeal) return 'The limits left no room between them, so the deal scores as a failure.';
  const pie = `of the ${formatMoney(highCents - lowCents)} on the table`;
  return view.you
    ? `You kept ${formatMoney(gains[view.you.role])} ${pie}.`
    : `${capitalised(who(buyer))} kept ${formatMoney(gains.buyer)} ${pie}, and ${who(seller)} ${formatMoney(gains.seller)}.`;
}
