import type { Clause } from './clauses.ts';
import { containing, opening } from './phrases.ts';
import { replyOf, type Reply } from './replies.ts';

/** How a whole message answers the other side, prices apart. */
export interface Attitude {
  /** `firm` can only mean the deal; `polite` may answer something else; `parting` is polite, with plans to meet. */
  assent: 'firm' | 'parting' | 'polite' | null;
  /** It would be a yes, but for a condition. */
  conditional: boolean;
  hasCondition: boolean;
  hedges: boolean;
  declines: boolean;
  /** One for each clause. */
  replies: Reply[];
}

const HAGGLES = containing(
  'lower|higher|cheaper|discount|negotia\\w+|come (?:down|up)|wiggle|flexib\\w+|budge|best price|lowest|highest',
);
const STATEMENT = opening('i|we|that|it|this|SUM|thanks');

const isYes = (reply: Reply): boolean => reply === 'deal' || reply === 'approval' || reply === 'nod';

export function attitudeOf(clauses: readonly Clause[]): Attitude {
  const replies = clauses.map((clause, at) => replyOf(clause, clauses[at + 1]?.sentence !== clause.sentence));
  const lastYes = replies.findLastIndex(isYes);
  const lastClearYes = replies.findLastIndex((reply) => reply === 'deal' || reply === 'approval');
  const firm = replies.includes('deal');

  const declines = refusalStands(clauses, replies, lastClearYes);
  const hedges = replies.lastIndexOf('hedge') > (firm ? lastClearYes : -1);
  const hasCondition = setsCondition(clauses, replies);
  const reserved =
    clauses[lastYes + 1]?.link === 'but' ||
    (clauses[lastYes + 2]?.link === 'but' && replies[lastYes + 1] !== 'refusal');
  // In "140? Fine.", the question is only an echo.
  const questions = clauses.filter(
    ({ figures }, at) => replies[at] === 'question' && !(figures.length > 0 && at < lastYes),
  );
  const willing = lastYes >= 0 && !declines && !hedges && !questions.some(({ text }) => HAGGLES.test(text));

  function assent(): Attitude['assent'] {
    if (!willing || hasCondition || reserved) return null;
    if (firm) return 'firm';
    if (questions.length > 0 || (lastClearYes < 0 && replies.includes('other'))) return null;
    return replies.includes('arrangement') ? 'parting' : 'polite';
  }
  const conditional = willing && (hasCondition || reserved);
  return { assent: assent(), conditional, hasCondition, hedges, declines, replies };
}

/** "Steep, but fine" and "too much... ok, deal" give in; "no, that sounds good" and "fair enough, but no" do not. */
function refusalStands(clauses: readonly Clause[], replies: readonly Reply[], lastClearYes: number): boolean {
  const refusal = replies.lastIndexOf('refusal');
  if (refusal < 0) return false;
  const turn = clauses.findIndex(({ link }, at) => at > refusal && link === 'but');
  if (turn >= 0 && (lastClearYes >= 0 || replies[turn] === 'nod')) return false;
  return !(lastClearYes > refusal && replies[lastClearYes] === 'deal');
}

function setsCondition(clauses: readonly Clause[], replies: readonly Reply[]): boolean {
  const firm = replies.includes('deal');
  const committing = new Set(
    clauses
      .filter(({ figures }, at) => isYes(replies[at]!) || figures.length > 0)
      .map(({ sentence }) => sentence),
  );
  return clauses.some(({ link, sentence }, at) => {
    const previous = clauses[at - 1]?.sentence === sentence ? clauses[at - 1] : undefined;
    if (replies[at] === 'condition') {
      // After "Deal.", a whole sentence such as "If you have a van, bring it" takes nothing back.
      const isRemark = link === 'if' && (previous !== undefined || clauses[at + 1]?.sentence === sentence);
      return !firm || !isRemark || committing.has(sentence);
    }
    // "Wash it and we have a deal" sets a condition with no "if".
    const follows = link === 'and' && replies[at] === 'deal';
    return follows && previous !== undefined && !isYes(replies[at - 1]!) && !STATEMENT.test(previous.text);
  });
}
