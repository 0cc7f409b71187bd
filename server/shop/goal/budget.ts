import type { Figure } from '../../../shared/price/figures.ts';
import { toCents } from '../../../shared/price/money.ts';
import type { Span } from './words.ts';

export type Numeral = Pick<Figure, 'kind' | 'value'> & Span;

/** A sum that the goal names, with the words that belong to it. */
export interface Sum extends Span {
  cents: number;
  each: boolean;
  /** "Over $20", or the start of a range. It limits nothing. */
  least: boolean;
}

const LEAST = String.raw`over|above|more than|at least|from|between|min(?:imum)?`;
const MOST = [
  String.raw`under|below|less than|cheaper than|at most|up ?to|within|around|about|roughly|spend(?:ing)?|pay(?:ing)?`,
  String.raw`(?:max(?:imum)?|budget|limit|ceiling)(?: (?:price|spend))?(?: is| of)?|<=?|≤|@`,
  String.raw`(?:no|not|never|nothing|don'?t|can'?t|cannot|won'?t|without)(?: \w+){0,3}? (?:over|above|more than|exceed(?:ing)?)`,
].join('|');
const BEFORE = new RegExp(String.raw`(?<!\w)(?:(${MOST})|(${LEAST}))[ :=]*$`);
const AFTER =
  /^ *(?:max(?:imum)?|tops|or (?:less|under|below)|at most|budget|(?:in )?total|altogether|to spend)\b/;
const EACH = /^[ ,]*(?:or less |max )?(?:each\b|ea\b|apiece\b|a (?:piece|pop|pair)\b|(?:per |\/ ?)\p{L}+)/u;
const EACH_BEFORE = /\b(?:each|apiece|per \w+|unit price)(?: \w+)? *$/;
const RANGE_LINK = /^ *(?:-|to|and) *$/;

/** The numbers that are money: by a currency, or by the words around them. `text` is folded. */
export function sumsIn(text: string, numerals: Numeral[]): Sum[] {
  const sums: Sum[] = [];
  numerals.forEach((numeral, index) => {
    const previous = sums.at(-1);
    const from = previous?.end ?? 0;
    const [before, after] = [text.slice(from, numeral.start), text.slice(numeral.end)];
    const [cue = '', most, least] = BEFORE.exec(before) ?? [];
    const endsRange = previous && RANGE_LINK.test(before) && numeral.value * 100 > previous.cents;
    const each = EACH.exec(after)?.[0];
    const closing = AFTER.exec(after)?.[0];
    const marked =
      numeral.kind === 'dollars' ||
      numeral.kind === 'foreign' ||
      (numeral.kind === 'count' && /^(?:under|below|budget)/.test(cue));
    // "Two hats for 60" is a sum, and "a tent for 2" is not.
    const priced = index > 0 && /\b(?:for|at) $/.test(before);
    if (!marked && !(numeral.kind === 'bare' && (cue || endsRange || each || closing || priced))) return;

    const start = numeral.start - cue.length;
    if (endsRange) previous.least = true;
    sums.push({
      cents: toCents(numeral.value),
      each: each !== undefined || EACH_BEFORE.test(text.slice(from, start)),
      least: !most && least !== undefined,
      start,
      end: numeral.end + (each ?? closing ?? '').length,
    });
  });
  return sums;
}

/** The most that all of the sums allow for the whole order. */
export function budgetFrom(sums: Sum[], quantity: number): number | undefined {
  const caps = sums.filter(({ least }) => !least).map(({ cents, each }) => (each ? cents * quantity : cents));
  return caps.length > 0 ? Math.max(0, Math.min(...caps)) : undefined;
}
