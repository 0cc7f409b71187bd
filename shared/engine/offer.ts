import { MAX_CENTS } from '../price/money.ts';
import type { Message, Role } from '../protocol/match.ts';
import type { Package, Term, TermValue, Valuation } from '../protocol/terms.ts';
import { roleOf, surplus } from './thread.ts';

/** A price, and in a contract a value for every term. */
export interface Offer {
  priceCents: number;
  terms?: Package;
}

/** All that decides what an offer is worth to a seat. A `Table` is one. */
export interface Stake {
  role: Role;
  /** On the terms' opening values. */
  limitCents: number;
  terms?: readonly Term[];
  valuation?: Valuation;
  currency?: string;
}

/** A match's setup, or a view that shows every secret. */
export interface Stakes {
  currency?: string;
  terms?: readonly Term[];
  seats: readonly { seat: string; limitCents?: number; valuation?: Valuation }[];
}

export function stakeOf({ terms, seats, currency }: Stakes, seat: string): Stake {
  const { limitCents = 0, valuation } = seats.find((other) => other.seat === seat) ?? {};
  return { role: roleOf(seat), limitCents, terms, valuation, currency };
}

/** What one term at this value gives a seat, over its opening value. */
export function termWorth(
  valuation: Valuation | undefined,
  term: Term,
  value: TermValue | undefined,
): number {
  const worth = valuation?.[term.id];
  if (worth === undefined || value === undefined) return 0;
  return typeof worth === 'number'
    ? Math.round(worth * (Number(value) - Number(term.opening)))
    : (worth[value] ?? 0) - (worth[term.opening] ?? 0);
}

/** What a package of terms gives a seat, over the listing's. */
export const worthOf = ({ terms, valuation }: Stake, offered: Package | undefined): number =>
  terms && offered ? terms.reduce((sum, term) => sum + termWorth(valuation, term, offered[term.id]), 0) : 0;

/** What a deal on this offer leaves a seat: negative beyond its limit. */
export const valueOf = (stake: Stake, { priceCents, terms }: Offer): number =>
  surplus(stake.role, stake.limitCents, priceCents) + worthOf(stake, terms);

/** The price on these terms that is as good to a seat as this offer. Absent terms are the listing's. */
export function priceOn(stake: Stake, offer: Offer, terms: Package | undefined): number {
  const gain = worthOf(stake, terms) - worthOf(stake, offer.terms);
  return offer.priceCents + (stake.role === 'buyer' ? gain : -gain);
}

/** The worst price that a seat can agree to on these terms. */
export const limitOn = (stake: Stake, terms: Package | undefined): number =>
  priceOn(stake, { priceCents: stake.limitCents }, terms);

export const offerIn = (said: Pick<Message, 'priceCents' | 'terms'> | null | undefined): Offer | null =>
  said?.priceCents ? { priceCents: said.priceCents, ...(said.terms && { terms: said.terms }) } : null;

/** Whether everything that the first package names is the same in the second. */
export const sameTerms = (one: Package | undefined, other: Package | undefined): boolean =>
  !one || Object.keys(one).every((id) => one[id] === other?.[id]);

export const packageOf = (terms: readonly Term[], value: (term: Term) => TermValue): Package =>
  Object.fromEntries(terms.map((term) => [term.id, value(term)]));

export const openingTerms = (terms: readonly Term[]): Package => packageOf(terms, ({ opening }) => opening);

/** What an offer that names no terms would carry: those last offered in the thread, by either side. */
export const standingTerms = (terms: readonly Term[], thread: readonly Pick<Message, 'terms'>[]): Package =>
  thread.findLast((message) => message.terms)?.terms ?? openingTerms(terms);

export const legalPrice = (cents: number): number => Math.min(MAX_CENTS, Math.max(1, cents));

/** Each offer as the price that would be as good to this seat on these terms, or else on the listing's. */
export const repriced = <M extends Pick<Message, 'priceCents' | 'terms'>>(
  messages: readonly M[],
  stake: Stake,
  on?: Package,
): M[] =>
  messages.map((message) => {
    const { priceCents, terms } = message;
    return priceCents === null
      ? message
      : { ...message, priceCents: legalPrice(priceOn(stake, { priceCents, terms }, on)) };
  });
