import type { Message } from '../protocol/match.ts';
import { seededRandom } from '../random.ts';
import { jointOn, pairOf } from './frontier.ts';
import { offerIn, sameTerms, stakeOf, valueOf, type Offer } from './offer.ts';
import { legTag, type MatchState } from './state.ts';
import { roleOf, standingOffer, threadOf } from './thread.ts';
import { messagesOfRound } from './turns.ts';

export interface Agreement extends Offer {
  buyer: string;
  seller: string;
}

const partiesTo = ({ from, to }: Message) =>
  roleOf(from) === 'buyer' ? { buyer: from, seller: to } : { buyer: to, seller: from };

/** The one deal that stands once a phase's moves are open, if there is any. */
export function closingDeal(state: MatchState): Agreement | undefined {
  const agreements = (state.setup.rules === 'standard' ? acceptedOffers(state) : equalOffers(state)).filter(
    ({ buyer, seller }) => !state.gone.includes(buyer) && !state.gone.includes(seller),
  );
  return agreements.length > 1 ? winner(state, agreements) : agreements[0];
}

/** A seat whose offers met several open ones takes only the best of them. */
function acceptedOffers(state: MatchState): Agreement[] {
  const taken = new Map<string, Agreement>();
  for (const message of messagesOfRound(state)) {
    const { action, from, to } = message;
    const offer = action === 'accept' && offerIn(message);
    if (!offer || state.gone.includes(to)) continue;
    const [best, stake] = [taken.get(from), stakeOf(state.setup, from)];
    if (!best || valueOf(stake, offer) > valueOf(stake, best))
      taken.set(from, { ...partiesTo(message), ...offer });
  }
  return [...taken.values()];
}

/** The benchmark tests only at a round's end, and only the threads that were active in it. */
function equalOffers(state: MatchState): Agreement[] {
  if (state.phase !== 'answering') return [];
  return messagesOfRound(state)
    .filter((m) => roleOf(m.from) === state.setup.opener)
    .map(partiesTo)
    .flatMap(({ buyer, seller }) => {
      const thread = threadOf(state.messages, buyer, seller, legTag(state));
      const [bid, ask] = [offerIn(standingOffer(thread, buyer)), standingOffer(thread, seller)];
      return bid && bid.priceCents === ask?.priceCents && sameTerms(bid.terms, ask.terms)
        ? [{ buyer, seller, ...bid }]
        : [];
    });
}

/** Ties go to the lowest buyer, then the lowest seller. */
function winner(state: MatchState, agreements: Agreement[]): Agreement | undefined {
  const merit = meritIn(state);
  return agreements
    .toSorted((a, b) => (a.buyer + a.seller).localeCompare(b.buyer + b.seller))
    .map((agreement) => ({ agreement, merit: merit(agreement) }))
    .sort((a, b) => b.merit - a.merit)[0]?.agreement;
}

function meritIn({ setup, leg }: MatchState): (agreement: Agreement) => number {
  const buyers = setup.seats.filter(({ seat }) => roleOf(seat) === 'buyer').length;
  if (buyers === 1) return (deal) => valueOf(stakeOf(setup, deal.buyer), deal);
  if (buyers === setup.seats.length - 1) return (deal) => valueOf(stakeOf(setup, deal.seller), deal);
  // The widest zone would let a hidden limit decide, so standard rules leave it to chance.
  if (setup.rules === 'standard') return seededRandom(setup.seed, leg);
  return ({ buyer, seller, terms }) => jointOn(pairOf(setup, buyer, seller), terms);
}
