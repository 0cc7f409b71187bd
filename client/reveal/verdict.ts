import { seatLabel } from '../../shared/engine/outcome.ts';
import { surplus } from '../../shared/engine/thread.ts';
import { formatMoney } from '../../shared/price/money.ts';
import type { Contest, EndCause, Outcome, View } from '../../shared/protocol/match.ts';
import { capitalised } from '../ui/words.ts';
import { zoneOf } from './parties.ts';

const NO_DEAL: Record<Exclude<EndCause, 'deal'>, string> = {
  'round-limit': 'Out of rounds',
  'last-offer-declined': 'Last offer declined',
  'walked-away': 'Walked away',
  clock: 'Out of time',
  abandoned: 'Abandoned',
  'time-called': 'Time called',
  cancelled: 'Cancelled',
  'agent-fault': 'Agent fault',
};

/** How a match ended, in a word or two, unless the parties simply agreed. */
export const endingOf = ({ cause, closedBy }: Outcome): string | undefined =>
  cause !== 'deal' ? NO_DEAL[cause] : closedBy === 'fallback' ? 'Closed by fallback' : undefined;

const HELD_UNTIL: Partial<Record<Contest['kind'], string>> = {
  daily: 'until the day’s challenge ends, since everyone plays the same limits',
  class: 'until your instructor reveals them',
  study: 'while the study runs',
  tournament: 'until the tournament’s other matches on these limits have ended',
};

/** What a result meant for the viewer, in a sentence. */
export function verdict(view: View, result: Outcome): string {
  const zone = zoneOf(view, result);
  if (result.status === 'void') return 'Nobody is scored for this match.';
  if (!zone) {
    const until =
      (view.contest && HELD_UNTIL[view.contest.kind]) ?? 'while others may still meet these limits';
    return `The scores and ${view.you ? 'their limit' : 'the limits'} stay sealed ${until}.`;
  }
  const { lowCents, highCents } = zone;
  const { buyer, seller, priceCents } = result;
  if (!buyer || !seller || priceCents === null) {
    return highCents > lowCents
      ? `A deal was there to be had: ${view.terms ? 'on the best terms, ' : ''}any price from ${formatMoney(lowCents, view.currency)} to ${formatMoney(highCents, view.currency)} would have suited both sides.`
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
    const past = `${formatMoney(-gains[loser], view.currency)} past ${seat === me ? 'your' : 'their'} limit`;
    return `${capitalised(who(seat))} went ${past}, so the deal scores as a failure.`;
  }
  if (!result.validDeal) return 'The limits left no room between them, so the deal scores as a failure.';
  const pie = `of the ${formatMoney(highCents - lowCents, view.currency)} ${view.terms ? 'that this deal made' : 'on the table'}`;
  const missed = result.values ? result.values.bestJointCents - result.values.jointCents : 0;
  const kept = view.you
    ? `You kept ${formatMoney(gains[view.you.role], view.currency)} ${pie}.`
    : `${capitalised(who(buyer))} kept ${formatMoney(gains.buyer, view.currency)} ${pie}, and ${who(seller)} ${formatMoney(gains.seller, view.currency)}.`;
  return missed > 0
    ? `${kept} Other terms would have made ${formatMoney(missed, view.currency)} more.`
    : kept;
}
