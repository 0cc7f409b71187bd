import type { Clause } from './clauses.ts';
import { conditionsIn } from './conditions.ts';
import { denials, touching } from './confirming.ts';
import { NEGATION } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, gap } from './phrases.ts';
import { EXTRAS, WAYS } from './topics.ts';

const INCLUDED = containing(`SUM${gap(4)} (?:with|including) (?!me|you|us|cash|no )(\\S+${gap(2)})`);
const WITHHOLDS = containing('without|minus|keep|keeping|extra|separate\\w*');
const ONLY_THE_GOODS = containing('for the \\S+ (?:only|alone)');

/** "900 with the case" buys more than their 800 did. */
export const namesExtras = ({ clauses }: Meaning): boolean =>
  clauses.some(
    ({ text, link }, at) =>
      EXTRAS.test(text) ||
      (link === 'and' && Boolean(clauses[at - 1]?.figures.length) && /^(?:the|an?|you) /.test(text)),
  );

/** What an offer wants besides its price, each clause cut down to the words for it. */
function extrasAskedIn(meaning: Meaning): Clause[] {
  const wanted = conditionsIn(meaning).filter(
    ({ text, figures }) => figures.length === 0 && text.startsWith('you ') && !NEGATION.test(text),
  );
  const included = meaning.clauses.flatMap((clause) => {
    const text = clause.figures.length > 0 ? INCLUDED.exec(clause.text)?.[1] : undefined;
    return text ? { ...clause, text, words: text.split(' ') } : [];
  });
  return [...wanted, ...included];
}

/** Against "800 with the lock", "800 without the lock" meets their price and not their offer. */
export function leavesOut(meaning: Meaning, heard: Meaning): boolean {
  const asked = extrasAskedIn(heard);
  if (asked.length === 0) return false;
  const touches = touching(asked);
  const denied = denials(meaning);
  const refusesDelivery =
    asked.some(({ text }) => WAYS.delivers.test(text)) && !meaning.clauses.some(touches);
  return meaning.clauses.some(
    (clause) =>
      ONLY_THE_GOODS.test(clause.text) ||
      (refusesDelivery && WAYS.collects.test(clause.text)) ||
      (touches(clause) && (denied.includes(clause) || WITHHOLDS.test(clause.text))),
  );
}
