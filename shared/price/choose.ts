import { isClearYes, isYes, type Attitude } from './attitude.ts';
import type { Clause } from './clauses.ts';
import { DEALING, GOOD, MODAL, SPEAKER } from './lexicon.ts';
import type { Mention } from './mentions.ts';
import { containing, exactly, oneOf, opening } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { isInPlay, isPlausible, isUnheard, retreats } from './scale.ts';

export interface Message {
  clauses: readonly Clause[];
  attitude: Attitude;
  context: PriceContext;
}

const CORRECTION = containing(
  'oops|i meant?|make (?:that|it)|scratch that|typo|wait|rather|on second thoughts?|correction|^sorry$|^no$',
);
const TOTAL = containing('total|in all|altogether|all in|comes to|makes it|overall');
/** "I would pay 140 if I had it." */
const UNREAL = opening('i (?:had|could$|could afford|were)|(?:it|this) (?:was|were|had)|only');
const SCENE = opening('for|at');
const STAYS_CLEAR = containing('(?:stay|keep|remain)(?: \\S+){0,3} (?:below|under|above|over) SUM');
/** "Others ask 120. Can you match that?" */
const TAKES_IT_UP = exactly(
  `(?:${MODAL} you (?:match|accept|take|do)|i (?:can|will|am willing to) offer|you can have) that|that is (?:(?:my|our) offer|what ${SPEAKER} \\S+ offer(?:ing)?)|not SUM`,
);
const HELPING = oneOf(
  'be|to|have|only|even|probably|then|now|more than|willing|able|ready|prepared|glad|pleased|open|love',
);
/** Only a verb that is known to deal can close: "I would pay 140" does, and "I would hate to pay 140" does not. */
const STRANGE_VERB = containing(
  `${SPEAKER} ${MODAL}(?: ${HELPING}){0,4} (?!${oneOf(HELPING, DEALING, GOOD, 'happy|comfortable|like|want|not|SUM')} )\\S+(?: \\S+){0,8} SUM`,
);
const COMMITS = containing(`${SPEAKER}|let us|${MODAL} you`);

/** How far a price goes past the counterpart's, in their favour. At zero or more it would close the deal. */
export function generosity(cents: number, { role, lastCounterpartOfferCents: theirs }: PriceContext): number {
  if (theirs === null) return -1;
  return (role === 'buyer' ? cents / theirs : theirs / cents) - 1;
}

/** The prices that the speaker would deal at. Where they differ, the message is ambiguous. */
export function choose(mentions: readonly Mention[], message: Message): Mention[] {
  const { replies } = message.attitude;
  const company = {
    asks: replies.includes('question'),
    remarks: replies.filter((reply) => reply === 'other' || reply === 'pause').length,
    agrees: replies.includes('deal'),
    nods: replies.some(isYes),
  };
  return narrow(
    mentions.filter((mention) => isLive(mention, message, company)),
    message,
  );
}

/** What else the message holds. It is counted once, so that many sums still take linear time. */
interface Company {
  asks: boolean;
  agrees: boolean;
  nods: boolean;
  remarks: number;
}

function isLive(mention: Mention, message: Message, company: Company): boolean {
  const { stance, cents, clause: at } = mention;
  const { clauses, attitude, context } = message;
  const clause = clauses[at]!;
  const [price] = cents;
  if (stance === 'cited' && price !== undefined && TAKES_IT_UP.test(clauses[at + 1]?.text ?? ''))
    return isInPlay(price, context) && isUnheard(price, context);
  // In "120 is less than I paid, but I'll do it", the yes is not to their price.
  if (stance === 'refused' && attitude.assent && price !== undefined)
    return isInPlay(price, context) && isUnheard(price, context);
  if (stance === 'refused' || stance === 'cited' || clause.link === 'even if') return false;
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
  // "Is it the 250 GB or the 500?"
  if (
    clause.link === 'or' &&
    clause.figures[0]?.kind === 'bare' &&
    /\d/.test(clauses[at - 1]?.text ?? '') &&
    clauses[at - 1]!.figures.length === 0
  )
    return false;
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

/** A price that would close the deal needs the most evidence: an echo or a supposition is not enough. */
function meansToClose(
  { stance, cents, clause: at }: Mention,
  { clauses, attitude, context }: Message,
  company: Company,
): boolean {
  const [clause, next] = [clauses[at]!, clauses[at + 1]];
  if (attitude.assent) return stance !== 'mentioned' || generosity(cents[0]!, context) === 0;
  if (stance === 'mentioned' || attitude.hedges) return false;
  if (STAYS_CLEAR.test(clause.text)) return false;
  if (STRANGE_VERB.test(clause.text) && !company.nods && !attitude.hasCondition) return false;
  if (clause.link === 'if' && !clause.asked && !company.agrees && /^i\b/.test(clause.text)) return false;
  if (stance === 'proposed') {
    return !attitude.declines || (attitude.replies[at + 1] !== 'refusal' && COMMITS.test(clause.text));
  }
  if (attitude.declines || (stance === 'alone' && SCENE.test(clause.text))) return false;
  const isEcho = stance === 'alone' && clause.asked && next?.sentence !== clause.sentence;
  if ((attitude.hasCondition || attitude.conditional) && !(isEcho && next)) return true;
  // "That seems fair. So, 140?" only confirms.
  if (!next && isClearYes(attitude.replies[at - 1])) return true;
  // "Ok, 140" gives in.
  const afterNod = attitude.replies[at - 1] === 'nod' && clauses[at - 1]!.sentence === clause.sentence;
  const givesIn = afterNod ? !next : /^(?:ok|fine) SUM$/.test(clause.text) && (!next || next.link === 'but');
  if (stance === 'alone' && !company.asks && givesIn) return true;
  if (next?.link === 'but') return false;
  if (stance === 'held') return !(company.asks && clause.asked);
  return !company.asks && company.remarks <= (attitude.replies[at] === 'other' ? 1 : 0);
}

function narrow(live: Mention[], { clauses, attitude, context }: Message): Mention[] {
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
