import { standingPrice, surplus } from '../engine/thread.ts';
import { isYes } from './attitude.ts';
import { SUM } from './clauses.ts';
import { contextOf, reread, type Said } from './exchange.ts';
import { MAX_CANDIDATES, type Meaning } from './meaning.ts';
import { isPrice, toCents } from './money.ts';
import { containing } from './phrases.ts';
import type { Conversation, PriceContext } from './reading.ts';
import { expandShorthand, isWithin } from './scale.ts';
import { isYearOrSize } from './values.ts';
import { wavers } from './wavering.ts';

/** An offer that nobody has repeated in this many messages is stale. It also bounds what is reread. */
const FRESH = 6;
/** With no price of the speaker's to go by, a sum this many times theirs, or this part of it, is no rival. */
const REACH = 2;

const STRAY = 10;
const FORMER_PRICE = containing('asking|listed|was|hop(?:ed|ing)|wanted');

/** Every sum in a message, whatever the grammar made of it. */
function sumsIn({ clauses, mentions }: Meaning, context: PriceContext): number[] {
  const written = clauses
    .flatMap(({ figures }) => figures)
    .filter((figure) => figure.kind === 'dollars' || (figure.kind !== 'percent' && !isYearOrSize(figure)))
    .map((figure) => {
      const meant = figure.kind === 'bare' && figure.value > 12 ? expandShorthand(figure, context) : null;
      return meant ?? toCents(figure.value);
    });
  // In "let's meet halfway, at 27", the phrase only describes the sum.
  const isNamed = mentions.some(({ derived }) => !derived);
  const worked = mentions.filter(({ derived, stance }) => !derived || (!isNamed && stance !== 'cited'));
  return [...written, ...worked.flatMap(({ cents }) => cents)].filter(isPrice);
}

const priceOf = ({ price }: Meaning): number | null => (price && 'cents' in price ? price.cents : null);

const takes = ({ mentions }: Meaning, cents: number, stances: RegExp): boolean =>
  mentions.some((mention) => mention.cents.includes(cents) && stances.test(mention.stance));

/** The 900 of "I'm asking 900, but give me 800 and it's yours". */
const isFormer = ({ mentions, clauses }: Meaning, cents: number): boolean =>
  mentions.some(
    (mention, at) =>
      at < mentions.length - 1 &&
      mention.cents.includes(cents) &&
      FORMER_PRICE.test(clauses[mention.clause]!.text),
  );

/** A sum that seems only quoted may be a second thought, if it comes after the offer. */
function isSetAside(offer: Meaning, cents: number, open: number): boolean {
  const placeOf = (sum: number) => offer.mentions.findLastIndex((mention) => mention.cents.includes(sum));
  const isQuotedFirst = takes(offer, cents, /cited/) && placeOf(cents) < placeOf(open);
  return isQuotedFirst || takes(offer, cents, /refused/) || isFormer(offer, cents);
}

/** Nothing but its size made this number an offer: no currency, no verb and no question. */
const isGuessed = ({ mentions, clauses }: Meaning, open: number): boolean =>
  mentions.every(({ cents, stance, clause }) => {
    const { asked, figures } = clauses[clause]!;
    const isMarked = figures.some(({ kind }) => kind === 'dollars');
    return !cents.includes(open) || (stance === 'mentioned' && !asked && !isMarked);
  });

const isBareNumber = ({ clauses }: Meaning): boolean =>
  clauses.length === 1 && clauses[0]!.text === SUM && clauses[0]!.figures[0]?.kind === 'bare';

const isForEach = ({ clauses }: Meaning): boolean =>
  clauses.some(({ text }) => /SUM (?:each|apiece|a piece)\b/.test(text));

const addsACharge = ({ clauses }: Meaning): boolean =>
  clauses.some(({ text }) => /SUM (?:\S+ )?plus SUM/.test(text));

const repeatsByYes = ({ attitude }: Meaning): boolean =>
  attitude.replies.some(isYes) || attitude.hasCondition;

/** The message that last put the open price forward, and those since. A bare "deal" only repeats a price. */
function sinceNamed(open: number, conversation: Conversation): { offer: Said | null; since: Said[] } {
  const { messages } = conversation;
  const since: Said[] = [];
  for (let at = messages.length - 1; at >= Math.max(0, messages.length - FRESH); at -= 1) {
    const said = reread(conversation, at)!;
    if (messages[at]!.priceCents === open && (said.price !== null || !repeatsByYes(said)))
      return { offer: said, since };
    since.unshift(said);
  }
  return { offer: null, since };
}

/** Their open offer is worse for the speaker than their price before it. In a contract, terms may explain that. */
function goesBack(open: number, { messages, role }: Conversation): boolean {
  const at = messages.findLastIndex(({ priceCents }) => priceCents === open);
  const { from, terms } = messages[at]!;
  const earlier = standingPrice(messages.slice(0, at), from);
  // A number far out of scale, such as the 6 of a phone's name, was no price to go back on.
  return !terms && earlier !== null && earlier * STRAY > open && surplus(role, earlier, open) < 0;
}

/**
 * The prices to choose among, unless words that meet or pass the open offer close it beyond doubt. These checks
 * count sums and messages, so that they hold where the grammar has misread a phrase.
 */
export function doubtsAboutClosing(
  meaning: Meaning,
  open: number,
  meant: number,
  conversation: Conversation,
): number[] | null {
  const { messages, askingCents, role } = conversation;
  const context = contextOf(conversation);
  const { offer, since } = sinceNamed(open, conversation);
  // A price that its message does not give was set by hand, so it was not misread.
  const worded = offer && offer.mentions.length > 0 && priceOf(offer) === open ? offer : null;

  const heard = new Set([askingCents, ...messages.map(({ priceCents }) => priceCents)]);
  const own = context.lastOwnOfferCents ?? open;
  const low = role === 'buyer' && own < open ? own : open / REACH;
  const high = role === 'seller' && own > open ? own : Math.max(askingCents ?? open * REACH, open);
  const rivalsIn = (said: Meaning) =>
    sumsIn(said, context).filter((cents) => cents !== open && cents >= low && cents <= high);
  const isNew = (cents: number) => !heard.has(cents);

  const isNamed = priceOf(meaning) === open;
  const isPlain = worded !== null && takes(worded, open, /proposed|alone/);
  const besideTheOffer = (worded ? rivalsIn(worded) : []).filter(
    (cents) => isNew(cents) && !(isPlain && isSetAside(worded, cents, open)),
  );
  const afterTheOffer = since.flatMap((said) =>
    rivalsIn(said).filter((cents) => isNew(cents) || !takes(said, cents, /cited|refused/)),
  );
  const earlier = isNamed ? [] : [...besideTheOffer, ...afterTheOffer];
  const rivals = [
    ...rivalsIn(meaning).filter((cents) => cents !== priceOf(meaning) && isNew(cents)),
    ...earlier.reverse(),
  ];

  const list = { ...context, lastOwnOfferCents: null, lastCounterpartOfferCents: null };
  // A price that the speaker has offered was no stray number.
  const wasOwn = messages.some(({ from, priceCents }) => from === conversation.seat && priceCents === open);
  const isShaky =
    worded !== null &&
    (!isWithin(open, list, 0.25, 2) || (isGuessed(worded, open) && !wasOwn) || goesBack(open, conversation));
  const at = messages.findLastIndex(({ priceCents }) => priceCents === open);
  const isRecalled = since.some((said) => takes(said, open, /proposed|held/));
  const isStale = messages.length - at > FRESH && messages[at]!.text !== '' && !isRecalled;
  // Nobody outbids an offer that they have understood, so one of the two messages may have been misread.
  const isClean =
    worded === null ||
    (isPlain &&
      worded.clauses.length <= 2 &&
      !isBareNumber(meaning) &&
      !meaning.clauses.some(({ asked }) => asked));
  const crosses = meant !== open && (since.length > 0 || !isClean);
  const changesUnit = isNamed && worded !== null && isForEach(meaning) && !isForEach(worded);
  const isOnOtherTerms = changesUnit || addsACharge(meaning);
  const isDoubtful =
    rivals.length > 0 ||
    crosses ||
    isOnOtherTerms ||
    wavers(meaning, meant) ||
    (!isNamed && (isShaky || isStale));
  return isDoubtful ? [...new Set([open, meant, ...rivals])].slice(0, MAX_CANDIDATES) : null;
}
