import type { Clause } from './clauses.ts';
import { companyOf, meansToClose, type Company } from './closing.ts';
import { MODAL, SPEAKER } from './lexicon.ts';
import type { Mention } from './mentions.ts';
import { narrow, type Message } from './narrow.ts';
import { containing, exactly, opening } from './phrases.ts';
import { generosity, isInPlay, isPlausible, isUnheard, retreats } from './scale.ts';

/** "I would pay 140 if I had it." */
const UNREAL = opening('i (?:had|could$|could afford|were)|(?:it|this) (?:was|were|had)|only');
/** "I have 140 and I still need to buy a helmet" is not 140 for this. */
const OTHER_COSTS = opening('(?:i )?(?:have|need|got) to (?:buy|pay) (?!it|this|you|cash|in|with|by)\\S+');
const OWNS = containing('(?:have|got)(?: is)? SUM');
/** "Others ask 120. Can you match that?" */
const TAKES_IT_UP = exactly(
  `(?:${MODAL} you (?:match|accept|take|do)|i (?:can|will|am willing to) offer|you can have) that|that is (?:(?:my|our) offer|(?:it |my |the )?final offer|what ${SPEAKER} \\S+ offer(?:ing)?)|not SUM`,
);
/** The prices that the speaker would deal at. Where they differ, the message is ambiguous. */
export function choose(mentions: readonly Mention[], message: Message): Mention[] {
  const company = companyOf(message);
  return narrow(
    mentions.filter((mention) => isLive(mention, message, company)),
    message,
  );
}

/** "Is it the 250 GB or the 500?" Only a measure leaves digits in a clause's words. */
const continuesAMeasure = ({ link, figures }: Clause, previous?: Clause): boolean =>
  link === 'or' && figures[0]?.kind === 'bare' && previous?.figures.length === 0 && /\d/.test(previous.text);

function isLive(mention: Mention, message: Message, company: Company): boolean {
  const { stance, cents, clause: at } = mention;
  const { clauses, attitude, context } = message;
  const clause = clauses[at]!;
  const [price] = cents;
  if (stance === 'refused' || stance === 'cited') {
    // In "120 is less than I paid, but I'll do it", the yes is not to their price.
    const isTakenUp =
      stance === 'cited' ? TAKES_IT_UP.test(clauses[at + 1]?.text ?? '') : attitude.assent !== null;
    return isTakenUp && price !== undefined && isInPlay(price, context) && isUnheard(price, context);
  }
  if (clause.link === 'even if') return false;
  if (OWNS.test(clause.text) && clauses[at + 1]?.link === 'and' && OTHER_COSTS.test(clauses[at + 1]!.text))
    return false;
  if (price === undefined) return mention.unclear;
  const isUnreal = (other?: Clause) =>
    other?.sentence === clause.sentence &&
    other.link === 'if' &&
    other.figures.length === 0 &&
    UNREAL.test(other.text);
  const binds = generosity(price, context) >= 0 || (context.role === 'buyer' && price === context.listCents);
  if (binds && (isUnreal(clauses[at - 1]) || isUnreal(clauses[at + 1]))) return false;
  if (binds) return meansToClose(mention, message, company);

  if (stance !== 'proposed' && !mention.unclear && retreats(price, context)) return false;
  if (continuesAMeasure(clause, clauses[at - 1])) return false;
  if (stance === 'mentioned') {
    const opens =
      context.lastOwnOfferCents === null && /\bfor SUM$/.test(clause.text) && isPlausible(price, context);
    return opens || cents.some((each) => isInPlay(each, context)) || clause.link === 'or';
  }
  // "120? Not a chance."
  const waved =
    clause.asked && attitude.replies[at + 1] === 'refusal' && clauses[at + 1]!.figures.length === 0;
  return stance !== 'alone' || !waved;
}
