import { readNumber } from '../numbers.ts';
import { tokenize, type Token } from '../tokens.ts';

/** A word, a mark, or a whole number however it is written. */
export interface Word extends Token {
  /** What its inflections share, so that "delivered" finds "delivery" and "thirty" finds "30". */
  stem: string;
  value?: number;
  money?: boolean;
}

const ALIASES = new Map(
  Object.entries({
    hour: 'hr hrs',
    week: 'wk wks',
    month: 'mo mos mth mths',
    year: 'yr yrs',
    '%': 'percent pct',
    tir: 'tyre tyres',
  }).flatMap(([stem, words]) => words.split(' ').map((word) => [word, stem])),
);

export const CURRENCY = /^(?:\p{L}{0,2}\p{Sc}|usd|eur|gbp|dollars?|bucks|euros?|pounds?|yen|rupees?)$/u;
const PERIOD = /^(?:hour|day|week|fortnight|month|year)$/;

const stemOf = (word: string): string =>
  ALIASES.get(word) ??
  word
    .replace(/'s$/, '')
    .replace(/(?<=...)(?:ies|ing|ed|es|e|y|s)$/, '')
    .replace(/(?<=..)(\p{L})\1$/u, '$1');

/** "A week", "half a year" and "a couple of days" count; "500 a month" does not. */
function readArticle(tokens: Token[], at: number, previous: Word | undefined) {
  const text = (offset: number) => tokens[at + offset]?.text ?? '';
  if (text(0) === 'half' && text(1) === 'a' && PERIOD.test(stemOf(text(2))))
    return { value: 0.5, next: at + 2 };
  if (text(0) === 'full' && PERIOD.test(text(1)) && previous?.value === undefined)
    return { value: 1, next: at + 1 };
  if (!/^an?$/.test(text(0)) || previous?.value !== undefined) return null;
  if (text(1) === 'couple') return { value: 2, next: at + (text(2) === 'of' ? 3 : 2) };
  const period = /^(?:extra|full|whole)$/.test(text(1)) ? text(2) : text(1);
  return PERIOD.test(stemOf(period)) ? { value: 1, next: at + 1 } : null;
}

/** Hyphens within a phrase and the apostrophe of "years' warranty" are left out. */
export function wordsOf(text: string): Word[] {
  const tokens = tokenize(text);
  const words: Word[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    const previous = words.at(-1);
    const number = readNumber(tokens, at) ?? readArticle(tokens, at, previous);
    if (number) {
      const { value, next } = number;
      const after = tokens[next];
      const signAfter = CURRENCY.test(after?.text ?? '') && !/^\d/.test(tokens[next + 1]?.text ?? '');
      const money = CURRENCY.test(previous?.text ?? '') || signAfter;
      words.push({ ...token, end: tokens[next - 1]!.end, stem: String(value), value, money });
      at = next - 1;
      continue;
    }
    const glued = previous?.end === token.start;
    const joins =
      token.text === '-' && tokens[at + 1]?.start === token.end && !/^\d/.test(tokens[at + 1]!.text);
    if (glued && (joins || (token.text === "'" && previous.text.endsWith('s')))) {
      previous.end = token.end;
      continue;
    }
    const isWith = token.text === 'w' && tokens[at + 1]?.text === '/' && tokens[at + 2]?.text !== 'o';
    const plain = isWith || token.text === 'incl' ? 'with' : token.text.toLowerCase();
    words.push({ ...token, text: plain, stem: stemOf(plain) });
    if (isWith) words.at(-1)!.end = tokens[++at]!.end;
  }
  return words;
}

export const stemsOf = (phrase: string): string[] => wordsOf(phrase).map(({ stem }) => stem);

/** The words from `first` to before `next`. */
export interface Span {
  first: number;
  next: number;
}

/** How many words lie between two spans. */
export const distance = (one: Span, other: Span): number =>
  Math.max(one.first - other.next, other.first - one.next, 0);

/** The words of a span, with each number as "#". */
export const textOf = (words: readonly Word[], first: number, next: number): string =>
  words
    .slice(Math.max(0, first), Math.max(0, next))
    .map(({ text, value }) => (value === undefined ? text : '#'))
    .join(' ');

/** A bare number above this is more likely a price than a count. */
const MOST_UNITS = 20;

export const isPriceLike = ({ value = 0, money = false }: Word): boolean => money || value > MOST_UNITS;

export const endsSentence = (word: Word | undefined): boolean => !word || /^[.!?\n]$/.test(word.text);

export const isStop = (word: Word | undefined): boolean => !word || /^[.,;!?\n()]$/.test(word.text);
