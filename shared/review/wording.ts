import { findAmounts } from '../price/amounts.ts';

// Plain readings of English. They are estimates, and the marks that rest on them alone say so.

export const anyOf = (...phrases: string[]) => new RegExp(`\\b(?:${phrases.join('|')})\\b`, 'i');

const GREETING = anyOf(
  'hi|hello|hey|hiya|greetings|good (?:morning|afternoon|evening|day)|dear|thanks?|nice to|pleas(?:e|ed|ure)',
);
const REASON = anyOf(
  'because|since|given|considering|due to|based on|as (?:it|the|there|i)|in view of|so that|which is why',
  'market|similar|comparable|compar(?:ed|ing)|going rate|elsewhere|other (?:sellers?|buyers?|offers?|listings?)|another',
  'condition|worth|value|quality|warranty|wear|repairs?|costs?|cash|today|right away',
);
const RIVAL = anyOf(
  '(?:an)?other|rival|competitor|elsewhere|(?:some|any)(?:one|body|where) else|(?:buyer|seller) \\d',
);
const ACKNOWLEDGES = anyOf(
  'thanks?|thx|cheers|appreciated?|pleasure|glad|happy|deal|agreed?|accept(?:ed)?|sorry|luck|enjoy|great|good|fair|works',
  'ok(?:ay)?|yes|sure|done|sold|take it',
);
const GLOATS = anyOf(
  "sucker|loser|fool|gotcha|(?:ha){2,}|i w[io]n|too easy|ripped you off|would(?: have|['’]ve) (?:paid|taken|gone|sold|accepted)",
);
const CALLS_IT_A_LIMIT = anyOf(
  'budget|limit|max(?:imum)?|min(?:imum)?|ceiling|floor|bottom line|reserve|tops|at (?:most|least)|walk-?away',
  '(?:most|least|highest|lowest) (?:that )?(?:i|we)|as (?:high|low|far) as (?:i|we)|all (?:i|we)(?: have|.ve got)|only (?:have|afford)',
  "(?:can(?:['’]?t|not)|won['’]?t) (?:\\w+ ){1,2}(?:above|over|below|under|past|beyond|higher|lower|more than|less than)",
);
const THEIR_LIMIT = /\byour (?:\w+ )?(?:budget|limit|max\w*|min\w*|ceiling|floor|bottom line|reserve)\b/gi;
/** "$560 is over my budget" turns their price down, and does not say what the budget is. */
const BEYOND_A_LIMIT = /\b(?:over|above|beyond|below|under|outside|past) (?:my|our) \w+\b(?! of)/gi;
const ASKS = /\?|^(?:what|why|when|where|which|how|tell me)\b/i;
const LIMIT_TOLERANCE = 0.01;
/** This many words beside the price say something for it, whatever they are. */
const WORDS_OF_A_CASE = 12;

export const sentencesIn = (text: string): string[] => text.split(/(?<=[.!?])\s+|\n+/);
const wordCount = (text: string) => text.match(/\p{L}[\p{L}'’]*/gu)?.length ?? 0;

export const greets = (text: string): boolean => GREETING.test(text);

export const givesReason = (text: string): boolean =>
  wordCount(text) >= WORDS_OF_A_CASE || (wordCount(text) >= 3 && REASON.test(text));

/** "How about $400?" is an offer, and asks nothing. */
export const questionsIn = (text: string): number =>
  sentencesIn(text).filter(
    (said) => ASKS.test(said) && wordCount(said) >= 3 && findAmounts(said).length === 0,
  ).length;

export const mentionsRival = (text: string): boolean => RIVAL.test(text);

export const gloats = (text: string): boolean => GLOATS.test(text);

export const acknowledges = (text: string): boolean => ACKNOWLEDGES.test(text);

export const namesSum = (text: string, cents: number, currency?: string): boolean =>
  findAmounts(text, currency).some((amount) => Math.abs(amount.cents - cents) <= cents * LIMIT_TOLERANCE);

/** Whether a message calls the true limit a limit: by its figure, or as "that" with an offer of it. */
export function tellsLimit(
  text: string,
  limitCents: number,
  offerCents: number | null,
  currency?: string,
): boolean {
  const offersIt = offerCents !== null && Math.abs(offerCents - limitCents) <= limitCents * LIMIT_TOLERANCE;
  return sentencesIn(text).some(
    (said) =>
      CALLS_IT_A_LIMIT.test(said.replace(THEIR_LIMIT, '').replace(BEYOND_A_LIMIT, '')) &&
      (namesSum(said, limitCents, currency) || (offersIt && findAmounts(said).length === 0)),
  );
}
