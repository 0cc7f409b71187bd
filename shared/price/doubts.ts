import { standingPrice, surplus } from '../engine/thread.ts';
import { isClearYes, isYes } from './attitude.ts';
import { SUM } from './clauses.ts';
import { asksAboutTheGoods, contextOf, endsByProposing, lastHeard } from './exchange.ts';
import { MAX_CANDIDATES, type Meaning } from './meaning.ts';
import { toCents } from './money.ts';
import type { Conversation } from './reading.ts';
import { FRESH, priceOf, rivalsOf, takes, trailOf, type Trail } from './rivals.ts';
import { isWithin } from './scale.ts';
import { ABOUT_THE_PRICE, MAKES_PLANS } from './topics.ts';
import { SIDE_CHARGE } from './values.ts';
import { hasAReservation, wavers } from './wavering.ts';

/** A price this many times another is on a different scale. */
const STRAY = 10;
const ENDS_ON_THE_SUM = /SUM(?: then| cash| works| it is| is \S+)?(?: for \S+)?$/;

/**
 * Every close from words passes through here. It needs no question only when all three hold:
 * 1. One figure is live: the open price has no rival in the offer, since it, or in the yes.
 * 2. The yes is to that figure.
 * 3. Nothing hangs on the yes.
 * Otherwise this gives the prices to choose among.
 */
export function doubtsAboutClosing(
  yes: Meaning,
  open: number,
  meant: number,
  conversation: Conversation,
): number[] | null {
  const trail = trailOf(open, conversation);
  const rivals = rivalsOf(yes, open, trail, conversation).filter((cents) => cents !== priceOf(yes));
  const isToIt =
    priceOf(yes) === open
      ? namesItPlainly(yes, open)
      : isSound(open, trail, conversation) &&
        !nodsAtAHint(yes, open, trail, conversation) &&
        !wasReopened(open, trail) &&
        (meant === open ? !mayAnswerOtherTalk(yes, open, conversation) : passesItCleanly(yes, open, trail));
  const hangs = wavers(yes, meant) || hasAReservation(yes) || changesTheSum(yes, open, trail);
  if (rivals.length === 0 && isToIt && !hangs && !mayOnlyQuote(yes, open, trail, conversation)) return null;
  return [...new Set([open, meant, ...rivals])].slice(0, MAX_CANDIDATES);
}

/** With no word of agreement, a price that is not written out must be all that its clause is about. */
function namesItPlainly({ clauses, attitude, mentions }: Meaning, open: number): boolean {
  const isTagged = mentions.length === 0;
  return (
    isTagged ||
    attitude.replies.some(isYes) ||
    mentions.some(({ cents, derived, clause }) => {
      const { text, figures } = clauses[clause]!;
      const isWritten = figures.some(({ value }) => toCents(value) === open);
      return cents.includes(open) && (isWritten || derived || ENDS_ON_THE_SUM.test(text));
    })
  );
}

/** Whether the offer can stand for itself, where the yes does not repeat it. */
function isSound(open: number, { offer, since }: Trail, conversation: Conversation): boolean {
  const { messages, seat, role } = conversation;
  const at = messages.findLastIndex(({ priceCents }) => priceCents === open);
  const { from, terms, text } = messages[at]!;
  if (!offer) {
    const isRecalled = since.some((said) => takes(said, open, /proposed|held/));
    return messages.length - at <= FRESH || text === '' || isRecalled;
  }
  const list = { ...contextOf(conversation), lastOwnOfferCents: null, lastCounterpartOfferCents: null };
  // A price that the speaker has offered was no stray number.
  const wasOwn = messages.some((message) => message.from === seat && message.priceCents === open);
  const earlier = standingPrice(messages.slice(0, at), from);
  // Terms may explain a step back, and the 6 of a phone's name was no price to go back on.
  const goesBack = !terms && earlier !== null && earlier * STRAY > open && surplus(role, earlier, open) < 0;
  // "Or leave it" is no other way to deal.
  const isAChoice = offer.clauses.some(
    ({ link, words }, at) => link === 'or' && words.length > 3 && offer.clauses[at - 1]?.figures.length,
  );
  return !isAChoice && isWithin(open, list, 0.25, 2) && (wasOwn || !isGuessed(offer, open)) && !goesBack;
}

const isPlain = (offer: Meaning, open: number): boolean =>
  takes(offer, open, /proposed|alone/) && offer.clauses.length <= 2;

/** Both sides quote the asking price before they bargain, so a close at it must be plain on both sides. */
function mayOnlyQuote(yes: Meaning, open: number, { offer }: Trail, conversation: Conversation): boolean {
  const { listCents, role, lastOwnOfferCents } = contextOf(conversation);
  if (open !== listCents || !offer) return false;
  if (role === 'seller') return !isPlain(offer, open);
  const remarks = yes.attitude.replies.some((reply) => /question|other/.test(reply));
  return lastOwnOfferCents === null && (remarks || !(isFirm(yes) || endsByProposing(offer)));
}

const isFirm = (yes: Meaning): boolean => yes.price !== null || yes.attitude.replies.includes('deal');

/** "I only have 120" may be no offer, so "ok" or "that's fine, I take cards" may be no yes. */
function nodsAtAHint(yes: Meaning, open: number, { offer }: Trail, conversation: Conversation): boolean {
  if (!offer || isFirm(yes) || takes(offer, open, /proposed|alone/)) return false;
  if (contextOf(conversation).lastOwnOfferCents === open || endsByProposing(offer)) return false;
  const { replies } = yes.attitude;
  const isClear = replies.some(isClearYes) || replies.length + offer.clauses.length <= 2;
  return !takes(offer, open, /held/) || !isClear || replies.includes('other');
}

/** Nothing but its size made this number an offer: no currency, no verb and no question. */
const isGuessed = ({ mentions, clauses }: Meaning, open: number): boolean =>
  mentions.every(({ cents, stance, clause }) => {
    const { asked, figures } = clauses[clause]!;
    const isMarked = figures.some(({ kind }) => kind === 'dollars');
    return !cents.includes(open) || (stance === 'mentioned' && !asked && !isMarked);
  });

/** Whether the yes may be to something else: their question about the goods, or whatever its own remark is about. */
function mayAnswerOtherTalk(yes: Meaning, open: number, conversation: Conversation): boolean {
  const { replies } = yes.attitude;
  const heard = lastHeard(conversation);
  const yeses = yes.clauses.filter((_, at) => isYes(replies[at]));
  if (yeses.length > 0 && yeses.every(({ text }) => text === 'yes')) return asksAboutTheGoods(heard);
  if (isFirm(yes) || contextOf(conversation).lastOwnOfferCents === open || endsByProposing(heard))
    return false;
  // A remark that moves on to the arrangements bears the yes out. Any other may be what the yes was about.
  const last = replies.findLastIndex(isYes);
  const movesOn = yes.clauses.some(
    ({ text }, at) => at > last && (/courtesy|farewell/.test(replies[at]!) || MAKES_PLANS.test(text)),
  );
  return replies.at(-1) === 'other' && !movesOn;
}

/** Nobody outbids an offer that they have understood, so either a message was misread or the new price is meant. */
function passesItCleanly({ clauses }: Meaning, open: number, { offer, since }: Trail): boolean {
  if (since.length > 0 || !offer) return since.length === 0;
  const [clause, ...more] = clauses;
  const isBareNumber = clause?.text === SUM && clause.figures[0]?.kind === 'bare';
  return isPlain(offer, open) && more.length === 0 && !isBareNumber && !clause?.asked;
}

const says = ({ clauses }: Meaning, phrase: RegExp): boolean => clauses.some(({ text }) => phrase.test(text));
const FOR_EACH = /SUM (?:each|apiece|a piece)\b/;

/** A sum too small to be the price may be added to it or taken off it: "and $10 for delivery". */
const namesACharge = ({ clauses, mentions }: Meaning, open: number): boolean =>
  clauses.some(({ text, figures }, at) =>
    figures.some(
      ({ kind, value }) =>
        toCents(value) * 2 < open &&
        (SIDE_CHARGE.test(text)
          ? kind !== 'count'
          : kind === 'dollars' && !mentions.some(({ clause }) => clause === at)),
    ),
  );

function changesTheSum(yes: Meaning, open: number, { offer, since }: Trail): boolean {
  const earlier = offer && priceOf(yes) !== open ? [offer, ...since] : [];
  return (
    [yes, ...earlier].some((said) => namesACharge(said, open)) ||
    (offer !== null && says(yes, FOR_EACH) && !says(offer, FOR_EACH))
  );
}

/** Haggling since the offer may hold a price that was not understood, and the yes may be to that. */
const wasReopened = (open: number, { since }: Trail): boolean =>
  since.some(
    ({ action, clauses }) =>
      action === 'talk' &&
      clauses.some(
        ({ text, figures }) =>
          ABOUT_THE_PRICE.test(text) || figures.some(({ value }) => toCents(value) !== open),
      ),
  );
