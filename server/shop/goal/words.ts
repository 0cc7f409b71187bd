import { distance } from 'fastest-levenshtein';

export interface Span {
  start: number;
  end: number;
}

export interface Word extends Span {
  /** In lower case, without accents. */
  text: string;
  stem: string;
}

const WORD = /\p{L}[\p{L}\p{M}]*(?:['’]\p{L}+)?|\p{N}+(?:\.\d+)?/gu;
const IRREGULAR = new Map(Object.entries({ mice: 'mouse', feet: 'foot', men: 'man', women: 'woman' }));

/** A singular and its plural have one stem, which need not be a word: "beanie" and "beanies" are "beany". */
export const stemOf = (word: string): string =>
  (IRREGULAR.get(word) ?? word)
    .replace(/(?<=.[^s])s$/, '')
    .replace(/(?<=.)ie$/, 'y')
    .replace(/(?<=..)[vf]e$/, 'f')
    .replace(/(?<=ss|x|ch|sh|.o)e$|(?<=.[nu])se$/, '');

const plain = (word: string): string =>
  word
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '');

export const wordsOf = (source: string): Word[] =>
  Array.from(source.matchAll(WORD), ({ 0: found, index }) => {
    const text = plain(found);
    return { text, stem: stemOf(text), start: index, end: index + found.length };
  });

export const isPlural = (word: string): boolean => /.[^su]s$|sses$/.test(word);

export const overlaps = (one: Span, other: Span): boolean => one.start < other.end && other.start < one.end;

const sorted = (word: string) => [...word].sort().join('');

/** Short words get less leeway, since one changed letter makes another product: "boot", "book". */
export function isTypoOf({ text, stem }: Word, known: string): boolean {
  const { length } = text.replace(/s$/, '');
  if (length < 4 || stem[0] !== known[0] || Math.abs(stem.length - known.length) > 2 || /\d/.test(stem))
    return false;
  const edits = distance(stem, known);
  if (edits !== 1) return edits === 2 && (length >= 9 || (length >= 5 && sorted(stem) === sorted(known)));
  const [shorter = '', longer = ''] = [stem, known].sort((a, b) => a.length - b.length);
  const lacksInnerLetter =
    shorter.length >= 4 && shorter.length < longer.length && !longer.startsWith(shorter);
  return length >= 6 || lacksInnerLetter;
}
