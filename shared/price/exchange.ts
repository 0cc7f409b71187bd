import { opposite, standingPrice } from '../engine/thread.ts';
import { isClearYes, isYes } from './attitude.ts';
import { GOOD, NEGATION, PRICE_NOUN } from './lexicon.ts';
import { meaningOf, type Meaning } from './meaning.ts';
import { containing, exactly, gap, opening } from './phrases.ts';
import type { Conversation, PriceContext } from './reading.ts';
import { QUESTION } from './replies.ts';
import { ABOUT_THE_PRICE } from './topics.ts';

/** An earlier message, read as its author meant it. */
export interface Said extends Meaning {
  action: Conversation['messages'][number]['action'];
}

/** The latest message of each side. A short reply takes its sense from them. */
export interface Exchange {
  heard: Said | null;
  said: Said | null;
}

const ASKS_FOR_THE_DEAL = containing(
  `^deal|(?:have|got|(?:it|that|this)(?: is)?) a deal|want the deal|(?:accept|take) (?:my|the|this|that) ${PRICE_NOUN}|you accept$`,
);
/** These ask about whatever came just before them, which may be a price. */
const ASKS_FOR_A_YES = [
  containing(
    `(?:that|this) (?:work|be ${GOOD}|${GOOD})|(?:that|this|it) sound|agree|you (?:say|think)$`,
    '(?:take|buy|want|do|accept) (?:it|that)$',
  ),
  exactly(
    `(?:sounds? )?${GOOD}${gap(2)}|yes|you|(?:are you )?(?:in|interested)|(?:are )?we good|(?:how|what) about (?:that|it)`,
  ),
];
const DISCOUNT = containing('off|less|discount|lower|reduce|drop|down');
/** A run of discounts is a few short messages. These bounds keep a move from rereading a whole thread. */
const RUN = { messages: 4, characters: 300 };
const OPEN_QUESTION = opening('when|where|what|which|who|why|how(?! about)');
export const ABOUT_THE_GOODS = opening(
  '(?:is|are|does|did|has|was) (?:it|the|there|this|they|everything)|do you have',
);
const ASKS_FOR_A_NUMBER = containing(
  'how (?:many|old|long|big|far|tall|wide|heavy)|(?:what|which)(?: (?:is|are) the)? (?:year|size|time|miles|mileage|model)',
  '(?:did|have) you (?:pay|paid)|was it new',
  `(?:what|how much) (?:is|are|would be) the${gap(2)} (?:deposit|fees?|shipping|tax|utilities)`,
);

export function contextOf({ seat, role, currency, askingCents, messages }: Conversation): PriceContext {
  const counterpart = messages.find(({ from }) => from !== seat)?.from;
  return {
    role,
    currency,
    listCents: askingCents,
    lastOwnOfferCents: standingPrice(messages, seat),
    lastCounterpartOfferCents: counterpart === undefined ? null : standingPrice(messages, counterpart),
  };
}

export function reread(conversation: Conversation, at: number): Said | null {
  const { seat, role, messages } = conversation;
  const message = messages[at];
  if (!message) return null;
  const author = { seat: message.from, role: message.from === seat ? role : opposite(role) };
  const context = contextOf({ ...conversation, ...author, messages: messages.slice(0, at) });
  return { ...meaningOf(message.text, context), action: message.action };
}

export const lastHeard = (conversation: Conversation): Said | null =>
  reread(
    conversation,
    conversation.messages.findLastIndex(({ from }) => from !== conversation.seat),
  );

export function exchangeOf(conversation: Conversation): Exchange {
  const { seat, messages } = conversation;
  return {
    heard: lastHeard(conversation),
    said: reread(
      conversation,
      messages.findLastIndex(({ from }) => from === seat),
    ),
  };
}

export const namesADiscount = ({ mentions, clauses }: Meaning): boolean =>
  mentions.some(
    ({ derived, stance, clause }) => derived && stance !== 'cited' && DISCOUNT.test(clauses[clause]!.text),
  );

/** In "$50 off", "make it $100 off", "$80 off", every sum comes off the price that stood before the first. */
export function discountBaseOf(conversation: Conversation): number | null {
  const { seat, role, messages, askingCents } = conversation;
  const sellers = messages.flatMap(({ from, priceCents }, at) =>
    (from === seat) === (role === 'seller') && priceCents !== null ? [at] : [],
  );
  const outright = sellers
    .slice(-RUN.messages)
    .findLast(
      (at) => messages[at]!.text.length > RUN.characters || !namesADiscount(reread(conversation, at)!),
    );
  return outright === undefined ? askingCents : messages[outright]!.priceCents;
}

/** The last question in a message: its words, and whether it or what follows it puts a price forward. */
function lastQuestion({
  clauses,
  attitude,
  mentions,
}: Meaning): { texts: string[]; proposes: boolean } | null {
  const last = clauses.findLastIndex(({ asked }, at) => asked || attitude.replies[at] === 'question');
  if (last < 0) return null;
  const start = clauses.findIndex(({ sentence }) => sentence === clauses[last]!.sentence);
  const sentence = clauses.slice(start, last + 1);
  const first = Math.max(
    0,
    sentence.findLastIndex(({ text }) => QUESTION.test(text)),
  );
  const proposes = mentions.some(
    ({ clause, stance }) => clause >= start + first && stance !== 'cited' && stance !== 'refused',
  );
  return { texts: sentence.slice(first).map(({ text }) => text), proposes };
}

/** After "What year is it?", a lone "2019" is an answer and not a price. */
export function wantsANumber(conversation: Conversation): boolean {
  const heard = lastHeard(conversation);
  return (heard && lastQuestion(heard)?.texts.some((text) => ASKS_FOR_A_NUMBER.test(text))) ?? false;
}

/** Whether a message holds a yes-or-no question that is about neither a price nor the deal. */
export const asksAboutTheGoods = (heard: Said | null): boolean =>
  heard?.clauses.some(
    ({ text, figures }) =>
      ABOUT_THE_GOODS.test(text) &&
      figures.length === 0 &&
      ![ASKS_FOR_THE_DEAL, ABOUT_THE_PRICE, ...ASKS_FOR_A_YES].some((phrase) => phrase.test(text)),
  ) ?? false;

/** "I can deliver it for 40?" leaves nothing else for a yes to be about. */
export function endsByProposing(heard: Said | null): boolean {
  const question = heard?.clauses.at(-1)?.asked ? lastQuestion(heard) : null;
  return (
    question !== null && (question.proposes || question.texts.some((text) => ASKS_FOR_THE_DEAL.test(text)))
  );
}

/** Their open offer, if it said yes to the speaker's own price or own yes, and nothing has come between. */
export function awaitingConfirmation(conversation: Conversation, context: PriceContext): Said | null {
  const { messages, seat } = conversation;
  const at = messages.findLastIndex(({ action }) => action !== 'talk');
  const open = messages[at];
  if (open?.action !== 'offer' || open.from === seat) return null;
  const atOwnPrice = context.lastOwnOfferCents === open.priceCents;
  const offer = reread(conversation, at)!;
  if (at < messages.findLastIndex(({ from }) => from !== seat)) {
    if (!open.conditional || !atOwnPrice) return null;
    const { heard, said } = exchangeOf(conversation);
    const isObjecting = said?.clauses.some(({ text }) => NEGATION.test(text));
    return !isObjecting && heard && !lastQuestion(heard) && !heard.attitude.declines ? offer : null;
  }
  if (open.conditional && atOwnPrice) return offer;
  if (lastQuestion(offer)) return null;
  if (atOwnPrice) return offer;
  if (offer.price !== null || !offer.attitude.assent) return null;
  const own = exchangeOf(conversation).said?.attitude;
  return own && isClearYes(own.replies[0]) && !own.declines ? offer : null;
}

/** "Ok" answers whatever was said last, so it agrees to the deal only if that was the deal. */
export function isAboutTheDeal({ heard, said }: Exchange, parting: boolean): boolean {
  if (!heard) return false;
  const question = lastQuestion(heard);
  const asks = (...phrases: RegExp[]) =>
    question?.texts.some((text) => phrases.some((phrase) => phrase.test(text)));
  if (asks(ASKS_FOR_THE_DEAL)) return true;

  // An offer made by a bare "deal" only restates an older one.
  const namedAPrice = heard.action === 'offer' && (heard.price !== null || !heard.attitude.assent);
  if (namedAPrice) return !question || question.proposes || asks(OPEN_QUESTION, ...ASKS_FOR_A_YES) === true;
  if (heard.action === 'talk' && heard.attitude.conditional && said?.action === 'offer') return true;

  const ownWords = said?.action === 'talk' ? said.attitude : null;
  if (question || heard.attitude.declines || ownWords?.declines) return false;
  if (heard.action === 'offer' || heard.action === 'accept' || parting) return true;
  return ownWords?.conditional === true && heard.attitude.replies.some(isYes);
}
