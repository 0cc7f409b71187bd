import { opposite, standingPrice } from '../engine/thread.ts';
import { SUM, type Clause } from './clauses.ts';
import { GOOD, PRICE_NOUN } from './lexicon.ts';
import { meaningOf, type Meaning } from './meaning.ts';
import { containing, exactly, gap, opening } from './phrases.ts';
import type { Conversation, PriceContext } from './reading.ts';

/** An earlier message, read as its author meant it. */
export interface Said extends Meaning {
  action: Conversation['messages'][number]['action'];
}

/** The latest message of each side. A short reply takes its sense from them. */
export interface Exchange {
  heard: Said | null;
  said: Said | null;
}

const ASKS_FOR_THE_DEAL = [
  containing(
    SUM,
    `(?<!your (?:\\S+ )?)${PRICE_NOUN}(?! (?:is )?(?:negotiable|firm))`,
    `(?:that|this) (?:work|be ${GOOD}|${GOOD})|(?:that|this|it) sound|agree|you (?:say|think)$|(?:take|buy|want|do) (?:it|that)$`,
  ),
  exactly(
    `(?:sounds? )?${GOOD}${gap(2)}|yes|you|(?:are you )?(?:in|interested)|(?:are )?we good|(?:how|what) about (?:that|it)`,
  ),
];
const OPEN_QUESTION = opening('when|where|what|which|who|why|how(?! about)');
const ASKS_FOR_A_NUMBER = containing(
  'how (?:many|old|long|big|far|tall|wide|heavy)|(?:what|which)(?: is the)? (?:year|size|time|mileage|model)',
  '(?:did|have) you (?:pay|paid)|was it new',
);

export function contextOf({ seat, role, askingCents, messages }: Conversation): PriceContext {
  const counterpart = messages.find(({ from }) => from !== seat)?.from;
  return {
    role,
    listCents: askingCents,
    lastOwnOfferCents: standingPrice(messages, seat),
    lastCounterpartOfferCents: counterpart === undefined ? null : standingPrice(messages, counterpart),
  };
}

export function exchangeOf(conversation: Conversation): Exchange {
  const { seat, role, messages } = conversation;
  function latest(own: boolean): Said | null {
    const at = messages.findLastIndex(({ from }) => (from === seat) === own);
    const message = messages[at];
    if (!message) return null;
    const then = {
      ...conversation,
      seat: message.from,
      role: own ? role : opposite(role),
      messages: messages.slice(0, at),
    };
    return { ...meaningOf(message.text, contextOf(then)), action: message.action };
  }
  return { heard: latest(false), said: latest(true) };
}

/** The clauses of the last question in a message. */
function lastQuestion({ clauses, attitude }: Meaning): Clause[] {
  const last = clauses.findLast(({ asked }, at) => asked || attitude.replies[at] === 'question');
  return clauses.filter(({ sentence }) => sentence === last?.sentence);
}

/** After "What year is it?", a lone "2019" is an answer and not a price. */
export const wantsANumber = ({ heard }: Exchange): boolean =>
  heard !== null && lastQuestion(heard).some(({ text }) => ASKS_FOR_A_NUMBER.test(text));

/** "Ok" answers whatever was said last, so it agrees to the deal only if that was the deal. */
export function isAboutTheDeal({ heard, said }: Exchange, parting: boolean): boolean {
  if (!heard) return false;
  const question = lastQuestion(heard);
  if (question.some(({ text }) => ASKS_FOR_THE_DEAL.some((phrase) => phrase.test(text)))) return true;
  if (heard.attitude.conditional) return true;
  if (question.length > 0 && !question.some(({ text }) => OPEN_QUESTION.test(text))) return false;

  const ownWords = said?.action === 'talk' ? said.attitude : null;
  const namedAPrice = heard.action === 'offer' && (heard.price !== null || !heard.attitude.assent);
  if (namedAPrice) return true;
  if (heard.attitude.declines || ownWords?.declines) return false;
  if (ownWords?.conditional) return true;
  return question.length === 0 && (parting || heard.action === 'offer' || heard.action === 'accept');
}
