import { surplus } from '../engine/thread.ts';
import { isYes } from './attitude.ts';
import type { Clause } from './clauses.ts';
import { contextOf, reread, type Said } from './exchange.ts';
import type { Meaning } from './meaning.ts';
import { isPrice, toCents } from './money.ts';
import { containing } from './phrases.ts';
import type { Conversation, PriceContext } from './reading.ts';
import { expandShorthand } from './scale.ts';
import { isYearOrSize } from './values.ts';

/** An offer that nobody has repeated in this many messages is stale. It also bounds what is reread. */
export const FRESH = 6;
/** With no price of the speaker's to go by, a sum this many times theirs, or this part of it, is no rival. */
const REACH = 2;
const FORMER_PRICE = containing('asking|listed|was|hop(?:ed|ing)|wanted');

/** Where the open price was last put forward, and what has been said since. */
export interface Trail {
  /** Null where the price was set by hand, and so cannot have been misread. */
  offer: Said | null;
  since: Said[];
}

export const priceOf = ({ price }: Meaning): number | null =>
  price && 'cents' in price ? price.cents : null;

export const takes = ({ mentions }: Meaning, cents: number, stances: RegExp): boolean =>
  mentions.some((mention) => mention.cents.includes(cents) && stances.test(mention.stance));

export function trailOf(open: number, conversation: Conversation): Trail {
  const { messages } = conversation;
  const since: Said[] = [];
  for (let at = messages.length - 1; at >= Math.max(0, messages.length - FRESH); at -= 1) {
    const said = reread(conversation, at)!;
    // A bare "deal" only repeats a price.
    const repeats = said.price === null && (said.attitude.replies.some(isYes) || said.attitude.hasCondition);
    if (messages[at]!.priceCents === open && !repeats) {
      // A price picked by hand settles a doubt about one sum, but leaves any other sum standing.
      const isWorded = said.mentions.length > (priceOf(said) === open ? 0 : 1) && takes(said, open, /./);
      return { offer: isWorded ? said : null, since };
    }
    since.unshift(said);
  }
  return { offer: null, since };
}

/** Numbers that were taken for measures or parts of words. A slip of the finger makes one of a price: "35v". */
export const digitsIn = ({ text }: Clause): number[] =>
  (text.match(/\d+(?:\.\d+)?/g) ?? []).map((digits) => toCents(Number(digits)));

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
  const worked = mentions.filter(({ derived }) => !derived || !isNamed);
  return [...written, ...worked.flatMap(({ cents }) => cents)].filter(isPrice);
}

/**
 * The other sums that a yes may be meant for, latest first. Every price-sized sum counts until it is shown to be
 * dead, and a new one that comes after the open price never is.
 */
export function rivalsOf(
  yes: Meaning,
  open: number,
  { offer, since }: Trail,
  conversation: Conversation,
): number[] {
  const { messages, askingCents, role } = conversation;
  const context = contextOf(conversation);
  const known = new Set([askingCents, ...messages.map(({ priceCents }) => priceCents)]);
  const own = context.lastOwnOfferCents ?? open;
  const low = role === 'buyer' && own < open ? own : open / REACH;
  const high = role === 'seller' && own > open ? own : Math.max(askingCents ?? open * REACH, open);

  function isDead(cents: number, said: Meaning): boolean {
    const placeOf = (sum: number) => said.mentions.findLastIndex((mention) => mention.cents.includes(sum));
    const clause = said.clauses[said.mentions[placeOf(cents)]?.clause ?? -1];
    const isSetAside = takes(said, cents, /cited|refused/) && !takes(said, cents, /proposed/);
    const leadsToOpen = priceOf(said) === open && placeOf(cents) < placeOf(open);
    if (!known.has(cents)) {
      const isPast = isSetAside || FORMER_PRICE.test(clause?.text ?? '');
      return said === offer && leadsToOpen && isPast && takes(said, open, /proposed|alone/);
    }
    // "It's listed at 900, but 800 will do" and "I wanted 700, but 800 is fine" give an old price up.
    const isOnOffer = takes(said, cents, said.attitude.hasCondition ? /proposed|held|alone/ : /proposed/);
    const givesUp = said === yes || surplus(role, cents, open) > 0 || !isOnOffer;
    return isSetAside || (leadsToOpen && givesUp);
  }

  const liveIn = (said: Meaning) =>
    [
      ...sumsIn(said, context),
      ...(said === yes || said === offer ? [] : said.clauses.flatMap(digitsIn)),
    ].filter((cents) => cents >= low && cents <= high && !isDead(cents, said));
  // A yes that names the price has picked it out of whatever came before.
  const earlier = priceOf(yes) === open ? [] : [...(offer ? [offer] : []), ...since];
  const held = context.lastOwnOfferCents ?? (role === 'seller' ? askingCents : null);
  const isBack = mayHaveGivenIn(since, conversation) || (yes.mentions.length === 0 && mayBeAPlace(offer));
  const revived = held !== null && earlier.length > 0 && isBack ? [held] : [];
  return [...[yes, ...earlier.toReversed()].flatMap(liveIn), ...revived].filter((cents) => cents !== open);
}

/** With no sum, "meet me halfway" may take the speaker's price and ask where to hand over. */
const mayBeAPlace = (offer: Said | null): boolean =>
  offer !== null &&
  offer.mentions.every(({ derived, clause }) => derived && offer.clauses[clause]!.text.includes('half way'));

/** After "no, my price is firm" and their "ok", each side may think that the other has given in. */
function mayHaveGivenIn(since: readonly Said[], { seat, messages }: Conversation): boolean {
  const isOwn = (at: number) => messages.at(at - since.length)!.from === seat;
  const refusal = since.findLastIndex(
    ({ attitude: { declines, hasCondition, replies } }, at) =>
      isOwn(at) && declines && !hasCondition && !replies.includes('question'),
  );
  return (
    refusal >= 0 &&
    since.some(({ attitude }, at) => at > refusal && !isOwn(at) && attitude.replies.some(isYes))
  );
}
