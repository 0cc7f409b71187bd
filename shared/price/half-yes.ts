import { isClearYes, isYes } from './attitude.ts';
import { stringsOf } from './conditions.ts';
import { denials } from './confirming.ts';
import {
  ABOUT_THE_GOODS,
  asksAboutTheGoods,
  contextOf,
  endsByProposing,
  exchangeOf,
  isAboutTheDeal,
} from './exchange.ts';
import { namesExtras } from './extras.ts';
import { GOOD, PRICE_NOUN, SEEMS } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, opening } from './phrases.ts';
import type { Conversation } from './reading.ts';
import { INSPECTION } from './replies.ts';
import { digitsIn, takes } from './rivals.ts';
import { ABOUT_THE_PRICE, MAKES_PLANS, TAKES_LEAVE } from './topics.ts';

const PRAISE = containing(
  `${PRICE_NOUN} ${SEEMS} ${GOOD}(?<!better)|(?:${GOOD}|generous|like (?:that|your))(?<!better|right) (?:price|offer)$`,
);
const YES_WORD = containing(
  '(?<!(?:good|great|better|make a|me a) )deal|sold|agreed?|accept\\w*|settle|yours|(?:that|will|would) works?',
  '(?:can|could|will|us) do|(?<!you )(?:will|to) (?:take|buy|submit)(?! one| an?\\b)',
);
const NOD_WORD = opening('yes|ok|sure|great|perfect|fine|awesome|i (?:guess|suppose)');
const KIND_WORD = containing(
  'yes|thanks|appreciate\\w*|welcome|enjoy|i (?:guess|suppose)$|sounds \\S+',
  `reasonable|fair|agreeable|generous|correct|^(?:that|this) ${SEEMS} ${GOOD}`,
);

/** How much of a yes a clause holds: one that can only be manners, one to anything, or one to the deal. */
const [KIND, APPROVES, COMMITS] = [1, 2, 3];

function signsOfYes(meaning: Meaning, open: number, isOwnPrice: boolean): number[] {
  const { clauses, mentions, attitude } = meaning;
  const hasExtras = namesExtras(meaning);
  return clauses.map((clause, at) => {
    const { text, asked } = clause;
    const reply = attitude.replies[at];
    const repeats =
      digitsIn(clause).includes(open) ||
      mentions.some((sum) => sum.clause === at && sum.cents.includes(open) && sum.stance !== 'cited');
    const plans = MAKES_PLANS.test(text) && !INSPECTION.test(text);
    if (repeats && (!asked || hasExtras)) return COMMITS;
    if (reply === 'deal' || reply === 'farewell' || PRAISE.test(text)) return COMMITS;
    // Nobody sets a condition on a price that they have turned down.
    if (isClearYes(reply) || (reply === 'condition' && attitude.hasCondition)) return APPROVES;
    if (reply === 'question') return text.endsWith('have a deal') || (plans && isOwnPrice) ? COMMITS : 0;
    if (YES_WORD.test(text)) return COMMITS;
    return plans || isYes(reply) || KIND_WORD.test(text) || (at === 0 && NOD_WORD.test(text)) ? KIND : 0;
  });
}

/**
 * Whether talk that faces their open offer holds enough of a yes to be asked about. People object first and give in
 * last, so what counts is whatever follows the last objection.
 */
export function mayBeAYes(meaning: Meaning, open: number, conversation: Conversation): boolean {
  const { clauses, attitude, mentions } = meaning;
  const { replies, hedges, declines, hasCondition } = attitude;
  const refusal =
    mentions.findLast(
      ({ stance, cents, clause }) =>
        stance === 'refused' || (clauses[clause]!.link === 'if' && !cents.includes(open)),
    )?.clause ?? -1;
  const withholds = stringsOf(meaning, null) === 'withholds';
  // A firm yes or their price put forward outweighs whatever other talk follows it.
  const commits =
    takes(meaning, open, /proposed|held/) || (replies.includes('deal') && !hasCondition && !declines);
  if (commits && !hedges && !withholds && refusal < 0) return true;

  const { lastOwnOfferCents: own, role, listCents } = contextOf(conversation);
  const everySign = signsOfYes(meaning, open, own === open);
  const opensWithYes = isYes(replies[0]) || NOD_WORD.test(clauses[0]?.text ?? '');
  const denied = new Set(denials(meaning));
  const objection = clauses.findLastIndex((clause, at) => {
    const { link, text } = clause;
    const reply = replies[at]!;
    const haggles = ABOUT_THE_PRICE.test(text) && !isYes(reply) && !PRAISE.test(text);
    const holdsBack = reply === 'hedge' ? hedges : reply === 'condition' ? withholds : reply === 'refusal';
    if (holdsBack || at === refusal || TAKES_LEAVE.test(text)) return true;
    return opensWithYes
      ? haggles && (reply === 'question' || /^(?:but|if|unless)$/.test(link))
      : haggles || (denied.has(clause) && !clause.asked) || (link === 'but' && everySign[at]! < APPROVES);
  });
  const signs = everySign.slice(objection + 1);
  if (signs.includes(COMMITS)) return true;
  const approves = signs.includes(APPROVES);
  if (!approves && (objection >= 0 || !signs.includes(KIND))) return false;
  // They have come to the speaker's own price, so little is left to say but yes.
  if (own === open) return true;

  const exchange = exchangeOf(conversation);
  const { heard, said } = exchange;
  const isFresh = heard?.action === 'offer';
  const hasComeDown = isFresh && conversation.messages.length > 1 && open < (listCents ?? 0);
  const isBargaining = own !== null || role === 'seller' || hasComeDown || endsByProposing(heard);
  if (!isBargaining || approves) return isBargaining;
  if (replies.includes('question')) return isFresh && own !== null && replies[0] === 'nod';
  // Manners may be for their answer to a question, and a first "yes" may answer one of theirs.
  if (!isFresh && asksAboutTheGoods(said)) return false;
  const answers =
    heard?.clauses.some(({ text }) => ABOUT_THE_GOODS.test(text)) && !isAboutTheDeal(exchange, true);
  return signs.includes(KIND, answers ? 1 : 0);
}
