import type { Clause } from './clauses.ts';
import { containing } from './phrases.ts';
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
  replies: Reply[];
}

const HAGGLES = containing(
  'lower|higher|cheaper|discount|negotia\\w+|come (?:down|up)|wiggle|flexib\\w+|budge|best price|lowest|highest',
);

export function attitudeOf(clauses: readonly Clause[]): Attitude {
  const replies = clauses.map((clause, index) =>
    replyOf(clause, clauses[index + 1]?.sentence !== clause.sentence),
  );
  const has = (...kinds: Reply[]) => replies.some((reply) => kinds.includes(reply));
  const lastYes = replies.findLastIndex((reply) => reply === 'deal' || reply === 'approval');
  const lastRefusal = replies.lastIndexOf('refusal');
  const turnsAfter = (from: number) => clauses.some(({ link }, index) => index > from && link === 'but');

  // "Steep, but fine" gives in; "no, that sounds good" and "fair enough, but no" do not.
  const givesIn = lastYes > lastRefusal && (replies[lastYes] === 'deal' || turnsAfter(lastRefusal));
  const declines = lastRefusal >= 0 && !givesIn;
  const hedges = replies.lastIndexOf('hedge') > lastYes || (has('hedge') && !has('deal'));
  const firstYes = replies.findIndex((reply) => reply === 'deal' || reply === 'approval' || reply === 'nod');
  // "Throw in the case and we have a deal" sets a condition with no "if".
  const bargained = clauses.some(
    ({ link, sentence }, index) =>
      link === 'and' &&
      replies[index] === 'deal' &&
      clauses[index - 1]?.sentence === sentence &&
      /^(?:other|arrangement|question)$/.test(replies[index - 1]!) &&
      !/^(?:i|we|that|it|this|SUM|thanks)\b/.test(clauses[index - 1]!.text),
  );
  const hasCondition = has('condition') || bargained;
  const reserved =
    firstYes >= 0 && clauses.some(({ link }, index) => index > Math.max(firstYes, lastYes) && link === 'but');
  const haggles = clauses.some(({ text }, index) => replies[index] === 'question' && HAGGLES.test(text));
  const willing = firstYes >= 0 && !declines && !hedges && !haggles;

  function assent(): Attitude['assent'] {
    if (!willing || hasCondition || reserved) return null;
    if (has('deal')) return 'firm';
    if (has('question') || (!has('approval') && has('other'))) return null;
    return has('arrangement') ? 'parting' : 'polite';
  }
  return {
    assent: assent(),
    conditional: willing && (hasCondition || reserved),
    hasCondition,
    hedges,
    declines,
    replies,
  };
}
