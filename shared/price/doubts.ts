import { standingPrice, surplus } from '../engine/thread.ts';
import { isYes } from './attitude.ts';
import { SUM } from './clauses.ts';
import { asksAboutTheGoods, contextOf, lastHeard } from './exchange.ts';
import { GOOD } from './lexicon.ts';
import { MAX_CANDIDATES, type Meaning } from './meaning.ts';
import { toCents } from './money.ts';
import { exactly } from './phrases.ts';
import type { Conversation } from './reading.ts';
import { FRESH, priceOf, rivalsOf, takes, trailOf, type Trail } from './rivals.ts';
import { isWithin } from './scale.ts';
import { hasAReservation, wavers } from './wavering.ts';

/** A price this many times another is on a different scale. */
const STRAY = 10;
/** People say these of an offer that they take, and also of one that they only understand. */
const ACKNOWLEDGES = exactly(`(?:ok )?(?:ok|fair enough|that is ${GOOD})`);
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
        !onlyNodsAtTheListing(yes, open, trail, conversation) &&
        (meant === open ? !mayAnswerOtherTalk(yes, open, conversation) : passesItCleanly(yes, open, trail));
  const hangs = wavers(yes, meant) || hasAReservation(yes) || changesTheSum(yes, trail);
  if (rivals.length === 0 && isToIt && !hangs) return null;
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
  return isWithin(open, list, 0.25, 2) && (wasOwn || !isGuessed(offer, open)) && !goesBack;
}

/** "It's listed at 900" may only quote the listing, so it takes a firm yes. */
const onlyNodsAtTheListing = (
  yes: Meaning,
  open: number,
  { offer }: Trail,
  { askingCents }: Conversation,
): boolean =>
  open === askingCents &&
  offer !== null &&
  !takes(offer, open, /proposed|alone/) &&
  !yes.attitude.replies.includes('deal');

/** Nothing but its size made this number an offer: no currency, no verb and no question. */
const isGuessed = ({ mentions, clauses }: Meaning, open: number): boolean =>
  mentions.every(({ cents, stance, clause }) => {
    const { asked, figures } = clauses[clause]!;
    const isMarked = figures.some(({ kind }) => kind === 'dollars');
    return !cents.includes(open) || (stance === 'mentioned' && !asked && !isMarked);
  });

/** Whether the yes may be to something else: their question about the goods, or whatever its own remark is about. */
function mayAnswerOtherTalk(
  { clauses, attitude: { replies } }: Meaning,
  open: number,
  conversation: Conversation,
): boolean {
  const yeses = clauses.filter((_, at) => isYes(replies[at]));
  const areAll = (phrase: RegExp) => yeses.length > 0 && yeses.every(({ text }) => phrase.test(text));
  if (areAll(/^yes$/)) return asksAboutTheGoods(lastHeard(conversation));
  const isOwnPrice = contextOf(conversation).lastOwnOfferCents === open;
  return (
    areAll(ACKNOWLEDGES) &&
    replies.includes('other') &&
    !isOwnPrice &&
    !replies.some((reply) => /courtesy|farewell/.test(reply))
  );
}

/** Nobody outbids an offer that they have understood, so one of the two messages may have been misread. */
function passesItCleanly({ clauses }: Meaning, open: number, { offer, since }: Trail): boolean {
  if (since.length > 0 || !offer) return since.length === 0;
  const isBareNumber =
    clauses.length === 1 && clauses[0]!.text === SUM && clauses[0]!.figures[0]?.kind === 'bare';
  const isPlain = takes(offer, open, /proposed|alone/) && offer.clauses.length <= 2;
  return isPlain && !isBareNumber && !clauses.some(({ asked }) => asked);
}

const says = ({ clauses }: Meaning, phrase: RegExp): boolean => clauses.some(({ text }) => phrase.test(text));
const FOR_EACH = /SUM (?:each|apiece|a piece)\b/;

const changesTheSum = (yes: Meaning, { offer }: Trail): boolean =>
  says(yes, /SUM (?:\S+ )?plus SUM/) || (offer !== null && says(yes, FOR_EACH) && !says(offer, FOR_EACH));
