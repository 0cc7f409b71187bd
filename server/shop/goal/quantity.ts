import type { Numeral } from './budget.ts';
import { phrasesOf } from './phrases.ts';
import type { Shelves } from './shelves.ts';
import { isPlural, overlaps, type Span, type Word } from './words.ts';

export interface Count extends Span {
  /** NaN for "a few". */
  value: number;
  /** It counts pairs, which are single items where the goods come in pairs. */
  pairs: boolean;
}

const GROUP =
  /\b(?:half (?:a )?dozen|dozen|couple|pairs?(?= of\b)|(?<=a )single|(?:few|several|many|lots|bunch)\b)/;
const GROUP_SIZES: Record<string, number> = { half: 6, dozen: 12, couple: 2, pair: 1, pairs: 1, single: 1 };

/** How many are wanted: the first number that stands before the goods, alone, or with "x" or "qty". */
export function countIn(
  text: string,
  words: Word[],
  numerals: Numeral[],
  taken: { sums: Span[]; name?: Span },
  shelves: Shelves,
): Count | undefined {
  const phrases = phrasesOf(text, words, taken.sums, taken.name);
  const leads = (span: Span) =>
    phrases.some(
      ({ words: [first], kind }) =>
        first && overlaps(first, span) && (kind === 'thing' || phrases.length === 1),
    );
  const numeral = numerals.find((candidate) => {
    const at = words.findLastIndex((word) => overlaps(word, candidate));
    const [word, next] = [words[at], words[at + 1]];
    if (word && next && !isPlural(next.text) && shelves.hasPair(word, next)) return false;
    const marked =
      /\b(?:x|qty|quantity)[ :=]*$/.test(text.slice(0, candidate.start)) ||
      /^ *(?:x|pcs|pieces|units|of them)\b/.test(text.slice(candidate.end));
    return marked || leads(candidate);
  });

  const found = GROUP.exec(text);
  const group = found && { start: found.index, end: found.index + found[0].length };
  const multiplies =
    group && numeral && text.slice(numeral.end, group.start).trim() === '' && numeral.end <= group.start;
  if (!found || !group || (taken.name && overlaps(group, taken.name)) || (numeral && !multiplies)) {
    return numeral && { ...numeral, pairs: false };
  }
  const size = GROUP_SIZES[found[0].split(' ')[0] ?? ''] ?? NaN;
  return {
    value: size * (numeral?.value ?? 1),
    pairs: found[0].startsWith('pair'),
    start: (numeral ?? group).start,
    end: group.end,
  };
}
