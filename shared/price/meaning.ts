import { attitudeOf, type Attitude } from './attitude.ts';
import { splitClauses, type Clause } from './clauses.ts';
import { readMarkup } from './markup.ts';
import { findMentions, type Mention } from './mentions.ts';
import { containing } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { isInPlay, isPlausible } from './scale.ts';

/** What a message says, before the state of the table is applied to it. */
export interface Meaning {
  /** The one price it puts forward, the prices it may mean, or nothing. */
  price: { cents: number } | { candidatesCents: number[] } | null;
  attitude: Attitude;
  clauses: Clause[];
}

const MAX_CANDIDATES = 6;
const CORRECTION = containing(
  'oops|i meant?|make (?:that|it)|scratch that|typo|wait|rather|on second thoughts?|correction|sorry',
);
const TOTAL = containing('total|in all|altogether|all in|comes to|makes it|overall');

export function meaningOf(text: string, context: PriceContext): Meaning {
  const { prose, taggedCents } = readMarkup(text, context.role);
  const clauses = splitClauses(prose);
  const attitude = attitudeOf(clauses);
  if (taggedCents.length > 0) return { price: priceAmong(taggedCents), attitude, clauses };

  const message = { clauses, attitude, context };
  const mentions = findMentions(clauses, context);
  const theirs = context.lastCounterpartOfferCents;
  const live = mentions.filter((mention) => isLive(mention, message));
  const chosen = choose(live, message);
  const cents = chosen.flatMap((mention) => mention.cents);
  const unclear =
    chosen.some((mention) => mention.unclear) || cents.some((each) => overshoots(each, context));
  if (chosen.length > 0) return { price: priceAmong(cents, unclear), attitude, clauses };

  const refusesTheirs = mentions.some(({ stance, cents }) => stance === 'refused' && cents[0] === theirs);
  if (refusesTheirs && attitude.assent !== 'firm') {
    return {
      price: null,
      attitude: { ...attitude, assent: null, conditional: false, declines: true },
      clauses,
    };
  }
  return { price: null, attitude, clauses };
}

interface Message {
  clauses: readonly Clause[];
  attitude: Attitude;
  context: PriceContext;
}

function priceAmong(cents: number[], unclear = false): Meaning['price'] {
  const distinct = [...new Set(cents)];
  return distinct.length === 1 && !unclear
    ? { cents: distinct[0]! }
    : { candidatesCents: distinct.slice(0, MAX_CANDIDATES) };
}

/** How far a price goes past the counterpart's, in their favour. At zero or more it would close the deal. */
function generosity(cents: number, { role, lastCounterpartOfferCents: theirs }: PriceContext): number {
  if (theirs === null) return -1;
  return (role === 'buyer' ? cents / theirs : theirs / cents) - 1;
}

/** Giving far more than was asked is a slip of the finger, or a sum that is not the price. */
const overshoots = (cents: number, context: PriceContext): boolean => generosity(cents, context) > 0.6;

/** Whether the speaker would deal at this price. One that would close the deal needs the most evidence. */
function isLive(
  { stance, cents, clause: at, unclear }: Mention,
  { clauses, attitude, context }: Message,
): boolean {
  if (stance === 'refused' || stance === 'cited') return false;
  const [price] = cents;
  if (price === undefined) return unclear;
  const clause = clauses[at]!;
  if (clause.link === 'even if') return false;
  const isOwn = price === context.lastOwnOfferCents;
  const binds = generosity(price, context) >= 0 || (context.role === 'buyer' && price === context.listCents);
  const turnedDown = attitude.replies[at + 1] === 'refusal' && !clauses[at + 1]!.figures.length;

  if (!binds) {
    if (stance === 'alone') return !(turnedDown && clause.asked && !isOwn);
    return stance !== 'mentioned' || isInPlay(price, context);
  }
  if (attitude.assent !== null) return stance !== 'mentioned' || generosity(price, context) === 0;
  if (stance === 'mentioned' || attitude.hedges) return false;
  if (stance === 'proposed') return !attitude.declines || (!turnedDown && /\b(?:i|we)\b/.test(clause.text));
  if (attitude.declines) return false;
  if (attitude.hasCondition) return true;
  const objects =
    clauses[at + 1]?.link === 'but' ||
    (attitude.replies.includes('question') && (stance === 'alone' || clause.asked));
  const restIsIdle =
    stance === 'held' || attitude.replies.every((reply, index) => index === at || reply !== 'other');
  return !objects && restIsIdle;
}

/** Narrows the live prices to the one meant. Where several stay, the message is ambiguous. */
function choose(live: Mention[], { clauses, attitude, context }: Message): Mention[] {
  let left = live;
  const prefer = (test: (mention: Mention) => boolean) => {
    if (left.some(test)) left = left.filter(test);
  };
  const conditioned = ({ clause }: Mention) =>
    clauses[clause]!.link === 'or' ||
    clauses[clause]!.link === 'otherwise' ||
    /SUM (?:\S+ )?(?:with|without|delivered|shipped|picked)\b/.test(clauses[clause]!.text) ||
    attitude.replies[clause + 1] === 'condition';
  const isOld = ({ cents: [price] }: Mention) =>
    price === context.lastOwnOfferCents || price === context.listCents;

  const last = live.at(-1);
  if (last && live.length > 1 && last.clause > live.at(-2)!.clause) {
    const between = clauses.slice(live.at(-2)!.clause + 1, last.clause + 1);
    if (between.some(({ text }) => CORRECTION.test(text))) return [last];
  }
  prefer(({ cents }) => cents.some((price) => isPlausible(price, context)));
  prefer(({ stance }) => stance !== 'mentioned');
  prefer(({ derived }) => !derived);
  prefer(({ clause }) => TOTAL.test(clauses[clause]!.text));
  const isChoice =
    left.length > 1 &&
    (left.every(conditioned) ||
      (conditioned(left.at(-1)!) && left[0]!.stance !== 'held') ||
      left.some(({ clause }) => clauses[clause]!.link === 'or'));
  if (isChoice) return left;
  if (last && !isOld(last)) prefer((mention) => !isOld(mention));
  prefer(({ stance, clause }) => stance === 'proposed' || (stance === 'alone' && clause === last?.clause));
  return left;
}
