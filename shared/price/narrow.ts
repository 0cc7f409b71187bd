import type { Attitude } from './attitude.ts';
import type { Clause } from './clauses.ts';
import type { Mention } from './mentions.ts';
import { containing, opening } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { isPlausible, isUnheard } from './scale.ts';

export interface Message {
  clauses: readonly Clause[];
  attitude: Attitude;
  context: PriceContext;
}

const CORRECTION = containing(
  'oops|i meant?|make (?:that|it)|scratch that|typo|wait|rather|on second thoughts?|correction|^sorry$|^no$',
);
const TOTAL = containing('total|in all|altogether|all in|comes to|makes it|overall');
/** "At 150" and "for 150" lead into a remark about that price. */
export const SCENE = opening('for|at');

/** Of several live prices, keeps those that the speaker ends on. */
export function narrow(live: Mention[], { clauses, attitude, context }: Message): Mention[] {
  const [previous, last] = [live.at(-2), live.at(-1)];
  if (!previous || !last) return live;
  const between = clauses.slice(previous.clause + 1, last.clause + 1);
  if (between.some(({ text }) => CORRECTION.test(text))) return [last];

  const totals = clauses.map(({ text }) => TOTAL.test(text));
  const isNew = ({ cents }: Mention) => cents.every((price) => isUnheard(price, context));
  const isAlternative = ({ clause }: Mention) =>
    /^(?:or|otherwise)$/.test(clauses[clause]!.link) || clauses[clause - 1]?.link === 'otherwise';
  const hasTerms = (mention: Mention) =>
    mention.hasTerms || attitude.replies[mention.clause + 1] === 'condition';
  let left = live;
  const prefer = (test: (mention: Mention) => boolean) => {
    if (left.some(test)) left = left.filter(test);
  };

  prefer(({ cents }) => cents.some((price) => isPlausible(price, context)));
  prefer((mention) => isNew(mention) || !/\bwas\b/.test(clauses[mention.clause]!.text));
  prefer((mention) => mention.stance !== 'mentioned' || isAlternative(mention));
  // In "I need 120. At 150 it was a bargain", the second sum only sets a scene.
  prefer(({ stance, clause }) => stance !== 'alone' || !SCENE.test(clauses[clause]!.text));
  // "120 if you collect, 135 if I deliver" leaves a real choice.
  if (left.slice(1).some(isAlternative) || left.every(hasTerms)) return left;
  // "I'm asking 150 but would take 130" moves on from a known price.
  if (isNew(last) && !hasTerms(last)) prefer(isNew);
  prefer(({ derived }) => !derived);
  // In "$450 (about €410)", the second sum only glosses the first.
  prefer((mention) => !mention.unclear || mention.stance !== 'alone' || mention === live[0]);
  prefer(({ clause }) => totals[clause]!);
  if (hasTerms(last) && left[0]!.stance !== 'held') return left;
  if (left.every(({ stance }) => stance === 'alone')) return left;
  prefer(({ stance, clause }) => stance === 'proposed' || (stance === 'alone' && clause === last.clause));
  // "I was aiming for 100, but 140 is fine."
  if (between.some(({ link }) => link === 'but')) prefer((mention) => mention === last);
  return left;
}
