import { acceptablePrice, openOffer } from '../engine/thread.ts';
import {
  contextOf,
  discountBaseOf,
  exchangeOf,
  isAboutTheDeal,
  namesADiscount,
  wantsANumber,
  type Exchange,
} from './exchange.ts';
import { meaningOf, SLIP, type Meaning } from './meaning.ts';
import type { Conversation, MoveReading, PriceContext } from './reading.ts';
import { generosity, isInPlay, isUnheard, sellerPrice } from './scale.ts';

type Agreement = Exclude<MoveReading, { action: 'talk' }>;

const TAKES_THE_GOODS = /\b(?:take|taking|buy|buying|sold|asking|full price)\b/i;

/** The move that a text makes, given the conversation so far. */
export function readMove(text: string, conversation: Conversation): MoveReading {
  const { rules, seat, messages } = conversation;
  const context = contextOf(conversation);
  const plain = meaningOf(text, context);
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
    const theirs = acceptablePrice(rules, messages, seat);
    // Against 140, "160 if you add the case" and "300" are other bargains, and the engine would close at 140.
    const outbids = generosity(price.cents, context) > (attitude.hasCondition ? 0 : SLIP);
    if (outbids && rules === 'standard' && theirs !== null)
      return { action: 'ambiguous', candidatesCents: [theirs, price.cents] };
    const accepts = price.cents === theirs && !attitude.hasCondition;
    return { action: accepts ? 'accept' : 'offer', priceCents: price.cents };
  }
  if (!attitude.assent) return talk;

  const exchange = exchangeOf(conversation);
  const firm = attitude.assent === 'firm';
  if (!firm && !isAboutTheDeal(exchange, attitude.assent === 'parting')) return talk;
  if (!firm && isChatting(meaning, context)) return talk;
  const move = agreement(conversation, context, exchange, firm, TAKES_THE_GOODS.test(text));
  return move ? checkedAgainstHints(move, context, exchange) : talk;
}

/** A buyer who has not begun to bargain, and says "that's good, I was worried about the tires", means the tires. */
function isChatting({ clauses, attitude }: Meaning, { role, lastOwnOfferCents }: PriceContext): boolean {
  const remarks = clauses.some(
    ({ link }, at) => attitude.replies[at] === 'other' && !/^(?:since|because)$/.test(link),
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
    .flatMap(({ stance, cents }) => (stance === 'refused' ? [] : cents))
    .findLast((cents) => cents !== move.priceCents && isUnheard(cents, context) && isInPlay(cents, context));
  return hint === undefined ? move : { action: 'ambiguous', candidatesCents: [move.priceCents, hint] };
}
