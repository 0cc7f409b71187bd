import type { Term, TermValue } from '../../protocol/terms.ts';
import { distance, isStop, type Span, type Word } from './words.ts';

/** A term's name, where it stands. */
export interface Named extends Span {
  term: Term;
}

/** A value for a term, whatever its speaker makes of it. Without `value`, the words leave it open. */
export interface Mention extends Named {
  value?: TermValue;
  name?: Named;
}

/** The most words between a term's name and its value. */
export const REACH = 4;

/** Whether nothing that starts another item of a list lies between two spans. */
export const together = (words: readonly Word[], one: Span, other: Span): boolean =>
  distance(one, other) <= REACH &&
  !words
    .slice(Math.min(one.next, other.next), Math.max(one.first, other.first))
    .some((word) => isStop(word) || word.money || /^(?:and|but|plus|if|with)$/.test(word.text));

/** Nearest first. Of two as near, the one that follows wins: "3 days delivery 30 days returns". */
export const namesNear = (words: readonly Word[], names: Named[], span: Span): Named[] =>
  names
    .filter((name) => together(words, name, span))
    .sort((a, b) => distance(a, span) - distance(b, span) || b.first - a.first);
