import { isYes } from './attitude.ts';
import type { Clause } from './clauses.ts';
import { conditionsIn } from './conditions.ts';
import { GOOD, NEGATION } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, ending, opening } from './phrases.ts';
import { INSPECTION, MEETS_SOON } from './replies.ts';
import { ABOUT_THE_PRICE, TERMS, WAYS } from './topics.ts';

/** How a message answers an offer that waits only for its conditions to be met. */

const NO_OBJECTION = containing(
  'no (?:problem|worries|issue)|not (?:a problem|an issue|regret|mind|wait|be (?:sorry|disappointed))|why not',
);
const BARE_DENIAL = containing('^no$|not(?: do (?:that|it))?$');
const CONTENT_WORD = /^(?!will$|that$|have$|with$)[a-z]{4,}$/;
const COMPLIES = opening(
  'ok|yes|sure|absolutely|of course|no problem|not a problem|will do|i promise|i assure you|i (?:will|can)$',
);
const THANKS = opening('thanks(?! (?:you )?(?:anyway|for (?:the|your) (?:offer|time|interest)))');
const PROMISES = opening(
  '(?:(?:ok|yes|sure|no) )?(?:(?:i|we) (?:can|will|have|am)|(?:it|that|they|there) (?:will|is|are|has|does|works))',
);
const OFFERS = opening('(?:i|we) (?:can|could|will|would|should be able to|was hoping to)(?! not)');
const SUITS = ending(`(?:is ${GOOD}|works)(?: (?:for|with) me)?`);
const REOPENS = containing(
  'extra|more|charge|cost|fee|instead|only|higher|lower|less|let you know|try|have to|else|too \\S+',
);
const LATER = /^(?:next|later|tomorrow|week|weekend|(?!to)\w+day)$/;

export const denials = ({ clauses, attitude }: Meaning): Clause[] =>
  clauses.filter(
    ({ text }, at) => NEGATION.test(text) && !NO_OBJECTION.test(text) && !isYes(attitude.replies[at]),
  );

/** A test of whether a clause speaks of what these conditions ask for. */
export function touching(conditions: readonly Clause[]): (clause: Clause) => boolean {
  const asked = new Set(conditions.flatMap(({ words }) => words.filter((word) => CONTENT_WORD.test(word))));
  const ways = Object.values(WAYS).filter((way) => conditions.some(({ text }) => way.test(text)));
  return ({ words, text }) => words.some((word) => asked.has(word)) || ways.some((way) => way.test(text));
}

/** "800, and I don't deliver" turns their condition down, whatever else it agrees to. */
export function turnsDown(meaning: Meaning, heard: Meaning): boolean {
  const touches = touching(conditionsIn(heard));
  return denials(meaning).some(
    (clause) =>
      clause.link === 'but' || TERMS.test(clause.text) || BARE_DENIAL.test(clause.text) || touches(clause),
  );
}

/** "No helmet, but I can add a pump" answers their condition with another, and leaves the price alone. */
export function offersInstead({ clauses, attitude, mentions }: Meaning): boolean {
  if (attitude.declines || attitude.hedges || mentions.length > 0) return false;
  return (
    clauses.some(({ text }) => OFFERS.test(text) && (TERMS.test(text) || /\bmeet you\b/.test(text))) &&
    !clauses.some(({ text }) => REOPENS.test(text) || ABOUT_THE_PRICE.test(text) || INSPECTION.test(text))
  );
}

/** Once they have come to the speaker's own price, "I'll bring cash" or "thank you!" is enough of a yes. */
export function confirms(meaning: Meaning, heard: Meaning): boolean {
  const { clauses, attitude, mentions } = meaning;
  const { replies, declines, hedges, hasCondition } = attitude;
  const quotes = mentions.some(({ stance }) => stance === 'refused' || stance === 'cited');
  if (declines || hedges || hasCondition || quotes) return false;

  const conditions = conditionsIn(heard);
  const touches = touching([...conditions, ...heard.clauses.filter(({ asked }) => asked)]);
  // "It has no scratches" meets "if it has no scratches".
  const wantsADenial = touching(conditions.filter(({ link, text }) => link === 'if' && NEGATION.test(text)));
  if (!denials(meaning).every(wantsADenial)) return false;

  // In "I'll have it set up and ready to test", the second clause shares the first one's subject.
  const promises = (at: number) =>
    PROMISES.test(clauses[at]!.text) ||
    SUITS.test(clauses[at]!.text) ||
    (clauses[at]!.link === 'and' &&
      !/^you\b/.test(clauses[at]!.text) &&
      PROMISES.test(clauses[at - 1]?.text ?? ''));
  const isUrgent = conditions.some(({ text }) => /\b(?:now|right away|today|tonight|asap)\b/.test(text));
  const mayLook = conditions.some(({ text }) => INSPECTION.test(text));
  const reopens = clauses.some(
    (clause, at) =>
      clause.link === 'but' ||
      REOPENS.test(clause.text) ||
      (isUrgent && clause.words.some((word) => LATER.test(word))) ||
      (!mayLook && INSPECTION.test(clause.text)) ||
      (replies[at] === 'other' && touches(clause) && !promises(at)) ||
      (replies[at] === 'question' && ABOUT_THE_PRICE.test(clause.text)),
  );
  if (reopens) return false;

  const isOnlyPolite = !replies.includes('other');
  return clauses.some((clause, at) => {
    if (isYes(replies[at]) || (replies[at] === 'farewell' && MEETS_SOON.test(clause.text))) return true;
    if (clause.asked && !COMPLIES.test(clause.text)) return false;
    if (COMPLIES.test(clause.text) || (promises(at) && touches(clause))) return true;
    return (
      isOnlyPolite &&
      (THANKS.test(clause.text) ||
        replies[at] === 'farewell' ||
        (replies[at] === 'courtesy' && PROMISES.test(clause.text)))
    );
  });
}
