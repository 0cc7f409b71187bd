import {
  limitOn,
  offerIn,
  priceOn,
  repriced,
  sameTerms,
  standingTerms,
  type Offer,
  type Stake,
} from '../engine/offer.ts';
import { acceptableOffer, acceptablePrice, opposite, roleOf, surplus, threadOf } from '../engine/thread.ts';
import type { Message, Role, View } from '../protocol/match.ts';
import type { Preparation } from '../protocol/practice.ts';
import type { Package } from '../protocol/terms.ts';

/** A contract's thread as it was played. */
export interface Contract {
  stake: Stake;
  /** The terms that every price in the standing is on. */
  basis: Package;
  /** This thread's offers, oldest first. */
  thread: (Required<Offer> & { isOwn: boolean })[];
  /** Those of every counterpart. */
  heard: Offer[];
}

/**
 * What a seat knew of one thread. The other side's limit is not here, so no mark can judge by hindsight.
 * In a contract, each price is the one that would be as good to this seat on one set of terms.
 */
export interface Standing {
  role: Role;
  currency?: string;
  contract?: Contract;
  limitCents: number;
  askingCents: number | undefined;
  preparation: Preparation | undefined;
  /** The prices that each side has named in this thread. */
  own: number[];
  theirs: number[];
  openCents: number | null;
  /** They have named a first or a better price since this seat last named one. */
  answered: boolean;
  /** The best offer that was open in another thread. */
  rivalCents: number | null;
  /** The most prices that any one counterpart has named. */
  pricesHeard: number;
  roundsLeft: number;
}

/** One of a seat's own moves. */
export interface Step extends Standing {
  index: number;
  message: Message;
  /** The price that it offers, or else the open one that it takes. */
  offerCents: number | null;
  takenCents: number | null;
  /** Every move of the same turn, this one included. */
  turn: Message[];
  /** Its thread holds the best offer that the turn could have taken, or is the first of several that do. */
  facesBestOffer: boolean;
  /** This seat's earlier messages in the match. */
  said: Message[];
  /** All that it gave in this thread, from its first offer to its last. */
  totalGivenCents: number;
  /** This seat named no price here afterwards. */
  isLastPrice: boolean;
  /** It is the acceptance, or the offer, that became the deal. */
  closes: boolean;
  /** It was this seat's own last turn, and no deal came of it. */
  endsEmptyHanded: boolean;
}

export const pricesBy = (thread: readonly Message[], seat: string): number[] =>
  thread.flatMap(({ from, priceCents }) => (from === seat && priceCents !== null ? priceCents : []));

export const bestFor = (role: Role, prices: readonly number[]): number | null =>
  prices.length === 0 ? null : Math[role === 'buyer' ? 'min' : 'max'](...prices);

/** What a side gave up from each price to the next. A retreat is negative. */
export const stepsIn = (role: Role, prices: readonly number[]): number[] =>
  prices.slice(1).map((cents, index) => surplus(role, cents, prices[index] ?? cents));

/** How far a side has come from its first price to its latest. */
export const movement = (role: Role, prices: readonly number[]): number =>
  surplus(role, prices.at(-1) ?? 0, prices[0] ?? 0);

export function stakeAt({ seats, you, terms, currency }: View, seat: string): Stake {
  const { limitCents, valuation } =
    (you?.seat === seat ? you : seats.find((other) => other.seat === seat)) ?? {};
  if (limitCents === undefined) throw new Error(`This view does not show the limit of ${seat}.`);
  return { role: roleOf(seat), limitCents, valuation, terms, currency };
}

export const counterpartsOf = ({ seats }: View, seat: string): string[] =>
  seats.filter(({ role }) => role === opposite(roleOf(seat))).map((other) => other.seat);

/** A thread as it stood for `from` once these messages had been said. */
export function standingIn(
  view: View,
  said: readonly Message[],
  { from, to, round, leg, terms }: Pick<Message, 'from' | 'to' | 'round' | 'leg' | 'terms'>,
  preparation?: Preparation,
): Standing {
  const stake = stakeAt(view, from);
  const { role, currency } = stake;
  const played = threadOf(said, from, to, leg);
  const basis = view.terms && (terms ?? standingTerms(view.terms, played));
  const earlier = basis ? repriced(said, stake, basis) : said;
  const shifted = (priceCents: number) => priceOn(stake, { priceCents }, basis);
  const threadWith = (other: string) => threadOf(earlier, from, other, leg);
  const thread = threadWith(to);
  const theirs = pricesBy(thread, to);
  const lastOwn = thread.findLastIndex((m) => m.from === from && m.priceCents !== null);
  const others = counterpartsOf(view, from);
  const rivals = others
    .filter((other) => other !== to && !earlier.some((m) => m.from === other && m.action === 'quit'))
    .flatMap((other) => acceptablePrice(view.rules, threadWith(other), from) ?? []);
  const seller = view.seats.find(({ seat }) => seat === (role === 'seller' ? from : to));
  const askingCents = role === 'seller' || view.rules === 'standard' ? seller?.askingCents : undefined;
  return {
    role,
    currency,
    contract: basis && {
      stake,
      basis,
      thread: played.flatMap((m) =>
        m.priceCents && m.terms ? { priceCents: m.priceCents, terms: m.terms, isOwn: m.from === from } : [],
      ),
      heard: said.flatMap((m) => (m.to === from && m.leg === leg && offerIn(m)) || []),
    },
    limitCents: limitOn(stake, basis),
    askingCents: askingCents && shifted(askingCents),
    preparation: preparation && {
      ...preparation,
      targetCents: shifted(preparation.targetCents),
      openingCents: shifted(preparation.openingCents),
    },
    own: pricesBy(thread, from),
    theirs,
    openCents: acceptablePrice(view.rules, thread, from),
    answered: bestFor(role, theirs) !== bestFor(role, pricesBy(thread.slice(0, lastOwn + 1), to)),
    rivalCents: bestFor(role, rivals),
    pricesHeard: Math.max(...others.map((other) => pricesBy(threadWith(other), other).length)),
    roundsLeft: view.maxRounds - round,
  };
}

/** A seat's turns, each as the places of its messages in the transcript. */
function turnsOf({ messages }: View, seat: string): number[][] {
  const turns: number[][] = [];
  let previous: Message | undefined;
  for (const [index, message] of messages.entries()) {
    if (message.from !== seat && message.to !== seat) continue;
    const goesOn =
      previous?.from === seat &&
      previous.round === message.round &&
      previous.leg === message.leg &&
      previous.to !== message.to;
    if (message.from === seat && goesOn) turns.at(-1)?.push(index);
    else if (message.from === seat) turns.push([index]);
    previous = message;
  }
  return turns;
}

const hasBestOffer = ({ role, openCents, rivalCents }: Standing): boolean =>
  rivalCents === null || (openCents !== null && surplus(role, rivalCents, openCents) >= 0);

/** The moves that a seat chose itself: not its delegate's, nor a departure that the clock made for it. */
export function stepsOf(view: View, seat: string, preparation?: Preparation): Step[] {
  const { messages, outcome } = view;
  return turnsOf(view, seat).flatMap((places) => {
    const earlier = messages.slice(0, places[0]);
    const later = messages.slice((places.at(-1) ?? 0) + 1);
    const turn = places.map((index) => messages[index] as Message);
    const standings = turn.map((message) => standingIn(view, earlier, message, preparation));
    const best = turn.length === 1 ? 0 : standings.findIndex(hasBestOffer);
    return places.flatMap((index, at): Step | [] => {
      const message = messages[index] as Message;
      const { action, priceCents, to, leg } = message;
      if (message.delegated || message.lapsed) return [];
      const standing = standings[at] as Standing;
      const open = acceptableOffer(view.rules, threadOf(earlier, seat, to, leg), seat);
      // Under the benchmark's rules, to name their price is to take it.
      const takes =
        action === 'accept' ||
        (priceCents !== null &&
          priceCents === open?.priceCents &&
          sameTerms(message.terms, open.terms) &&
          !message.conditional);
      const offers = threadOf(messages, seat, to, leg).filter((m) => m.action === 'offer');
      const result = (leg && outcome?.legs?.[leg - 1]) || outcome;
      const isLastPrice = pricesBy(threadOf(later, seat, to, leg), seat).length === 0;
      return {
        ...standing,
        index,
        message,
        offerCents: takes ? null : priceCents,
        takenCents: takes ? priceCents : null,
        turn,
        facesBestOffer: at === best,
        said: messages.slice(0, index).filter((m) => m.from === seat),
        totalGivenCents: movement(standing.role, pricesBy(repriced(offers, stakeAt(view, seat)), seat)),
        isLastPrice,
        closes:
          isLastPrice &&
          priceCents !== null &&
          result?.[standing.role] === seat &&
          result[opposite(standing.role)] === to,
        endsEmptyHanded:
          result !== null &&
          result[standing.role] !== seat &&
          !message.free &&
          !later.some((m) => m.from === seat && m.leg === leg && !m.free),
      };
    });
  });
}
