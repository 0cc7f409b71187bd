import type { Role } from '../protocol/match.ts';
import { AFTER, BEFORE } from './cues.ts';
import { NEGATION } from './lexicon.ts';

/**
 * What a speaker does with a sum.
 * - `proposed`: puts it forward ("would you take 120").
 * - `held`: stands by it less directly, as a limit, a wish or an approval ("120 is my max").
 * - `alone`: says it and nothing else ("120, cash").
 * - `mentioned`: the words give no clue.
 * - `refused`: turns it down ("120 is too much").
 * - `cited`: it is someone else's, in the past, or the price of something else.
 */
export type Stance = 'proposed' | 'held' | 'alone' | 'mentioned' | 'refused' | 'cited';

/** The words of a clause on either side of a sum. */
export interface Frame {
  before: string;
  after: string;
  /** The clause begins with "if". */
  supposes?: boolean;
  /** Its sentence is a question. */
  asks?: boolean;
}

/** The "no" of "no, 120" typed with no comma. */
const INTERJECTED_NO = /^(?:no ){0,3}no(?: |$)(?!way|chance|more|less|lower|higher|one|deal)/;

/** The first rule that fits decides, and those that keep a speaker from being bound come first. */
export function stanceOf({ before, after, supposes, asks }: Frame, role: Role): Stance {
  const follows = (cue: keyof typeof BEFORE) => BEFORE[cue].test(before);
  const precedes = (cue: keyof typeof AFTER) => AFTER[cue].test(after);
  const negated = NEGATION.test(before.replace(INTERJECTED_NO, '')) && !follows('invitingNegation');
  const aboutOthers = () => follows('past') || follows('market');

  if (follows('contrast')) return 'cited';
  if (follows('valuation') && (role === 'buyer' ? negated : before.endsWith('least'))) return 'held';
  if (follows('bound')) {
    // "I won't go below 125" is a limit. "Can you go below 125?" is not.
    const isOwn = (!aboutOthers() || follows('wish')) && !follows('listener');
    return (negated || follows('keepsWithin')) && isOwn ? 'held' : 'cited';
  }
  // "Is 120 too low?" sounds the other side out.
  if (/^(?:is|would|i do not think)$/.test(before) && precedes('scorn')) return 'mentioned';
  if (asks && follows('pleads')) return 'proposed';
  if (negated || follows('scorn') || follows('lesserEvil') || precedes('scorn')) return 'refused';
  if (follows('standsBy')) return 'held';
  if (precedes('otherSum') || follows('notNow')) return 'cited';
  if (follows('takesUp') && !follows('inquiry')) return 'proposed';
  if ((supposes || before.startsWith('what if')) && follows('supposed')) return 'mentioned';
  if (follows('direct') && !follows('reported')) return 'proposed';
  if (follows('theirs')) return precedes('approval') ? 'held' : 'cited';
  if (follows('wish') || /^(?:in mind|set aside)/.test(after)) return 'held';
  if (follows('asking') || follows('listed')) {
    if (role === 'seller' && !follows('market')) return 'held';
    if (follows('listed') || !follows('proposal')) return 'cited';
  }
  if (aboutOthers() || (role === 'seller' && follows('fetches'))) return 'cited';
  if (follows('inquiry') && !follows('invitation')) {
    if (precedes('approval') && !/^(?:why|how come)/.test(before)) return 'proposed';
    return before === 'is' ? 'mentioned' : 'cited';
  }
  if (follows('gerund') && precedes('consequence') && !precedes('approval')) return 'cited';
  if (follows('paysUpTo')) return 'held';
  if (follows('proposal')) return 'proposed';
  if (precedes('approval')) return follows('asksApproval') ? 'proposed' : 'held';
  if (precedes('position') || follows('position') || follows('intention')) return 'held';
  if (follows('nothingMuch')) return precedes('nothingMuch') ? 'alone' : 'mentioned';
  return follows('otherSubject') ? 'cited' : 'mentioned';
}
