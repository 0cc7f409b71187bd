import { LRUCache } from 'lru-cache';
import { findFigures } from '../../../shared/price/figures.ts';
import { tokensIn } from '../../../shared/price/in-currency.ts';
import { toCents } from '../../../shared/price/money.ts';
import { fold, tokenize } from '../../../shared/price/tokens.ts';

/** A number in a message, however it is written. */
interface Figure {
  /** The number taken as a sum of money. */
  cents: number;
  /** `money` has a currency sign or word; `other` is a measure, a year or a part of a name. */
  kind: 'money' | 'number' | 'percent' | 'other';
  start: number;
  end: number;
}

const DIGITS = 'zero one two three four five six seven eight nine'.split(' ');
const DIGIT = `(?:\\d|oh|${DIGITS.join('|')})`;
/** "4 3 0", "four-three-zero". */
const DIGIT_BY_DIGIT = new RegExp(`(?<!\\d[.,])\\b${DIGIT}(?:(?:[,.]? | ?[-/] ?)${DIGIT}){2,}\\b`, 'g');

const joinDigits = (run: string): string =>
  run.replace(/[a-z]+/g, (word) => String(Math.max(0, DIGITS.indexOf(word)))).replace(/\D/g, '');

/** Lower case, with no formatting or invisible marks, and with each number in one piece. */
const plainText = (text: string): string =>
  fold(text.normalize('NFKC').replace(/[\p{Cf}*~"“”]/gu, ''))
    .replace(/[_ ]+/g, ' ')
    .replace(DIGIT_BY_DIGIT, joinDigits)
    // The parser is right not to read "#430" or "x430" as a price, but a person would.
    .replace(/(?<=[#a-z])(?=\d{3})/g, ' ')
    // "The 400s" and "the four hundreds" stand for some figure within them, and not for $400.
    .replace(/(?<=\d)0'?s\b/g, '1')
    .replace(/(?<=hundred|thousand)s\b/g, ' and eleven');

const KINDS = {
  dollars: 'money',
  foreign: 'money',
  bare: 'number',
  count: 'number',
  percent: 'percent',
  measure: 'other',
} as const;

interface Reading {
  plain: string;
  /** Their places are in `plain`. */
  figures: readonly Figure[];
}

/** Several checks read each message, the one that it answers and the briefing. The size is in characters. */
const readings = new LRUCache<string, Reading>({
  max: 1000,
  maxSize: 1_000_000,
  sizeCalculation: (_, key) => key.length,
});

/** A text as plain words, and every number in it. */
export function readFigures(text: string, currency?: string): Reading {
  const key = `${currency} ${text}`;
  const known = readings.get(key);
  if (known) return known;
  const plain = plainText(text);
  const tokens = currency ? tokensIn(plain, currency) : tokenize(plain);
  const figures = findFigures(tokens).map(({ kind, value, first, next }) => ({
    cents: toCents(Math.abs(value)),
    kind: KINDS[kind],
    start: tokens[first]!.start,
    end: tokens[next - 1]!.end,
  }));
  readings.set(key, { plain, figures });
  return { plain, figures };
}
