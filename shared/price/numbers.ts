import { readMyriads } from './myriads.ts';
import type { Token } from './tokens.ts';

export interface ReadNumber {
  /** NaN for digits that make no number, such as "1,2,3". */
  value: number;
  /** The index of the first token after it. */
  next: number;
  /** It says its own size, as "14k" and "twelve hundred" do. */
  scaled: boolean;
}

const numbered = (words: string, first: number, step: number) =>
  words.split(' ').map((word, index) => [word, first + index * step] as const);

const SMALL = new Map([
  ...numbered('one two three four five six seven eight nine ten eleven twelve', 1, 1),
  ...numbered('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13, 1),
  ...numbered('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
  ['fourty', 40],
]);

const SCALES = new Map([
  ...['hundred', 'hundo'].map((word) => [word, 100] as const),
  ...['k', 'thousand', 'grand', "g's", 'gs'].map((word) => [word, 1e3] as const),
  ...['million', 'mil', 'mn'].map((word) => [word, 1e6] as const),
  ['billion', 1e9],
  ...['lakh', 'lakhs', 'lac', 'lacs', 'लाख'].map((word) => [word, 1e5] as const),
  ...['crore', 'crores', 'करोड़'].map((word) => [word, 1e7] as const),
  ...['हज़ार', 'हजार', 'ألف', 'آلاف', 'тыс', 'тысяч', 'tausend'].map((word) => [word, 1e3] as const),
]);

/** The number, in digits or words, that starts at a token. */
export function readNumber(tokens: readonly Token[], at: number): ReadNumber | null {
  const { text } = tokens[at]!;
  const myriads = readMyriads(text);
  if (myriads !== null) return { value: myriads, next: at + 1, scaled: true };
  return SMALL.has(text) || /^(?:\.?\d|(?:a|half|hundred|thousand)$)/.test(text)
    ? readFrom(tokens, at)
    : null;
}

function readFrom(tokens: readonly Token[], at: number): ReadNumber | null {
  const word = (index: number) => tokens[index]?.text ?? '';
  const glued = (index: number) => tokens[index]?.start === tokens[index - 1]?.end;
  const isHalf = (index: number) =>
    word(index) === 'and' && word(index + 1) === 'a' && word(index + 2) === 'half';

  // "2m" is millions, and "200m" a distance unless it is "$200m".
  const isMillions = (index: number, value: number) => word(at - 1) === '$' || (glued(index) && value < 10);

  function belowHundred(from: number): [value: number, next: number] | null {
    const value = SMALL.get(word(from));
    if (value === undefined) return null;
    const unitAt = word(from + 1) === '-' ? from + 2 : from + 1;
    const unit = SMALL.get(word(unitAt)) ?? 10;
    return value >= 20 && unit < 10 ? [value + unit, unitAt + 1] : [value, from + 1];
  }

  function head(): [value: number, next: number] | null {
    if (/^\.?\d[\d.,' ]*$/.test(word(at)))
      return [readDigits(word(at), SCALES.has(word(at + 1)) || word(at + 1) === 'm'), at + 1];
    if (word(at) === 'half' && word(at + 1) === 'a' && SCALES.has(word(at + 2))) return [0.5, at + 2];
    // "A grand piano" and "a grand total" are not sums.
    if (word(at + 1) === 'grand' && /^(?:piano|total|old|tour|opening)$/.test(word(at + 2))) return null;
    if (word(at) === 'a' && (SCALES.has(word(at + 1)) || /^(?:dollar|buck)$/.test(word(at + 1))))
      return [1, at + 1];
    if (word(at) === 'hundred' || word(at) === 'thousand') return [1, at];
    const first = belowHundred(at);
    if (!first) return null;
    const [value, next] = first;
    const pointed = word(next) === 'point';
    const second = belowHundred(pointed || word(next) === '-' ? next + 1 : next);
    if (!second) return first;
    if (pointed) return [Number(`${value}.${second[0]}`), second[1]];
    // "One fifty" is 150; "fourteen five" is 14.5, of a size that only the context gives.
    return [second[0] >= 10 ? value * 100 + second[0] : value + second[0] / 10, second[1]];
  }

  const start = head();
  if (!start) return null;
  let [group, next] = start;
  let total = 0;
  let lastScale = Infinity;
  let scaled = false;
  for (;;) {
    if (isHalf(next)) [group, next] = [group + 0.5, next + 3];
    const scale = word(next) === 'm' && isMillions(next, group) ? 1e6 : SCALES.get(word(next));
    if (!scale || scale >= lastScale || group === 0 || (scale === 100 && group >= 100)) break;
    scaled = true;
    next += 1;
    if (scale === 100) group *= 100;
    else [total, group, lastScale] = [total + group * scale, 0, scale];

    if (isHalf(next)) return { value: total + group + scale / 2, next: next + 3, scaled };
    if (word(next - 1) === 'k' && glued(next) && /^\d{1,3}$/.test(word(next))) {
      return { value: total + Number(word(next).padEnd(3, '0')), next: next + 1, scaled };
    }
    // "1 lakh 20 thousand" is one sum.
    if ((scale === 1e5 || scale === 1e7) && /^\d\d?$/.test(word(next)) && SCALES.has(word(next + 1))) {
      [group, next] = [Number(word(next)), next + 1];
      continue;
    }
    const joined = word(next) === 'and';
    const rest = belowHundred(joined ? next + 1 : next);
    // In "two hundred and one more thing", the sum ends at "hundred".
    if (rest && !(rest[0] < 5 && !SCALES.has(word(rest[1])) && /^\p{L}/u.test(word(rest[1])))) {
      [group, next] = [group + rest[0], rest[1]];
    }
  }
  return { value: total + group, next, scaled };
}

/** Either mark may group thousands or start decimals: three digits after it make it a group. */
function readDigits(digits: string, beforeScale: boolean): number {
  const plain = digits.replace(/[ ']/g, '');
  if (/^0?\.\d+$/.test(plain) || (beforeScale && /^\d+\.\d+$/.test(plain))) return Number(plain);
  const parts = /^(\d+|\d{1,4}(?:[.,]\d{3}){1,4}|\d{1,2}(?:,\d\d){1,4},\d{3})(?:[.,](\d\d?))?$/.exec(plain);
  return parts ? Number(`${parts[1]!.replace(/[.,]/g, '')}.${parts[2] ?? 0}`) : NaN;
}
