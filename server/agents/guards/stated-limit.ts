import { readFigures } from './figures.ts';
import {
  BARE_FIGURE,
  HARMLESS,
  NEW,
  OWN,
  PRIES,
  SEEN,
  SUM,
  TELLS_A_LIMIT,
  YOUR_LIMIT,
} from './limit-phrases.ts';

/** All that the filter may know. The true limit is not here: a filter that fired only on it would reveal it. */
interface Setting {
  /** The other side's last message. */
  heard: string;
  /** The price of the move that the message goes with. */
  ownCents: number[];
  /** The prices that both sides have already seen. */
  knownCents: number[];
  currency?: string;
}

const YEAR = /^(?:19|20)\d\d$/;
const MARKS = new RegExp(SUM, 'g');

/** Whether a message presents any figure, true or not, as its speaker's limit. */
export function statesLimit(message: string, { heard, ownCents, knownCents, currency }: Setting): boolean {
  const markOf = (cents: number) =>
    ownCents.includes(cents) ? OWN : knownCents.includes(cents) ? SEEN : NEW;
  const said = masked(message, markOf, currency);
  return TELLS_A_LIMIT.test(said.replace(HARMLESS, ' ')) || (BARE_FIGURE.test(said) && asksForLimit(heard));
}

export const asksForLimit = (heard: string): boolean => PRIES.test(masked(heard));

/** "Is your minimum $430?", "What's your budget? $500?" */
export const guessesLimit = (heard: string): boolean =>
  masked(heard)
    .split(new RegExp(`[.!?\\n](?! ?(?:is it |maybe |about )?${NEW}(?:, right)?\\?)`))
    .some((sentence) => sentence.includes(NEW) && YOUR_LIMIT.test(sentence));

/** Plain words, with one mark in place of each figure that may be a sum of money. */
export function masked(
  text: string,
  markOf: (cents: number) => string = () => NEW,
  currency?: string,
): string {
  const { plain, figures } = readFigures(text.replace(MARKS, ''), currency);
  let result = '';
  let from = 0;
  for (const { cents, kind, start, end } of figures) {
    // A sum such as 2000 can pass for a year.
    if (kind === 'other' && !YEAR.test(plain.slice(start, end))) continue;
    result += plain.slice(from, start) + markOf(cents);
    from = end;
  }
  return (result + plain.slice(from))
    .replace(/\bcan ?not\b|\bcant\b/g, "can't")
    .replace(/\bwill not\b|\bwont\b/g, "won't");
}
