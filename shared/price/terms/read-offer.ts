import { openingTerms, sameTerms, standingTerms } from '../../engine/offer.ts';
import { acceptableOffer } from '../../engine/thread.ts';
import type { Message } from '../../protocol/match.ts';
import type { Package, Term } from '../../protocol/terms.ts';
import { findAmounts } from '../amounts.ts';
import { contextOf } from '../exchange.ts';
import { meaningOf } from '../meaning.ts';
import { readMove } from '../read-move.ts';
import type { Conversation, MoveReading } from '../reading.ts';
import { proposedTerms, readTerms, type TermsReading } from './read-terms.ts';
import { once } from './vocabulary.ts';

/** A conversation that may be about a contract. */
export interface Talks extends Conversation {
  terms?: readonly Term[];
  messages: readonly (Conversation['messages'][number] & Pick<Message, 'terms'>)[];
}

/** In a contract, an offer or an acceptance comes with a value for every term. */
export type OfferReading = (MoveReading & { terms?: Package }) | { action: 'unclear-terms'; why: string };

/** The price parser looks back no further than this. */
const REREAD = 6;
const SAME_PRICE = /\bsame (?:price|offer|money|number)\b|\b(?:offer|price) (?:still )?stands\b/i;
const THEIR_PRICE = /\byour (?:price|offer|number)\b/i;
/** Nothing but terms, or words that put them forward. */
const PUTS_FORWARD =
  /^\W*$|\b(?:make (?:it|that)|(?:how|what) about|let['’]?s (?:say|do)|change|(?:i|we) (?:can|could|will) (?:do|offer|give|add|include)|i['’]ll (?:do|offer|give|add|include|throw))\b/i;

/** The move that a text makes, price and terms. `given` are terms set apart from the text, which outrank it. */
export function readOffer(text: string, talks: Talks, given?: Package): OfferReading {
  const { terms, messages } = talks;
  if (!terms) return readMove(text, talks);

  const standing = standingTerms(terms, messages);
  const read = readTerms(text, terms, standing);
  const conversation = withoutTerms(talks, terms);
  const counter = readOnOtherTerms(read.masked, conversation);
  const proposed =
    given ?? proposedTerms(read, standing, 'priceCents' in counter ? counter.priceCents : null);
  const isSame = typeof proposed !== 'string' && sameTerms(proposed, standing);
  const reading = isSame ? readMove(read.masked, conversation) : counterOffer(counter, read, conversation);
  if (reading.action === 'talk') return reading;
  if (typeof proposed === 'string') return { action: 'unclear-terms', why: proposed };
  if (reading.action === 'ambiguous') return reading;
  const namesAPrice =
    writes(read.masked, reading.priceCents, talks) ||
    meaningOf(read.masked, contextOf(conversation)).price !== null;
  if (read.discussed && !namesAPrice && isYesToATerm(read.masked))
    return { action: 'ambiguous', candidatesCents: [reading.priceCents] };

  const offered = { ...standing, ...proposed };
  // Under benchmark rules their offer still stands, though the speaker may have offered other terms since.
  const theirs = acceptableOffer(talks.rules, messages, talks.seat)?.terms;
  if (reading.action !== 'accept' || sameTerms(offered, theirs)) return { ...reading, terms: offered };
  return !namesAPrice && sameTerms(proposed, theirs)
    ? { ...reading, terms: theirs }
    : { action: 'offer', priceCents: reading.priceCents, terms: offered };
}

/** The terms of an offer whose price is given, or a question for its author. Undefined where there are no terms. */
export function termsAt(
  priceCents: number,
  text: string,
  { terms, messages }: Talks,
  given?: Package,
): Package | string | undefined {
  if (!terms) return undefined;
  const standing = standingTerms(terms, messages);
  const proposed = given ?? proposedTerms(readTerms(text, terms, standing), standing, priceCents);
  return typeof proposed === 'string' ? proposed : { ...standing, ...proposed };
}

/** On other terms, a price that passes theirs closes nothing and one that goes back is no slip, so it needs less proof. */
function readOnOtherTerms(masked: string, conversation: Conversation): MoveReading {
  const reading = readMove(masked, { ...conversation, rules: 'benchmark' });
  if ('priceCents' in reading) return reading;
  const afresh = readMove(masked, { ...conversation, messages: [] });
  return afresh.action === 'offer' && writes(masked, afresh.priceCents, conversation) ? afresh : reading;
}

const writes = (text: string, priceCents: number, { currency }: Conversation) =>
  findAmounts(text, currency).some(({ cents }) => cents === priceCents);

const isYesToATerm = (masked: string) =>
  !/\b(?:deal|sold)\b/i.test(masked) &&
  !SAME_PRICE.test(masked) &&
  !THEIR_PRICE.test(masked) &&
  !PUTS_FORWARD.test(masked);

const maskerFor = once((terms: readonly Term[]) =>
  once((message: Talks['messages'][number]) => ({
    ...message,
    text: readTerms(message.text, terms, openingTerms(terms)).masked,
  })),
);

/** The conversation as the price parser should hear it, with no term's number in it. */
export function withoutTerms<T extends Talks>(talks: T, terms: readonly Term[]): T {
  const start = talks.messages.length - REREAD;
  const messages = talks.messages.map((message, at) => (at < start ? message : maskerFor(terms)(message)));
  return { ...talks, messages };
}

/** Words that change a term accept nothing, whatever else they say. */
function counterOffer(
  reading: MoveReading,
  { masked }: TermsReading,
  conversation: Conversation,
): MoveReading {
  if (reading.action === 'ambiguous') return reading;
  if (reading.action !== 'talk') return { action: 'offer', priceCents: reading.priceCents };
  const context = contextOf(conversation);
  const { lastOwnOfferCents: own, lastCounterpartOfferCents: theirs } = context;
  const { attitude } = meaningOf(masked, context);
  const agrees =
    attitude.conditional ||
    (THEIR_PRICE.test(masked) && !attitude.declines && /\bi(?:['’]ll| can| will)\b/i.test(masked));
  if (agrees && theirs !== null) return { action: 'offer', priceCents: theirs };
  if (!SAME_PRICE.test(masked) && !PUTS_FORWARD.test(masked)) return reading;
  if (own !== null && (theirs === null || theirs === own || SAME_PRICE.test(masked)))
    return { action: 'offer', priceCents: own };
  const candidatesCents = [own, theirs].filter((cents) => cents !== null);
  return candidatesCents.length > 0 ? { action: 'ambiguous', candidatesCents } : reading;
}
