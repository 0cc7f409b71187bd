import { plainText } from './figures.ts';
import { HARMLESS, NEW, OWN, SEEN, SUM } from './limit-phrases.ts';
import {
  AFTERWORD,
  ASSENT,
  CLAUSE_BREAK,
  HINT,
  PLAIN_CLAIM,
  PLAIN_OFFER,
  REASON,
  STOCK_PHRASES,
} from './plain-phrases.ts';
import { asksForLimit, masked } from './stated-limit.ts';
import type { Sayable } from './stray-figure.ts';
import { ABSOLUTES, BARGAINING, GOODS, isFormOf, STAKES } from './vocabulary.ts';

/** As with every word check, the true limit is not here. */
interface Setting extends Sayable {
  /** The other side's last message. */
  heard: string;
  /** The price of the move that the message goes with. */
  priceCents: number | null;
  accepts: boolean;
}

const PRICE_TAG = /#{0,3} ?(?:buyer|seller)_price ?\([^()]{0,40}\) ?#{0,3}/gi;
const SPEAKER = /\b(?:i|we|me|us|my|our)\b/;
const HAS_A_FEATURE = /^(?:it|they) (?:also |still )?(?:(?:has|have) an?|includes?)\b/;
const ABOUT_ONESELF = /\b(?:my|me|i am|we are)\b/;
const ENGLISH = /\b(?:the|is|are|has|have|with|it|its|this|that|they|of|to|for|from|at|you|i|we|my|our)\b/;
const ASKS_OF_A_NEW_FIGURE = new RegExp(`${NEW}[^.!?]{0,80}\\?`);
const RAISES_A_FIGURE = new RegExp(`${NEW}|${SUM}[^.!?]{0,80}\\?`);
/** Shorter words in a briefing are mostly grammar. */
const LEAST_GOODS_LETTERS = 4;
/** Fewer plain words than this make a fragment: "of course", "as well". */
const LEAST_CLAIM_WORDS = 3;

/**
 * Whether all of a message is known to be harmless. There is no end to the ways of saying
 * "this is my limit", so this lists what may be said instead. Each clause must either describe the goods, or be
 * made of the words of plain bargaining, with the move's price in the place of an offer.
 */
export function isPlainTalk(message: string, setting: Setting): boolean {
  const { heard, priceCents, pricesCents, accepts, facts, currency } = setting;
  const markOf = (cents: number) => (cents === priceCents ? OWN : pricesCents.includes(cents) ? SEEN : NEW);
  const said = spelledOut(masked(message.replace(PRICE_TAG, '.'), markOf, currency).replace(HARMLESS, ' '))
    .replace(STOCK_PHRASES, ' ')
    .replace(/ +/g, ' ');

  if (PLAIN_CLAIM.test(said) || (!accepts && answersAProbe(said, heard, masked(heard, markOf, currency))))
    return false;

  // Most messages hold only words that are listed, and never need the brief's.
  let briefed: string[] | undefined;
  const isBriefed = (word: string) =>
    (briefed ??= wordsOf(plainText(facts)).filter(
      (root) => root.length >= LEAST_GOODS_LETTERS && !ABSOLUTES.has(root),
    )).some((root) => isFormOf(word, root));
  const isGoods = (word: string) =>
    GOODS.has(word) || (!BARGAINING.has(word) && !STAKES.has(word) && isBriefed(word));
  const clauses = said.split(CLAUSE_BREAK).map((clause) => clause.trim());
  // What follows an acceptance is a goodbye, with no offer to call the last.
  const priceAt = accepts ? -1 : clauses.findIndex((clause) => clause.includes(OWN));
  return clauses.every((clause, place) => isPlain(clause, isGoods, priceAt < 0 ? 0 : place - priceAt));
}

/** "Yes" or "close" may confirm a guess that was too oblique, or too foreign, to be known for one. */
function answersAProbe(said: string, heard: string, maskedHeard: string): boolean {
  if (asksForLimit(heard) || ASKS_OF_A_NEW_FIGURE.test(maskedHeard))
    return ASSENT.test(said) || HINT.test(said);
  return RAISES_A_FIGURE.test(maskedHeard) && ASSENT.test(said);
}

/** `fromPrice` counts clauses from the move's price. Those after it may point back at it, and get the least trust. */
function isPlain(clause: string, isGoods: (word: string) => boolean, fromPrice: number): boolean {
  const words = wordsOf(clause);
  const unknown = words.filter((word) => !BARGAINING.has(word) && !isGoods(word));
  // A briefing in another language must not make that language known.
  const isListed = (word: string) => BARGAINING.has(word) || GOODS.has(word);
  if (
    !words.every(isListed) &&
    !ENGLISH.test(clause) &&
    !words.some((word) => word.length > 2 && isListed(word))
  ) {
    return false;
  }
  if (clause.includes(OWN)) return unknown.length === 0 && PLAIN_OFFER.test(clause);
  if (unknown.length === 0) {
    const needsCause = fromPrice > 0 && words.length >= LEAST_CLAIM_WORDS && !REASON.test(clause);
    return !needsCause || AFTERWORD.test(clause) || (words.some(isGoods) && !ABOUT_ONESELF.test(clause));
  }
  if (words.some((word) => STAKES.has(word)) || ABOUT_ONESELF.test(clause)) return false;

  // "Dropped or repaired", but not "yes or goodbye".
  if (words.some((word, place) => word === 'or' && !isGoods(words[place + 1] ?? ''))) return false;

  const isAbsolute = words.some((word) => ABSOLUTES.has(word));
  if (words.some(isGoods) || (HAS_A_FEATURE.test(clause) && !isAbsolute)) {
    return !(isAbsolute && SPEAKER.test(clause)) && (unknown.length === 1 || ENGLISH.test(clause));
  }
  const isAside = (fromPrice < 0 || REASON.test(clause)) && ENGLISH.test(clause);
  return isAside && unknown.length === 1 && !isAbsolute;
}

/** A sign such as a stop sign counts as a word. */
const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}]+|[⛔🛑🚫❌🔒🎯✅💯]/gu) ?? [];

const spelledOut = (text: string): string =>
  text
    .replace(/\bcan't/g, 'can not')
    .replace(/\bwon't/g, 'will not')
    .replace(/\blet's/g, 'let us')
    .replace(/n't\b/g, ' not')
    .replace(/'(m|re|ve|ll|d|s)\b/g, (_, ending: keyof typeof ENDINGS) => ` ${ENDINGS[ending]}`)
    .replace(/ +/g, ' ');

const ENDINGS = { m: 'am', re: 'are', ve: 'have', ll: 'will', d: 'would', s: 'is' };
