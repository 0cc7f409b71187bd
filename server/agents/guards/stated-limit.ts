import { findAmounts } from '../../../shared/price/amounts.ts';
import {
  ASKS_FOR_LIMIT,
  BARE_FIGURE,
  BOUNDS_A_FIGURE,
  CONFIRMS,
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
  /** The price of the move that the message goes with. */
  ownCents: number | null;
  /** The prices that both sides have already seen. */
  knownCents: number[];
}

const FIGURE = new RegExp(`[${OWN}${SEEN}${OTHER}]`);

/** Whether a message presents any figure, true or not, as its speaker's limit. */
export function statesLimit(message: string, setting: Setting): boolean {
  const said = masked(message, setting).replace(HARMLESS, ' ');
  if (BOUNDS_A_FIGURE.test(said)) return true;

  const heard = masked(setting.heard, setting);
  const asked = ASKS_FOR_LIMIT.test(heard);
  const guessed = asked && FIGURE.test(heard);
  const sentences = said.split(/(?<=[.!?;\n])/).filter((sentence) => /\S/.test(sentence));
  const figureInTheAir = setting.ownCents !== null || guessed || FIGURE.test(said);
  const named = sentences.some(
    (sentence, i) =>
      NAMES_A_LIMIT.test(sentence) &&
      (FIGURE.test(sentence) ||
        BARE_FIGURE.test(sentences[i + 1] ?? '') ||
        FIGURE.test(sentences[i - 1] ?? '') ||
        (figureInTheAir && POINTS_BACK.test(sentence))),
  );
  const answers = asked && (said.includes(OTHER) || (guessed && CONFIRMS.test(said)));
  return named || answers;
}

/** Plain lower-case words, with one mark in place of each figure. */
function masked(text: string, { ownCents, knownCents }: Setting): string {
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
    result +=
      plain.slice(from, start) + (cents === ownCents ? OWN : knownCents.includes(cents) ? SEEN : OTHER);
    from = end;
  }
  return (
    (result + plain.slice(from))
      // A sum such as 2000 can pass for a year.
      .replace(/(?<=\b(?:is|of|at|than|above|below|to) |: )(?:19|20)\d\d\b(?! [a-z]{4})/g, OTHER)
      .replace(/\bcan ?not\b|\bcant\b/g, "can't")
      .replace(/\bwill not\b|\bwont\b/g, "won't")
      .replace(/ {2,}/g, ' ')
  );
}
