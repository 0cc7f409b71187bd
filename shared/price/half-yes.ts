import { isClearYes, isYes } from './attitude.ts';
import { stringsOf } from './conditions.ts';
import { denials } from './confirming.ts';
import { contextOf, endsByProposing, exchangeOf, isAboutTheDeal } from './exchange.ts';
import { namesExtras } from './extras.ts';
import { GOOD, PRICE_NOUN, SEEMS } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, opening } from './phrases.ts';
import type { Conversation } from './reading.ts';
import { INSPECTION } from './replies.ts';
import { ABOUT_THE_PRICE, TAKES_LEAVE } from './topics.ts';

const YES_WORD = containing(
  'yes|deal|sold|agreed?|accept|(?:that|will|would|to) works?|sounds \\S+|(?:can|could|will|us) do|(?:will|to) (?:take|buy|submit)(?! one| an?\\b)',
);
const NOD_WORD = opening('yes|ok|sure|great|perfect|fine|awesome');
const KIND_WORD = containing(
  'thanks|acceptable|reasonable|fair|agreeable|generous|correct|like (?:that|your) (?:price|offer)',
);
const PRAISE = containing(`${PRICE_NOUN} ${SEEMS} ${GOOD}(?<!better)`);
const MAKES_PLANS = containing('pick|come|meet|see you|cash|deliver|sign|address|today|tonight|tomorrow');

/** `strong` is a yes wherever it stands; `weak` may only be manners. */
function signOfYes(meaning: Meaning, open: number, isOwnPrice: boolean): 'strong' | 'weak' | null {
  const { clauses, mentions, attitude } = meaning;
  const { replies } = attitude;
  const repeats = mentions.some(
    ({ cents, stance, clause }) =>
      cents.includes(open) && stance !== 'cited' && (!clauses[clause]!.asked || namesExtras(meaning)),
  );
  const agrees = clauses.some(
    ({ text }, at) =>
      isClearYes(replies[at]) ||
      replies[at] === 'farewell' ||
      (replies[at] === 'courtesy' && MAKES_PLANS.test(text)) ||
      (replies[at] !== 'question' && YES_WORD.test(text)),
  );
  // Nobody sets a condition on a price that they have turned down.
  const setsTerms = attitude.hasCondition && stringsOf(meaning, null) !== 'withholds';
  if (repeats || agrees || setsTerms) return 'strong';
  if (clauses.some(({ text }) => TAKES_LEAVE.test(text))) return null;
  const isKind = clauses.some(
    ({ text }) => KIND_WORD.test(text) || (isOwnPrice && MAKES_PLANS.test(text) && !INSPECTION.test(text)),
  );
  return isKind || replies.some(isYes) || NOD_WORD.test(clauses[0]?.text ?? '') ? 'weak' : null;
}

/** Whether talk that answers their open offer holds enough of a yes to be asked about. */
export function mayBeAYes(meaning: Meaning, open: number, conversation: Conversation): boolean {
  const { clauses, attitude, mentions } = meaning;
  const { replies, hedges, hasCondition } = attitude;
  const { lastOwnOfferCents: own, role, listCents } = contextOf(conversation);
  const sign = signOfYes(meaning, open, own === open);
  if (!sign || hedges || mentions.some(({ stance }) => stance === 'refused')) return false;
  if (replies.includes('deal') && !hasCondition) return true;

  const opensWithYes = isYes(replies[0]) || NOD_WORD.test(clauses[0]!.text);
  const haggles = clauses.some(
    ({ link, text }, at) =>
      ABOUT_THE_PRICE.test(text) &&
      !isYes(replies[at]) &&
      !PRAISE.test(text) &&
      (!opensWithYes || replies[at] === 'question' || /^(?:but|if|unless)$/.test(link)),
  );
  const objects = denials(meaning).length > 0 || clauses.some(({ link }) => link === 'but');
  if (haggles || (objects && !opensWithYes)) return false;

  const exchange = exchangeOf(conversation);
  const isFresh = exchange.heard?.action === 'offer';
  // They have come to the speaker's own price, so little is left to say but yes.
  if (own === open && (isFresh || sign === 'strong')) return true;
  const hasComeDown = isFresh && conversation.messages.length > 1 && open < (listCents ?? 0);
  const isBargaining = own !== null || role === 'seller' || hasComeDown || endsByProposing(exchange.heard);
  const isToTheOffer = (isFresh && replies.some(isClearYes)) || isAboutTheDeal(exchange, sign === 'strong');
  if (!isBargaining || !isToTheOffer) return false;
  return sign === 'strong' || !replies.includes('question') || (own !== null && replies[0] === 'nod');
}

/** "I don't know... Ok, 800 is fine" takes their price, whatever its other sentences hold back. */
export function standsByThePrice(meaning: Meaning, open: number): boolean {
  const { clauses, mentions, attitude } = meaning;
  const last = mentions.at(-1);
  if (!last?.cents.includes(open) || !/proposed|held/.test(last.stance)) return false;
  const holdsBack = clauses.some(
    ({ sentence, link }, at) =>
      sentence === clauses[last.clause]!.sentence &&
      (link === 'but' || /hedge|refusal/.test(attitude.replies[at]!)),
  );
  return !holdsBack && stringsOf(meaning, null) !== 'withholds';
}
