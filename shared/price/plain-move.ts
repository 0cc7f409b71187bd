import { acceptablePrice, openOffer } from '../engine/thread.ts';
import { isYes } from './attitude.ts';
import { agreesWithARequest, conditionalYes } from './conditional-yes.ts';
import { stringsOf } from './conditions.ts';
import { confirms, offersInstead, turnsDown } from './confirming.ts';
import {
  awaitingConfirmation,
  contextOf,
  discountBaseOf,
  endsByProposing,
  exchangeOf,
  isAboutTheDeal,
  lastHeard,
  namesADiscount,
  wantsANumber,
  type Exchange,
} from './exchange.ts';
import { leavesOut, namesExtras } from './extras.ts';
import { meaningOf, SLIP, type Meaning } from './meaning.ts';
import { exactly } from './phrases.ts';
import type { Conversation, MoveReading, PriceContext } from './reading.ts';
import { generosity, isInPlay, isUnheard, sellerPrice } from './scale.ts';

type Agreement = Exclude<MoveReading, { action: 'talk' }>;

const TAKES_THE_GOODS = /\b(?:take|taking|buy|buying|sold|asking|full price)\b/i;

const ECHOED_YES = exactly(
  '(?:yes|sure) (?:it|that|i|we) (?:is|does|would|will|can|could|do)(?: thanks(?: you)?)?',
);

const wordsOf = ({ clauses }: Meaning): string => clauses.map(({ text }) => text).join(' ');

const praisesTheOffer = ({ clauses, attitude }: Meaning): boolean =>
  clauses.some(({ text }, at) => attitude.replies[at] === 'approval' && text.endsWith(' offer'));

/** The move that the grammar finds in a text, before `readMove` checks it for doubts. */
export function plainMove(
  text: string,
  conversation: Conversation,
  plain = meaningOf(text, contextOf(conversation)),
): MoveReading {
  const context = contextOf(conversation);
  const base = namesADiscount(plain) ? discountBaseOf(conversation) : null;
  const isRebased = base !== null && base !== sellerPrice(context);
  const meaning = isRebased ? meaningOf(text, { ...context, discountBaseCents: base }) : plain;
  const { price, attitude, mentions } = meaning;
  const talk = { action: 'talk', declines: attitude.declines } as const;

  if (price) {
    const isJustANumber =
      mentions.length > 0 && mentions.every(({ stance }) => stance !== 'proposed' && stance !== 'held');
    if (isJustANumber && wantsANumber(conversation)) return talk;
    if ('candidatesCents' in price) return { action: 'ambiguous', ...price };
    return (
      halfwayYes(price.cents, meaning, conversation) ??
      pricedMove(price.cents, meaning, conversation, context) ??
      talk
    );
  }
  return unpricedMove(meaning, conversation, context, TAKES_THE_GOODS.test(text)) ?? talk;
}

const onlySplits = (meaning: Meaning): boolean =>
  meaning.mentions.length > 0 && meaning.mentions.every(({ derived }) => derived) && !namesADiscount(meaning);

/** Beside a yes, "halfway" may repeat their own proposal or be a place to meet. Neither splits the gap again. */
function halfwayYes(priceCents: number, meaning: Meaning, conversation: Conversation): Agreement | null {
  const { replies } = meaning.attitude;
  const theirs = acceptablePrice(conversation.rules, conversation.messages, conversation.seat);
  if (theirs === null || !onlySplits(meaning) || !replies.some(isYes)) return null;
  const heard = lastHeard(conversation);
  const repeatsThem = heard?.action === 'offer' && onlySplits(heard);
  if (repeatsThem && meaning.attitude.assent) return { action: 'accept', priceCents: theirs };
  const agreesFirst = replies.slice(0, meaning.mentions[0]!.clause).includes('deal');
  return repeatsThem || agreesFirst ? { action: 'ambiguous', candidatesCents: [theirs, priceCents] } : null;
}

function pricedMove(
  priceCents: number,
  meaning: Meaning,
  conversation: Conversation,
  context: PriceContext,
): Agreement | null {
  const { rules, seat, messages } = conversation;
  const { hasCondition } = meaning.attitude;
  const theirs = acceptablePrice(rules, messages, seat);
  const beyond = generosity(priceCents, context);
  if (rules === 'standard' && theirs !== null && beyond >= 0) {
    const unsure: Agreement = { action: 'ambiguous', candidatesCents: [theirs, priceCents] };
    if (beyond > SLIP) return unsure;
    const heard = lastHeard(conversation);
    const strings = stringsOf(meaning, heard);
    if (strings === 'withholds') return beyond > 0 ? unsure : null;
    const asksMore = strings === 'asks' || (beyond > 0 && namesExtras(meaning));
    if (asksMore || turnsDownTheirCondition(meaning, heard, conversation))
      return { action: 'offer', priceCents, conditional: true };
    // Against 140, "160 and I'll collect it" may be a slip, and the engine would close at 140.
    if (beyond > 0 && hasCondition) return unsure;
    // Going back to a price that they named answers that price, and not the open one.
    const wasTheirs =
      messages.some((message) => message.from !== seat && message.priceCents === priceCents) ||
      heard?.mentions.some(({ cents }) => cents.includes(priceCents));
    if (beyond > 0 && wasTheirs) return unsure;
  }
  return { action: priceCents === theirs && !hasCondition ? 'accept' : 'offer', priceCents };
}

const turnsDownTheirCondition = (
  meaning: Meaning,
  heard: Meaning | null,
  { messages }: Conversation,
): boolean =>
  heard !== null &&
  (leavesOut(meaning, heard) || (openOffer(messages)?.conditional === true && turnsDown(meaning, heard)));

/** The move of a message with no price, if it agrees to one. */
function unpricedMove(
  meaning: Meaning,
  conversation: Conversation,
  context: PriceContext,
  takesTheGoods: boolean,
): Agreement | null {
  const { rules, seat, messages } = conversation;
  const { attitude, mentions } = meaning;
  const theirs = acceptablePrice(rules, messages, seat);
  // Under benchmark rules any offer at their price closes, so a conditional yes cannot be one.
  const isStandard = rules === 'standard';
  const namesAnother = mentions.some(({ cents }) => cents[0] !== context.lastCounterpartOfferCents);
  const awaited = isStandard && !namesAnother ? awaitingConfirmation(conversation, context) : null;
  if (theirs !== null && awaited && confirms(meaning, awaited))
    return { action: 'accept', priceCents: theirs };

  const mayBind = isStandard && !namesAnother && openOffer(messages)?.from !== seat;
  const isEcho = ECHOED_YES.test(wordsOf(meaning)) && endsByProposing(lastHeard(conversation));
  const plainYes = isEcho ? 'polite' : attitude.assent;
  const assent = plainYes ?? (mayBind ? conditionalYes(meaning) : null);
  const isAtOwnPrice =
    awaited !== null && theirs === context.lastOwnOfferCents && openOffer(messages)?.conditional;
  if (!assent && theirs !== null && isAtOwnPrice && offersInstead(meaning))
    return { action: 'offer', priceCents: theirs, conditional: true };
  if (!assent) return mayBind && theirs !== null ? requestAt(theirs, meaning, conversation, context) : null;

  const exchange = exchangeOf(conversation);
  const strings = plainYes ? 'idle' : stringsOf(meaning, exchange.heard);
  if (strings === null || strings === 'withholds') return null;
  const firm = assent === 'firm';
  if (!firm && !praisesTheOffer(meaning) && !isAboutTheDeal(exchange, assent === 'parting')) return null;
  if (!firm && isChatting(meaning, context) && !endsByProposing(exchange.heard)) return null;

  const agreed = agreement(conversation, context, exchange, firm, takesTheGoods);
  const move = agreed && checkedAgainstHints(agreed, context, exchange);
  const staysOpen = strings === 'asks' || turnsDownTheirCondition(meaning, exchange.heard, conversation);
  return move?.action === 'accept' && staysOpen ? { ...move, action: 'offer', conditional: true } : move;
}

/** Before the speaker has bargained, "that works, could you deliver?" may only be a question. */
function requestAt(
  theirs: number,
  meaning: Meaning,
  conversation: Conversation,
  context: PriceContext,
): Agreement | null {
  if (context.lastOwnOfferCents === null || !agreesWithARequest(meaning)) return null;
  const exchange = exchangeOf(conversation);
  const answersTheirOffer = exchange.heard?.action === 'offer' && isAboutTheDeal(exchange, false);
  return answersTheirOffer ? { action: 'offer', priceCents: theirs, conditional: true } : null;
}

/** A buyer who has not begun to bargain, and says "that's good, I was worried about the tires", means the tires. */
function isChatting({ clauses, attitude }: Meaning, { role, lastOwnOfferCents }: PriceContext): boolean {
  const remarks = clauses.some(
    ({ link }, at) =>
      attitude.replies[at] === 'other' &&
      !/^(?:since|because)$/.test(link) &&
      !(link === 'and' && attitude.replies[at - 1] === 'courtesy'),
  );
  return role === 'buyer' && lastOwnOfferCents === null && remarks;
}

/** What agreeing with no price means at this point of the thread, if anything. */
function agreement(
  conversation: Conversation,
  context: PriceContext,
  { heard }: Exchange,
  firm: boolean,
  takesTheGoods: boolean,
): Agreement | null {
  const { rules, seat, role, messages } = conversation;
  const theirs = context.lastCounterpartOfferCents ?? (role === 'buyer' && firm ? context.listCents : null);
  const open = openOffer(messages);
  const acceptable = acceptablePrice(rules, messages, seat);
  const own = open?.from === seat ? open.priceCents : null;
  // Under benchmark rules their price still stands, unless they have just said yes to ours on a condition.
  if (own !== null && (acceptable === null || heard?.attitude.conditional)) {
    const declined = heard?.action === 'talk' && heard.attitude.declines;
    return declined && theirs !== null && theirs !== own
      ? { action: 'ambiguous', candidatesCents: [theirs, own] }
      : { action: 'offer', priceCents: own };
  }
  if (acceptable !== null) return { action: 'accept', priceCents: acceptable };
  if (theirs === null) return null;
  if (context.lastCounterpartOfferCents !== null) return { action: 'offer', priceCents: theirs };
  // The asking price is not an offer, so agreeing means it only from a buyer who takes the goods without a bid.
  const bid = context.lastOwnOfferCents;
  if (bid !== null && bid !== theirs) return { action: 'ambiguous', candidatesCents: [theirs, bid] };
  return takesTheGoods ? { action: 'offer', priceCents: theirs } : null;
}

/** After "it's worth 120 to me", which is no offer, "deal" may well mean 120. */
function checkedAgainstHints(move: Agreement, context: PriceContext, { heard }: Exchange): Agreement {
  if (move.action === 'ambiguous' || heard?.action !== 'talk') return move;
  const hint = heard.mentions
    .flatMap(({ stance, cents }) =>
      cents.filter((each) => stance === 'proposed' || (stance !== 'refused' && isInPlay(each, context))),
    )
    .findLast((cents) => cents !== move.priceCents && isUnheard(cents, context));
  return hint === undefined ? move : { action: 'ambiguous', candidatesCents: [move.priceCents, hint] };
}
