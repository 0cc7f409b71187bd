import { isClearYes, isYes } from './attitude.ts';
import { conditionsIn } from './conditions.ts';
import { GOOD, PRICE_NOUN } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, opening } from './phrases.ts';
import { ABOUT_THE_PRICE, TERMS } from './topics.ts';

const REQUEST = opening('(?:can|could|would|will) you');
/** A yes that is about the price, as "that's good" need not be. */
const SUITS = containing(
  `do|take|swing|manage|afford|works?|fair|reasonable|acceptable|doable|${PRICE_NOUN}`,
);
const ASKS_FOR_THE_DEAL = containing(
  `(?:want|have|got) (?:a|the) deal|^deal$|interested$|(?:${GOOD}|work|sound)(?: (?:with|for|to) you)?$`,
);

const isARequest = (text: string): boolean =>
  REQUEST.test(text) && TERMS.test(text) && !ABOUT_THE_PRICE.test(text);

/** How firmly a message with no price says yes, its conditions apart. */
export function conditionalYes(meaning: Meaning): 'firm' | 'polite' | null {
  const { clauses, attitude, mentions } = meaning;
  const { replies, declines, hedges } = attitude;
  if (declines || hedges) return null;
  const conditions = new Set(conditionsIn(meaning));
  const first = clauses.findIndex((clause) => conditions.has(clause));
  if (first < 0) return null;
  const haggles = clauses.some(
    ({ text }, at) =>
      at > first && /^(?:other|condition|question)$/.test(replies[at]!) && ABOUT_THE_PRICE.test(text),
  );
  if (haggles) return null;
  if (replies.includes('deal')) return attitude.conditional ? 'firm' : null;

  // In "ok, if you deliver I could go higher", the condition belongs to what follows it.
  const goesOn = clauses.some(
    ({ text, sentence, link }, at) =>
      !conditions.has(clauses[at]!) &&
      (replies[at] === 'question'
        ? !ASKS_FOR_THE_DEAL.test(text) &&
          !isARequest(text) &&
          !(at < first && mentions.some(({ clause }) => clause === at))
        : replies[at] === 'other' &&
          (ABOUT_THE_PRICE.test(text) ||
            (sentence === clauses[first]!.sentence &&
              clauses[at - 1]?.link !== 'and' &&
              !/^(?:because|since|so)$/.test(link)))),
  );
  if (goesOn) return null;
  const { link, sentence, text } = clauses[first]!;
  // "Only if you collect it" is a yes with the yes left out.
  if (link === 'if') return 'polite';
  const followsOn = link === 'but' || clauses[first - 1]?.sentence === sentence;
  // "That works. You'll have to collect it."
  const answers = followsOn
    ? isYes(replies[first - 1])
    : isClearYes(replies[first - 1]) && text.startsWith('you ');
  return answers && (replies.some(isClearYes) || replies[first] === 'condition') ? 'polite' : null;
}

/** "That works. Could you deliver?" agrees, and waits for an answer. */
export function agreesWithARequest({ clauses, attitude, mentions }: Meaning): boolean {
  const { replies, declines, hedges, hasCondition } = attitude;
  const first = clauses.findIndex(
    ({ text }, at) => isARequest(text) || (replies[at] === 'question' && !text.endsWith('for SUM')),
  );
  if (first < 0 || declines || hedges || hasCondition) return false;
  const agrees =
    clauses.some(({ text }, at) => at < first && isClearYes(replies[at]) && SUITS.test(text)) ||
    (isYes(replies[0]) && mentions.some(({ stance, clause }) => stance === 'held' && clause < first)) ||
    (clauses[first - 1]?.asked && /^(?:ok )?for SUM$/.test(clauses[first - 1]!.text));
  return (
    Boolean(agrees) &&
    clauses.every(({ text, link }, at) =>
      at >= first && replies[at] === 'question'
        ? isARequest(text) || (link === 'and' && !ABOUT_THE_PRICE.test(text))
        : link !== 'but' && (at <= first || replies[at] === 'courtesy'),
    )
  );
}
