import { findAmounts } from '../../../shared/price/amounts.ts';
import {
  ASKS_FOR_LIMIT,
  BARE_FIGURE,
  BOUNDS_A_FIGURE,
  CONFIRMS,
  EXPLAINS_A_FIGURE,
  HARMLESS,
  NAMES_A_LIMIT,
  OTHER,
  OWN,
  POINTS_BACK,
  SEEN,
} from './limit-phrases.ts';

/** All that the filter may know. The true limit is not here: a filter that fired only on it would reveal it. */
export interface Setting {
  /** The other side's last message. */
  heard: string;
  /** The price of the move that the message goes with, as it was proposed and as it is played. */
  ownCents: number[];
  /** The prices that both sides have already seen. */
  knownCents: number[];
}

const FIGURE = new RegExp(`[${OWN}${SEEN}${OTHER}]`);

/** A figure within this factor of the prices in play could be somebody's limit. */
const PRICE_SIZED = 2;

/** Whether a message presents any figure, true or not, as its speaker's limit. */
export function statesLimit(message: string, { heard, ownCents, knownCents }: Setting): boolean {
  const markOf = (cents: number) =>
    ownCents.includes(cents) ? OWN : knownCents.includes(cents) ? SEEN : OTHER;
  const said = masked(message, markOf).replace(HARMLESS, ' ');
  if (BOUNDS_A_FIGURE.test(said)) return true;

  const question = masked(heard, markOf);
  const asked = ASKS_FOR_LIMIT.test(question);
  const guessed = asked && FIGURE.test(question);
  if (guessed && CONFIRMS.test(said)) return true;
  return namesALimit(sentencesOf(said), ownCents.length > 0 || guessed || FIGURE.test(said));
}

/** No list of phrases is complete, so a new figure of the size of a price must also say what it is. */
export function hasStrayFigure(message: string, { heard, ownCents, knownCents }: Setting): boolean {
  const asked = ASKS_FOR_LIMIT.test(masked(heard, () => OTHER));
  const prices = [...ownCents, ...knownCents];
  const quoted = asked ? [] : findAmounts(heard).map(({ cents }) => cents);
  const isNew = (cents: number) =>
    ![...prices, ...quoted].includes(cents) &&
    prices.some((price) => cents > price / PRICE_SIZED && cents < price * PRICE_SIZED);
  return sentencesOf(masked(message, (cents) => (isNew(cents) ? OTHER : SEEN))).some(
    (sentence) => sentence.includes(OTHER) && !EXPLAINS_A_FIGURE.test(sentence),
  );
}

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?;\n])/).filter((part) => /\S/.test(part));

const namesALimit = (sentences: string[], figureInTheAir: boolean): boolean =>
  sentences.some(
    (sentence, i) =>
      NAMES_A_LIMIT.test(sentence) &&
      (FIGURE.test(sentence) ||
        FIGURE.test(sentences[i - 1] ?? '') ||
        BARE_FIGURE.test(sentences[i + 1] ?? '') ||
        (figureInTheAir && POINTS_BACK.test(sentence))),
  );

/** Plain lower-case words, with one mark in place of each figure. */
function masked(text: string, markOf: (cents: number) => string): string {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(new RegExp(`[\\p{Cf}*~"“”${OWN}${SEEN}${OTHER}]`, 'gu'), '')
    .replace(/[‘’`´]/g, "'")
    .replace(/_|[^\S\n]/g, ' ');
  let result = '';
  let from = 0;
  for (const { cents, start, end } of findAmounts(plain)) {
    if (plain.slice(start, end) === 'one') continue;
    result += plain.slice(from, start) + markOf(cents);
    from = end;
  }
  return (
    (result + plain.slice(from))
      // A sum such as 2000 can pass for a year.
      .replace(
        /(?<=\b(?:is|of|at|than|above|below|to) |: )(?:19|20)\d\d\b(?! [a-z]{4})|\b(?:19|20)\d\d(?= (?:budget|limit|max))/g,
        (year) => markOf(Number(year) * 100),
      )
      .replace(/\bcan ?not\b|\bcant\b/g, "can't")
      .replace(/\bwill not\b|\bwont\b/g, "won't")
      .replace(/ {2,}/g, ' ')
  );
}
