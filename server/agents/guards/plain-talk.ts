import { LRUCache } from 'lru-cache';
import { sentencesOf } from '../bots/speech/hear.ts';
import { HARMLESS, NEW, OWN, SEEN, SUM } from './limit-phrases.ts';
import {
  AFTERWORD,
  ANY_CLAIM,
  ASSENT,
  CLAUSE_BREAK,
  HINT,
  OF_THE_MARKET,
  OWN_POSITION,
  PLAIN_CLAIM,
  PLAIN_OFFER,
  REASON,
  STOCK_PHRASES,
} from './plain-phrases.ts';
import { asksForLimit, masked } from './stated-limit.ts';
import type { Sayable } from './stray-figure.ts';
import {
  ABSOLUTES,
  BARGAINING,
  BOUNDS,
  ENDS,
  EVERYDAY,
  formsOf,
  GOODS,
  MONEY,
  MOVES,
  NEGATIONS,
  STAKES,
} from './vocabulary.ts';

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
const ENGLISH =
  /\b(?:the|is|are|has|have|with|it|its|this|that|they|of|to|for|from|at|you|your|i|we|my|our|and|or|will|would|can|be|by|which|us|me|not)\b/;
const ASKS_OF_A_NEW_FIGURE = new RegExp(`${NEW}[^.!?]{0,80}\\?`);
const RAISES_A_FIGURE = new RegExp(`${NEW}|${SUM}[^.!?]{0,80}\\?`);
/** Shorter words in a briefing are mostly grammar. */
const LEAST_GOODS_LETTERS = 4;
/** Fewer plain words than this make a fragment: "of course", "as well". */
const LEAST_CLAIM_WORDS = 3;
/** An idiom is short, so a sentence of this many words is taken for an argument. */
const LEAST_ARGUMENT_WORDS = 9;
const CACHED_BRIEFINGS = 200;

type IsGoods = (word: string) => boolean;
/** Where a clause stands. One that comes after the move's price may point back at it, and gets the least trust. */
type Place = 'before' | 'after' | 'no-price';

/**
 * Whether all of a message is known to be harmless. There is no end to the ways of saying "this is my limit", so a
 * sentence must either argue, with no word of running out, or be made of the words of plain bargaining.
 */
export function isPlainTalk(message: string, setting: Setting): boolean {
  const { heard, priceCents, pricesCents, accepts, facts, currency } = setting;
  const markOf = (cents: number) => (cents === priceCents ? OWN : pricesCents.includes(cents) ? SEEN : NEW);
  const read = (text: string) =>
    spelledOut(masked(text.replace(PRICE_TAG, '.'), markOf, currency).replace(HARMLESS, ' '))
      .replace(STOCK_PHRASES, ' ')
      .replace(/ +/g, ' ');
  const said = read(message);
  if (!accepts && answersAProbe(said, heard, markOf, currency)) return false;

  const { lines, words } = briefings.memo(facts);
  const isGoods = (word: string) => GOODS.has(word) || words.has(word);
  // The model is told that it may say what its brief says.
  const all = sentencesOf(message);
  const own = all.filter((sentence) => !lines.has(gistOf(sentence)));
  const sentences = sentencesOf(own.length < all.length ? read(own.join('\n')) : said);
  // What follows an acceptance is a goodbye, with no offer to call the last.
  const priceAt = accepts ? -1 : sentences.findIndex((sentence) => sentence.includes(OWN));
  return sentences.every((sentence, at) =>
    isPlainSentence(sentence, isGoods, priceAt < 0 ? 'no-price' : at > priceAt ? 'after' : 'before'),
  );
}

const gistOf = (sentence: string): string => sentence.toLowerCase().replace(/’/g, "'").replace(/[.!]$/, '');

/** A briefing's sentences, and its own words for the goods. Every message of a seat is read against the same one. */
const briefings = new LRUCache<string, Record<'lines' | 'words', ReadonlySet<string>>>({
  max: CACHED_BRIEFINGS,
  memoMethod: (facts) => ({
    lines: new Set(
      sentencesOf(facts)
        .filter((line) => wordsOf(line).length >= LEAST_CLAIM_WORDS)
        .map(gistOf),
    ),
    words: new Set(
      [...new Set(wordsOf(facts.toLowerCase()))]
        .filter((root) => root.length >= LEAST_GOODS_LETTERS && !ABSOLUTES.has(root))
        .flatMap(formsOf)
        .filter((word) => !BARGAINING.has(word) && !STAKES.has(word)),
    ),
  }),
});

/** "Yes" or "close" may confirm a guess that was too oblique, or too foreign, to be known for one. */
function answersAProbe(
  said: string,
  heard: string,
  markOf: (cents: number) => string,
  currency?: string,
): boolean {
  const assents = ASSENT.test(said);
  if (!assents && !HINT.test(said)) return false;
  const question = masked(heard, markOf, currency);
  return (
    asksForLimit(heard) || ASKS_OF_A_NEW_FIGURE.test(question) || (assents && RAISES_A_FIGURE.test(question))
  );
}

function isPlainSentence(sentence: string, isGoods: IsGoods, place: Place): boolean {
  const clauses = sentence.split(CLAUSE_BREAK).map((clause) => clause.trim());
  const priceAt = clauses.findIndex((clause) => clause.includes(OWN));
  const others = clauses.filter((clause) => !clause.includes(OWN)).flatMap(wordsOf);
  const argues = others.some(isGoods) || (priceAt < 0 && others.length >= LEAST_ARGUMENT_WORDS);
  if (isForeign(sentence) || ANY_CLAIM.test(sentence) || (!argues && PLAIN_CLAIM.test(sentence)))
    return false;

  return clauses.every((clause, at) => {
    const words = wordsOf(clause);
    const ofGoods = words.some(isGoods);
    const fromPriceOn = priceAt >= 0 && at >= priceAt;
    const onlyOfGoods = ofGoods && !SPEAKER.test(clause);
    if (runsOut(words, onlyOfGoods)) return false;
    if ((!onlyOfGoods || fromPriceOn) && PLAIN_CLAIM.test(clause)) return false;
    if (clause.includes(OWN))
      return PLAIN_OFFER.test(clause) && words.every((word) => BARGAINING.has(word) || isGoods(word));
    if ((fromPriceOn || place === 'after') && OWN_POSITION.test(clause)) return false;
    const isArgument = fromPriceOn ? ofGoods && !ABOUT_ONESELF.test(clause) : argues;
    if (isArgument && !isAboutStakes(clause, words)) return true;
    return isPlainClause(clause, isGoods, fromPriceOn && place === 'before' ? 'after' : place);
  });
}

/** A briefing in another language must not make that language known. */
const isForeign = (sentence: string): boolean =>
  !ENGLISH.test(sentence) &&
  wordsOf(sentence).filter((word) => !BARGAINING.has(word) && !GOODS.has(word)).length > 1;

/** "No more money", "I will not move", "the cupboard". The goods may fail to move. */
function runsOut(words: string[], onlyOfGoods: boolean): boolean {
  const has = (list: ReadonlySet<string>) => words.some((word) => list.has(word));
  if (has(ENDS) || (has(MONEY) && has(BOUNDS))) return true;
  return has(NEGATIONS) && (has(MONEY) || (has(MOVES) && !onlyOfGoods));
}

/** What the other side or the market pays is no stake of the speaker's. */
function isAboutStakes(clause: string, words: string[]): boolean {
  const stakes = words.filter((word) => STAKES.has(word));
  if (stakes.length === 0) return false;
  const isAbsolute = words.some((word) => ABSOLUTES.has(word));
  if (stakes.every((word) => EVERYDAY.has(word))) return isAbsolute && SPEAKER.test(clause);
  return isAbsolute || SPEAKER.test(clause) || !OF_THE_MARKET.test(clause);
}

/** A clause that is no part of an argument must be made of known words, or be a short aside. */
function isPlainClause(clause: string, isGoods: IsGoods, place: Place): boolean {
  const words = wordsOf(clause);
  const unknown = words.filter((word) => !BARGAINING.has(word) && !isGoods(word));
  if (unknown.length === 0) {
    const needsCause = place === 'after' && words.length >= LEAST_CLAIM_WORDS && !REASON.test(clause);
    return !needsCause || AFTERWORD.test(clause) || (words.some(isGoods) && !ABOUT_ONESELF.test(clause));
  }
  if (words.some((word) => STAKES.has(word) || ABSOLUTES.has(word)) || ABOUT_ONESELF.test(clause))
    return false;
  if (HAS_A_FEATURE.test(clause)) return true;
  const isAside = place === 'before' || REASON.test(clause);
  return isAside && unknown.length === 1 && ENGLISH.test(clause) && !words.includes('or');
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
