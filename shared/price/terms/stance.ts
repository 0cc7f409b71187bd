import type { Mention } from './spans.ts';
import { isStop, textOf, type Word } from './words.ts';

/** What a speaker makes of a value. */
export interface Stance {
  kind: 'proposed' | 'refused' | 'cited';
  /** In "I can't go above 480 with 24 months", the term stands or falls with that price. */
  tiedTo?: number;
}

/** As far as a negation reaches, and a bound on the work for each mention. */
const SCOPE = 14;
const TURNS = /^(?:but|if|unless|so|though|although|because|provided|then|however)$/;
const NEGATION =
  /(?<!why )\b(?:not|never|cannot|cant|wont|dont|\w+n't|no way|no need to|unable|impossible)\b(?! (?:you|we|mind|only|(?:have|need) to|a problem|(?:more|less|later|longer|fewer) than))/g;
const REPLACED = /\b(?:instead of|rather than|from|no|without|forget)(?: (?:the|an?|your))?$/;
const CITING =
  /\b(?:you(?:'ve| have)? (?:said|say|offered|asked|wanted|mentioned|proposed|listed)|you're (?:offering|asking)|(?:listing|ad|advert) (?:says|said|has)|(?:other|another) (?:seller|buyer|shop|store|dealer)s?|(?:other|another) \w+(?= (?:can|could|will|would|offers?|offered|quoted|said|says|has|gives?)\b)|someone else|elsewhere|originally|came with|used to)\b/g;
const DISMISSED =
  /^(?:\S+ ){0,3}?(?:(?:is|are|was|seems|would be|'s) (?:\w+ )?(?:too|not|impossible|unacceptable|out|a no|off the)|isn't|aren't|(?:doesn't|does not|won't|will not|don't|wouldn't) (?:work|do|suit|help|fly)|i (?:can't|cannot))\b/;
const QUOTES = /"[^"\n]*"|(?<=^|\s)'[^'\n]+'(?=\W|$)|^>.*$/gm;

export const quotationsIn = (folded: string): [start: number, end: number][] =>
  [...folded.matchAll(QUOTES)]
    .map(({ index, 0: quoted }): [number, number] => [index, index + quoted.length])
    // A message that is all in quotation marks quotes nobody.
    .filter(([start, end]) => end - start < folded.trim().length || folded[start] === '>');

const breaksAt = (words: readonly Word[], at: number) =>
  isStop(words[at]) ||
  TURNS.test(words[at]!.text) ||
  (words[at]!.text === 'and' && /^(?:i|we|you)\b/.test(words[at + 1]?.text ?? ''));

/** The span of a value together with its name. */
export const extentOf = ({ first, next, name }: Mention) => ({
  first: Math.min(first, name?.first ?? first),
  next: Math.max(next, name?.next ?? next),
});

/** `words` has every mention's own words blanked, so that the "no" of "no returns" negates nothing else. */
export function stanceOf(words: readonly Word[], mention: Mention, quotations: [number, number][]): Stance {
  const { start } = words[mention.first]!;
  if (quotations.some(([from, to]) => from <= start && start < to)) return { kind: 'cited' };

  const { first, next } = extentOf(mention);
  let [from, to] = [mention.first, next];
  while (from > mention.first - SCOPE && !breaksAt(words, from - 1)) from--;
  while (to < next + SCOPE && !breaksAt(words, to) && words[to]!.text !== 'and') to++;
  const before = textOf(words, from, mention.first);
  const negation = [...before.matchAll(NEGATION)].at(-1);
  const isReplaced = REPLACED.test(before) || REPLACED.test(textOf(words, from, first));
  // "I can't do it without 24 months" asks for them.
  if (isReplaced) return { kind: negation && /\bwithout\b/.test(before) ? 'proposed' : 'refused' };
  if (DISMISSED.test(textOf(words, next, to))) return { kind: 'refused' };
  const cue = negation ?? [...before.matchAll(CITING)].at(-1);
  if (!cue) return { kind: 'proposed' };
  const after = from + before.slice(0, cue.index).split(' ').length - 1;
  const tiedTo = words.slice(after, mention.first).findLast(({ value }) => value !== undefined)?.value;
  return { kind: negation ? 'refused' : 'cited', tiedTo };
}
