import { acceptablePrice, openOffer, opposite, standingPrice } from '../engine/thread.ts';
import { SUM } from './clauses.ts';
import { GOOD, PRICE_NOUN } from './lexicon.ts';
import { meaningOf, type Meaning } from './meaning.ts';
import { containing, exactly, gap, opening } from './phrases.ts';
import type { Conversation, MoveReading, PriceContext } from './reading.ts';

const ABOUT_THE_DEAL = [
  containing(
    SUM,
    PRICE_NOUN,
    `(?:that|this|it) (?:work|sound|be ${GOOD}|${GOOD})|agree|you (?:say|think)$|(?:take|buy|want|do) (?:it|that)$`,
  ),
  exactly(
    `(?:sounds? )?${GOOD}${gap(2)}|yes|you|interested|are you (?:in|interested)|(?:are )?we good|(?:how|what) about (?:that|it)`,
  ),
];
const OPEN_QUESTION = opening('when|where|what|which|who|why|how(?! about)');

/** The move that a text makes, given the conversation so far. */
export function readMove(text: string, conversation: Conversation): MoveReading {
  const { rules, seat, messages } = conversation;
  const context = contextOf(conversation);
  const { price, attitude } = meaningOf(text, context);
  if (price && 'candidatesCents' in price) return { action: 'ambiguous', ...price };
  if (price) {
    const accepts = price.cents === acceptablePrice(rules, messages, seat) && !attitude.hasCondition;
    return { action: accepts ? 'accept' : 'offer', priceCents: price.cents };
  }
  if (!attitude.assent) return { action: 'talk', declines: attitude.declines };

  const heard = lastHeard(conversation);
  const meansTheDeal = attitude.assent === 'firm' || isAboutTheDeal(conversation, heard, attitude.assent);
  return (
    (meansTheDeal ? agreement(conversation, context, heard, attitude.assent === 'firm') : null) ?? {
      action: 'talk',
      declines: false,
    }
  );
}

function contextOf({ seat, role, askingCents, messages }: Conversation): PriceContext {
  const counterpart = messages.find(({ from }) => from !== seat)?.from;
  return {
    role,
    listCents: askingCents,
    lastOwnOfferCents: standingPrice(messages, seat),
    lastCounterpartOfferCents: counterpart === undefined ? null : standingPrice(messages, counterpart),
  };
}

/** A message of the thread, read as its author meant it. */
function meaningAt(conversation: Conversation, index: number): Meaning | null {
  const message = conversation.messages[index];
  if (!message) return null;
  const role = message.from === conversation.seat ? conversation.role : opposite(conversation.role);
  const before = {
    ...conversation,
    seat: message.from,
    role,
    messages: conversation.messages.slice(0, index),
  };
  return meaningOf(message.text, contextOf(before));
}

const lastHeard = (conversation: Conversation): Meaning | null =>
  meaningAt(
    conversation,
    conversation.messages.findLastIndex(({ from }) => from !== conversation.seat),
  );

/** "Ok" answers whatever was said last, so it agrees to the deal only if that was the deal. */
function isAboutTheDeal(
  conversation: Conversation,
  heard: Meaning | null,
  assent: 'parting' | 'polite',
): boolean {
  if (!heard) return false;
  const { seat, messages } = conversation;
  const question = heard.clauses.findLast(
    ({ asked }, index) => asked || heard.attitude.replies[index] === 'question',
  );
  if (question) {
    const asked = heard.clauses.filter(({ sentence }) => sentence === question.sentence);
    if (asked.some(({ text }) => ABOUT_THE_DEAL.some((phrase) => phrase.test(text)))) {
      // "Is that your best price?" is about the price, but "yes" only answers it.
      if (!asked.some(({ text }) => /\byour\b|\bnegotiable\b/.test(text) && !text.includes(SUM))) return true;
    }
    if (!OPEN_QUESTION.test(question.text) && !heard.attitude.conditional) return false;
  }
  if (messages.findLast(({ from }) => from !== seat)?.priceCents !== null || heard.attitude.conditional)
    return true;
  if (heard.attitude.declines) return false;
  const said = meaningAt(
    conversation,
    messages.findLastIndex(({ from }) => from === seat),
  );
  return assent === 'parting' || (said?.price === null && said.attitude.conditional);
}

/** What agreeing with no price means at this point of the thread, if anything. */
function agreement(
  conversation: Conversation,
  context: PriceContext,
  heard: Meaning | null,
  firm: boolean,
): MoveReading | null {
  const { rules, seat, role, messages } = conversation;
  const theirs = context.lastCounterpartOfferCents ?? (role === 'buyer' && firm ? context.listCents : null);
  const open = openOffer(messages);
  const acceptable = acceptablePrice(rules, messages, seat);
  // Under benchmark rules their price still stands, unless they have just said yes to ours on a condition.
  if (
    open?.from === seat &&
    open.priceCents !== null &&
    (acceptable === null || heard?.attitude.conditional)
  ) {
    const declined = messages.at(-1) !== open && heard?.attitude.declines;
    return declined && theirs !== null && theirs !== open.priceCents
      ? { action: 'ambiguous', candidatesCents: [theirs, open.priceCents] }
      : { action: 'offer', priceCents: open.priceCents };
  }
  if (acceptable !== null) return { action: 'accept', priceCents: acceptable };
  return theirs === null ? null : { action: 'offer', priceCents: theirs };
}
