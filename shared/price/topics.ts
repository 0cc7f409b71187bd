import { PRICE_NOUN } from './lexicon.ts';
import { containing, gap } from './phrases.ts';

// What a clause is about: the price, or the rest of the deal.

export const COLLECTS =
  'pick(?:ing|ed)?(?: (?:it|them|this))?(?: up)?|pickup|collect|come(?: get| by| over)?|on my way|(?:be|are) (?:t?here|over)';
export const DELIVERS = 'deliver\\w*|drop (?:it|them) off';
export const CASH = '(?:pay(?:ing)? )?(?:(?:in|with) )?cash';
/** The ways to settle a deal, each of which has many wordings. */
export const WAYS = {
  collects: containing(COLLECTS),
  delivers: containing(DELIVERS),
  cash: containing(CASH),
};
export const TERMS = containing(
  COLLECTS,
  DELIVERS,
  'cash|includ\\w+|throw\\w*|add|ship\\w*|free|deposit|lease|warranty|clean\\w*|fix\\w*|repair\\w*|install\\w*|cover\\w*',
);
export const ASKS_FOR_EXTRAS = containing('you (?:\\S+ )?(?:throw|include|add|deliver|ship)');
export const EXTRAS = containing(
  `SUM${gap(4)} (?:with(?! (?:me|you|us|cash))|without|including|included|delivered|shipped|plus|for both|for everything)`,
  `(?:with|without|including|plus) (?:the|a|free|delivery)${gap(4)} SUM`,
);
export const ABOUT_THE_PRICE = containing(
  `(?<!(?:that|this|same) )(?:${PRICE_NOUN}|cost|rent)(?<!deal)|budget|money|afford|expensive|cheap\\w*|discount|worth`,
  'lower\\w*|higher|less|more|better|reduc\\w+|raise|increase|knock|shave|cut|budge|match|beat|negotia\\w+|flexib\\w+',
  `(?:come|came|go|went|bring|bump)(?! (?:to )?(?:pick|by|over))${gap(2)} (?:down|up)|drop(?!${gap(2)} (?:off|by))|(?:some|something|little|bit|few \\S+) off`,
  'half|(?:is|for) free|(?:me a|an? \\S+) deal|something for me|sweeten|reconsider|your mind|short|tight|broke',
  'work with me|meet me(?! (?:at|in|on|near|today|tomorrow|tonight))|half way|wiggle',
);
export const TAKES_LEAVE = containing(
  '(?:good|of) luck|keep looking|(?:find|look for) (?:a buyer|another|some\\w+)|your time|(?:good)?bye',
);
export const MAKES_PLANS = containing(
  `${COLLECTS}|meet|see you|cash|paypal|venmo|deliver|sign|address|today|tonight|tomorrow|move in|ready`,
);
