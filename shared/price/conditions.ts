import { isClearYes, isYes, STATEMENT } from './attitude.ts';
import type { Clause } from './clauses.ts';
import { NEGATION, PRICE_NOUN } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, exactly, gap, oneOf, opening } from './phrases.ts';

/**
 * What the conditions in a message come to.
 * - `asks`: the other side can meet them by saying yes ("if you deliver").
 * - `withholds`: no yes of theirs can ("if my wife agrees", "if you come down").
 * - `idle`: they ask for nothing that is not on offer already ("if I collect it").
 */
export type Strings = 'asks' | 'withholds' | 'idle';

const COLLECTS =
  'pick(?:ing|ed)?(?: (?:it|them|this))?(?: up)?|pickup|collect|come(?: get| by| over)?|on my way|be (?:there|over)';
const DELIVERS = 'deliver\\w*|drop (?:it|them) off';
const CASH = '(?:pay(?:ing)? )?(?:(?:in|with) )?cash';
const SOON = 'now|right away|today|tonight|asap';
export const WAYS_TO_SETTLE = [COLLECTS, DELIVERS, CASH].map((term) => containing(term));
const USUAL_TERMS = [...WAYS_TO_SETTLE, containing(SOON)];
const ONLY_USUAL_TERMS = exactly(
  `(?:${oneOf(COLLECTS, DELIVERS, CASH, SOON, 'you|can|will|are|willing|able|to|it|them|is|yourself|right|soon|only|have|need')}(?: |$)){1,12}`,
);
export const TERMS = containing(
  COLLECTS,
  DELIVERS,
  'cash|includ\\w+|throw\\w*|add|ship\\w*|free|deposit|lease|warranty|clean\\w*|fix\\w*|repair\\w*|install\\w*|cover\\w*',
);
const ASKS_FOR_EXTRAS = containing('you (?:\\S+ )?(?:throw|include|add|deliver|ship)');
const EXTRAS = containing(
  `SUM${gap(4)} (?:with(?! (?:me|you|us|cash))|without|including|included|delivered|shipped|plus|for both|for everything)`,
  `(?:with|without|including|plus) (?:the|a|free|delivery)${gap(4)} SUM`,
);
export const ABOUT_THE_PRICE = containing(
  `(?<!(?:that|this|same) )(?:${PRICE_NOUN}|cost|rent)(?<!deal)|budget|money|afford|expensive|cheap\\w*|discount|worth`,
  'lower\\w*|higher|less|more|better|reduc\\w+|raise|increase|knock|shave|cut|budge|match|beat|negotia\\w+|flexib\\w+',
  `(?:come|came|go|went|bring|bump)${gap(2)} (?:down|up)|drop(?!${gap(2)} (?:off|by))|(?:some|something|little|bit|few \\S+) off`,
  'half|(?:is|for) free|(?:me a|an? \\S+) deal|something for me|sweeten|reconsider|your mind|short|tight|broke',
  'work with me|meet me(?! (?:at|in|on|near|today|tomorrow|tonight))|half way|wiggle',
);
const UP_TO_OTHERS = opening(
  `(?:my|our|the bank)${gap(2)} \\S+|(?:he|she|nobody|no one|nothing)`,
  '(?:i|we) (?:had|could$|could afford|were|was|decide|like|want|feel|find|sell|win|ever|end up|get (?:paid|approved|a loan|the (?:loan|job)))',
  '(?:i|we) (?:(?:do|can) not|can (?:find|sell|raise|borrow|get (?:a loan|approved)))|(?:it|this|that) (?:was|were|had)|you were(?! able| willing| to)|only|pigs|hell',
);
const OWN_PROMISE = opening(
  `(?:i|we) (?:will |(?:can|could) (?=deliver|throw|include))?(?:even )?${oneOf(COLLECTS, DELIVERS, CASH, 'bring|throw|include|head|haul|load|help|take it')}`,
);
const MUSING = exactly('well|hmm|then|i (?:guess|suppose)');
/** What a "but" after a yes must be about, to be a term of the deal and not a doubt. */
const SETS_TERMS = containing(`^no \\S+$|^without|(?:you|not|need|only|will)${gap(4)} ${TERMS.source}`);
const HOLDS_BACK = containing('you|without|extra|keep|keeping|separate\\w*|minus|except');
const LIGHT_WORD = exactly(
  'you|me|it|an?|the|that|for|in|to|are|willing|will|can|going|gonna|give|throw|include|add',
);
const ASKS_FOR_THE_DEAL = containing(
  '(?:want|have|got) (?:a|the) deal|^deal$|interested$|(?:ok|work|fine)(?: (?:with|for) you)?$',
);

/** The clauses that put a condition on a yes or a price, and not on some remark beside it. */
export function conditionsIn({ clauses, price, attitude: { replies } }: Meaning): Clause[] {
  const committing = new Set<number>();
  const remarking = new Set<number>();
  clauses.forEach(({ figures, sentence, link, text }, at) => {
    if ((price ? isClearYes : isYes)(replies[at]) || figures.length > 0) committing.add(sentence);
    if (replies[at] !== 'condition' && link !== 'and' && !MUSING.test(text)) remarking.add(sentence);
  });
  function begins({ link, sentence, text, figures }: Clause, at: number): boolean {
    if (replies[at] === 'condition' && /^(?:if|unless)$/.test(link))
      return committing.has(sentence) || !remarking.has(sentence);
    if (replies[at] === 'condition')
      return TERMS.test(text) || /\byou\b/.test(text) || replies[at + 1] === 'deal';
    if (isYes(replies[at])) return false;
    const follows = clauses[at - 1]?.figures.length || isYes(replies[at - 1]);
    if (follows && link === 'but') return SETS_TERMS.test(text) && !/\bnot have\b/.test(text);
    if (follows && link === 'and')
      return /^you (?!can|have|got|will (?:not|love))/.test(text) && TERMS.test(text);
    if (figures.length > 0) return ASKS_FOR_EXTRAS.test(text);
    // "Wash it and we have a deal."
    const leads = clauses[at + 1]?.link === 'and' && replies[at + 1] === 'deal';
    return leads && replies[at] !== 'refusal' && !STATEMENT.test(text);
  }
  let running = -1;
  return clauses.filter((clause, at) => {
    const goesOn = clause.sentence === running && clause.link === 'and' && !isYes(replies[at]);
    const isCondition = (goesOn && clause.figures.length === 0) || begins(clause, at);
    running = isCondition ? clause.sentence : -1;
    return isCondition;
  });
}

/** "If you collect it" or "if you add the lock", said to someone who has just offered to. */
function promisedIn(heard: Meaning | null): (condition: Clause) => boolean {
  const clauses = heard?.clauses ?? [];
  const promises = clauses.filter(({ text }) => !HOLDS_BACK.test(text) && !NEGATION.test(text));
  const open = USUAL_TERMS.filter((term) => !promises.some(({ text }) => term.test(text)));
  const priced = new Set(clauses.flatMap(({ figures, sentence }) => (figures.length > 0 ? [sentence] : [])));
  const offered = new Set(
    promises.flatMap(({ words, sentence, text }) =>
      priced.has(sentence) || /^i (?:can|will) /.test(text) ? words : [],
    ),
  );
  return ({ text, words }) => {
    if (ONLY_USUAL_TERMS.test(text))
      return USUAL_TERMS.some((term) => term.test(text)) && !open.some((term) => term.test(text));
    const things = words.filter((word) => !LIGHT_WORD.test(word));
    return things.length > 0 && things.every((word) => offered.has(word));
  };
}

export function stringsOf(meaning: Meaning, heard: Meaning | null): Strings | null {
  const isPromised = promisedIn(heard);
  const kinds = conditionsIn(meaning).map((clause): Strings => {
    const { text, link, figures } = clause;
    if (figures.length > 0 && meaning.price)
      return EXTRAS.test(text) || ASKS_FOR_EXTRAS.test(text) ? 'asks' : 'idle';
    if (link === 'unless' || (link === 'if' && UP_TO_OTHERS.test(text))) return 'withholds';
    if (!meaning.price && ABOUT_THE_PRICE.test(text)) return 'withholds';
    return (link !== 'but' && OWN_PROMISE.test(text)) || isPromised(clause) ? 'idle' : 'asks';
  });
  return (['withholds', 'asks', 'idle'] as const).find((kind) => kinds.includes(kind)) ?? null;
}

/** "900 with the case" buys more than their 800 did. */
export const namesExtras = ({ clauses }: Meaning): boolean =>
  clauses.some(
    ({ text, link }, at) =>
      EXTRAS.test(text) ||
      (link === 'and' && clauses[at - 1]!.figures.length > 0 && /^(?:the|an?|you) /.test(text)),
  );

/** How firmly a message with no price says yes, its conditions apart. */
export function conditionalYes(meaning: Meaning): 'firm' | 'polite' | null {
  const { clauses, attitude, mentions } = meaning;
  const { replies, declines, hedges } = attitude;
  if (declines || hedges) return null;
  const conditions = new Set(conditionsIn(meaning));
  const first = clauses.findIndex((clause) => conditions.has(clause));
  if (first < 0) return null;
  const haggles = clauses.some(
    ({ text }, at) =>
      at > first && /^(?:other|condition|question)$/.test(replies[at]!) && ABOUT_THE_PRICE.test(text),
  );
  if (haggles) return null;
  if (replies.includes('deal')) return attitude.conditional ? 'firm' : null;

  // In "ok, if you deliver I could go higher", the condition belongs to what follows it.
  const goesOn = clauses.some(
    ({ text, sentence }, at) =>
      !conditions.has(clauses[at]!) &&
      (replies[at] === 'question'
        ? !ASKS_FOR_THE_DEAL.test(text) && !(at < first && mentions.some(({ clause }) => clause === at))
        : replies[at] === 'other' &&
          (ABOUT_THE_PRICE.test(text) ||
            (sentence === clauses[first]!.sentence && clauses[at - 1]?.link !== 'and'))),
  );
  if (goesOn) return null;
  const { link, sentence } = clauses[first]!;
  // "Only if you collect it" is a yes with the yes left out.
  if (link === 'if') return 'polite';
  const answers = isYes(replies[first - 1]) && (link === 'but' || clauses[first - 1]!.sentence === sentence);
  return answers && (replies.some(isClearYes) || replies[first] === 'condition') ? 'polite' : null;
}
