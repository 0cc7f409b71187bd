import { isYes } from './attitude.ts';
import type { Clause } from './clauses.ts';
import { ABOUT_THE_PRICE, conditionsIn, TERMS, WAYS_TO_SETTLE } from './conditions.ts';
import { NEGATION } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, opening } from './phrases.ts';

/** How a message answers an offer that waits only for its conditions to be met. */

const NO_OBJECTION = containing(
  'no (?:problem|worries|issue)|not (?:a problem|an issue|regret|mind|wait)|why not',
);
const BARE_DENIAL = containing('^no$|not(?: do (?:that|it))?$');
const CONTENT_WORD = /^(?!will$|that$|have$|with$)[a-z]{4,}$/;
const COMPLIES = opening(
  'ok|yes|sure|absolutely|of course|no problem|not a problem|will do|i promise|i (?:will|can)$',
);
const THANKS = opening('thanks(?! (?:you )?(?:anyway|for (?:the|your) (?:offer|time|interest)))');
const PROMISES = opening(
  '(?:(?:ok|yes|sure|no) )?(?:(?:i|we) (?:can|will|have|am)|(?:it|that|they|there) (?:will|is|are|has|does|works))',
);
const REOPENS = containing(
  'extra|more|charge|cost|fee|instead|only|higher|lower|less|let you know|try|have to|else|too \\S+',
);
const LATER = /^(?:next|later|tomorrow|week|weekend|(?!to)\w+day)$/;

export const denials = ({ clauses, attitude }: Meaning): Clause[] =>
  clauses.filter(
    ({ text }, at) => NEGATION.test(text) && !NO_OBJECTION.test(text) && !isYes(attitude.replies[at]),
  );

/** A test of whether a clause speaks of what these conditions ask for. */
function touching(conditions: readonly Clause[]): (clause: Clause) => boolean {
  const asked = new Set(conditions.flatMap(({ words }) => words.filter((word) => CONTENT_WORD.test(word))));
  const ways = WAYS_TO_SETTLE.filter((way) => conditions.some(({ text }) => way.test(text)));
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

  const isUrgent = conditions.some(({ text }) => /\b(?:now|right away|today|tonight|asap)\b/.test(text));
  const reopens = clauses.some(
    (clause, at) =>
      clause.link === 'but' ||
      REOPENS.test(clause.text) ||
      (isUrgent && clause.words.some((word) => LATER.test(word))) ||
      (replies[at] === 'other' && touches(clause) && !PROMISES.test(clause.text)) ||
      (replies[at] === 'question' && ABOUT_THE_PRICE.test(clause.text)),
  );
  if (reopens) return false;

  const isOnlyPolite = !replies.includes('other');
  return clauses.some((clause, at) => {
    if (isYes(replies[at])) return true;
    if (clause.asked && !COMPLIES.test(clause.text)) return false;
    if (COMPLIES.test(clause.text) || (PROMISES.test(clause.text) && touches(clause))) return true;
    return isOnlyPolite && (THANKS.test(clause.text) || /^(?:i will )?see you/.test(clause.text));
  });
}
