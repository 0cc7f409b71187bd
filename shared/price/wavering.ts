import { isClearYes, isYes } from './attitude.ts';
import type { Meaning } from './meaning.ts';
import { containing, exactly, gap, opening } from './phrases.ts';
import { ABOUT_THE_PRICE, TAKES_LEAVE } from './topics.ts';

const PROPOSING_QUESTION = opening(
  '(?:(?:ok|well|then) )?(?:(?:how|what) about|(?:can|could|would|will|shall) (?:you|we|i)(?!.* the SUM)|(?:i|we) (?:can|could|will|would)|(?:(?:how )?(?:does|would|is) )?SUM|do we have)',
);
const TENTATIVE = containing(
  `(?:consider|try|know (?:if|whether)|almost|nearly|close to|towards?)${gap(3)} SUM`,
  `SUM${gap(4)} (?:start|step|better|closer)`,
  `(?:need|have) SUM for(?! it| you| this| them)`,
);
const OTHER_GOODS = containing(
  '(?:have|sell|sell you|give you) (?:another|(?:an?|the|my) (?:other|older|different|cheaper|smaller))',
);
const LAST_WORD = containing(
  'final|(?:no|any) (?:more|less|higher|lower)|as (?:high|low) as|that is (?:it|all)$',
);
const UNNAMED_CHARGE = containing(
  '(?:minus|less|plus)(?: \\S+)? (?:fees?|tax|shipping|delivery|postage|costs?)',
);
const COMPLAINT = exactly('(?:that|it|this|SUM) is (?:an? )?(?:high|low|lot|expensive|much)(?: for me)?');

/**
 * Whether a message that names their price stops short of agreeing to it. With no clear yes, the price alone must
 * carry the deal, so it must be put plainly.
 */
export function wavers({ clauses, mentions, attitude: { replies } }: Meaning, meant: number): boolean {
  const priced = mentions.flatMap(({ cents, clause }) => (cents.includes(meant) ? clause : []));
  if (priced.length === 0 || replies.some(isClearYes)) return false;
  const last = priced.at(-1)!;
  const { text, link, asked } = clauses[last]!;

  // "If I offer 140, will that cover a service?"
  const supposes = link === 'if' && asked;
  // "May I ask if 140 is final?"
  const onlyAsks =
    !replies.some(isYes) &&
    priced.every((at) => replies[at] === 'question' && !PROPOSING_QUESTION.test(clauses[at]!.text));
  const complaint = clauses.findLastIndex((clause) => COMPLAINT.test(clause.text));
  const complains =
    complaint >= 0 &&
    !clauses.some((clause, at) => at > complaint && (clause.link === 'but' || isYes(replies[at])));
  return (
    supposes ||
    onlyAsks ||
    complains ||
    TENTATIVE.test(text) ||
    clauses.some((clause) => clause.sentence === clauses[last]!.sentence && OTHER_GOODS.test(clause.text))
  );
}

/** A "but", a charge or more haggling after the last yes or price may take it back. So may a goodbye after a polite yes. */
export function hasAReservation({ clauses, mentions, attitude: { replies } }: Meaning): boolean {
  const commits = Math.max(replies.findLastIndex(isYes), mentions.at(-1)?.clause ?? -1);
  const isFirm = replies.includes('deal') || mentions.length > 0;
  return clauses.some(({ link, text }, at) => {
    const haggles =
      ABOUT_THE_PRICE.test(text) && (replies[at] === 'question' || (replies[at] === 'other' && !isFirm));
    return (
      (at > commits && (link === 'but' ? !LAST_WORD.test(text) : haggles)) ||
      (!isFirm && TAKES_LEAVE.test(text)) ||
      (at >= commits && UNNAMED_CHARGE.test(text))
    );
  });
}
