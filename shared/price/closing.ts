import { isClearYes, isYes } from './attitude.ts';
import { SUM } from './clauses.ts';
import { DEALING, GOOD, MODAL, SPEAKER } from './lexicon.ts';
import type { Mention } from './mentions.ts';
import { SCENE, type Message } from './narrow.ts';
import { containing, exactly, gap, oneOf } from './phrases.ts';
import { generosity } from './scale.ts';

const STAYS_CLEAR = containing(`(?:stay|keep|remain)${gap(3)} (?:below|under|above|over) SUM`);
const HELPING = oneOf(
  'be|to|have|only|even|probably|then|now|more than|willing|able|ready|prepared|glad|pleased|open|love',
);
/** Only a verb that is known to deal can close: "I would pay 140" does, and "I would hate to pay 140" does not. */
const STRANGE_VERB = containing(
  `${SPEAKER} ${MODAL}(?: ${HELPING}){0,4} (?!${oneOf(HELPING, DEALING, GOOD, 'happy|comfortable|like|want|not|SUM')} )\\S+${gap(8)} SUM`,
);
const SETTLES = exactly('(?:ok|fine) (?:then SUM|SUM then)');
const COMMITS = containing(`${SPEAKER}|let us|${MODAL} you|(?:how|what) about|my offer is`);

/** What else the message holds. It is counted once, so that many sums still take linear time. */
export interface Company {
  asks: boolean;
  agrees: boolean;
  nods: boolean;
  turns: boolean;
  remarks: number;
}

export const companyOf = ({ clauses, attitude: { replies } }: Message): Company => ({
  turns: clauses.some(({ link }) => link === 'but'),
  asks: replies.includes('question'),
  agrees: replies.includes('deal'),
  nods: replies.some(isYes),
  remarks: replies.filter((reply) => reply === 'other' || reply === 'pause').length,
});

/** A price that would close the deal needs the most evidence: an echo or a supposition is not enough. */
export function meansToClose(
  { stance, cents, clause: at }: Mention,
  { clauses, attitude, context }: Message,
  company: Company,
): boolean {
  const [clause, next] = [clauses[at]!, clauses[at + 1]];
  if (attitude.assent) return stance !== 'mentioned' || generosity(cents[0]!, context) === 0;
  const isOnTerms = attitude.hasCondition && !attitude.declines && /^it is .*for SUM$/.test(clause.text);
  // "Maybe you could deliver, and I'll give you 150?" outbids them on purpose.
  const buysMore = stance === 'proposed' && attitude.hasCondition && generosity(cents[0]!, context) > 0;
  if ((stance === 'mentioned' && !isOnTerms) || (attitude.hedges && !buysMore)) return false;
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
  const givesIn = afterNod
    ? !next
    : /^(?:ok|fine|good|great) SUM(?: cash)?$/.test(clause.text) &&
      (!next || next.link === 'but' || next.text.startsWith('you '));
  if (stance === 'alone' && !company.asks && givesIn) return true;
  if (SETTLES.test(clause.text) && !clause.asked && !company.turns) return true;
  // "Fine. 140. Bring it tomorrow, thanks" gives in, and goes on to the arrangements.
  const signsOff = /^(?:courtesy|farewell)$/.test(attitude.replies.at(-1)!) && !company.turns;
  if (clause.text === SUM && attitude.replies[at - 1] === 'nod' && !company.asks && signsOff) return true;
  if (next?.link === 'but') return false;
  if (stance === 'held') return !(company.asks && clause.asked);
  return !company.asks && company.remarks <= (attitude.replies[at] === 'other' ? 1 : 0);
}
