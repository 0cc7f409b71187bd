import { isClearYes, isYes, STATEMENT } from './attitude.ts';
import type { Clause } from './clauses.ts';
import { NEGATION } from './lexicon.ts';
import type { Meaning } from './meaning.ts';
import { containing, exactly, gap, oneOf, opening } from './phrases.ts';
import { ABOUT_THE_PRICE, ASKS_FOR_EXTRAS, CASH, COLLECTS, DELIVERS, EXTRAS, TERMS, WAYS } from './topics.ts';

/**
 * What the conditions in a message come to.
 * - `asks`: the other side can meet them by saying yes ("if you deliver").
 * - `withholds`: no yes of theirs can ("if my wife agrees", "if you come down").
 * - `idle`: they ask for nothing that is not on offer already ("if I collect it").
 */
export type Strings = 'asks' | 'withholds' | 'idle';

const SOON = 'now|right away|today|tonight|asap';
const USUAL_TERMS = [...Object.values(WAYS), containing(SOON)];
const USUAL_TERM = new RegExp(containing(COLLECTS, DELIVERS, CASH, SOON).source, 'g');
const UP_TO_OTHERS = opening(
  `(?:my|our|the bank)${gap(2)} \\S+|(?:he|she|nobody|no one|nothing)`,
  '(?:i|we) (?:had|could$|could afford|were|was|decide|like|want|feel|find|sell|win|ever|end up|get (?:paid|approved|a loan|the (?:loan|job)))',
  '(?:i|we) (?:(?:do|can) not|can (?:find|sell|raise|borrow|get (?:a loan|approved)))|(?:it|this|that) (?:was|were|had)|you were(?! able| willing| to)|only|pigs|hell',
);
const OWN_PROMISE = opening(
  `(?:i|we) (?:will |(?:can|could) (?=deliver|throw|include))?(?:even )?${oneOf(COLLECTS, DELIVERS, CASH, 'bring|throw|include|head|haul|load|help|take it')}`,
);
const WOULD_PAY = opening(`i (?:will|would) (?:give|pay|do|go)${gap(2)} SUM`);
const MUSING = exactly('well|hmm|then|i (?:guess|suppose)');
/** What a "but" after a yes must be about, to be a term of the deal and not a doubt. */
const SETS_TERMS = containing(
  '^you (?!are|know|drive a|win|got|have (?!to))\\S+',
  `^no \\S+${gap(2)}$(?<!more|less|lower|higher)|^without|(?:you|not|need|only|will)${gap(4)} ${TERMS.source}`,
);
/** What an "and" after a price asks for: "800 and the lock", "800 and we meet at my place". */
const ADDS_A_TERM = opening(
  'the(?!.* (?:is|are) )|an?|free|(?:you|we) (?!can|have|got|are|will (?:not|love|have|be))\\S+',
);
const HOLDS_BACK = containing('(?<!for |to )you|without|extra|keep|keeping|separate\\w*|minus|except');
const LIGHT_WORD = exactly(
  '|SUM|you|yourself|me|it|them|an?|the|that|for|in|to|with|up|is|are|have|need|only|then|right|soon',
  'willing|able|will|would|can|going|give|throw|includ\\w+|add',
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
      return TERMS.test(text) || /\b(?:you|condition)\b/.test(text) || replies[at + 1] === 'deal';
    if (isYes(replies[at])) return false;
    const follows = clauses[at - 1]?.figures.length || isYes(replies[at - 1]);
    if (follows && link === 'but') return SETS_TERMS.test(text) && !/\bnot have\b/.test(text);
    if (follows && link === 'and' && figures.length === 0 && ADDS_A_TERM.test(text)) return true;
    if (figures.length > 0) return ASKS_FOR_EXTRAS.test(text);
    // "Wash it and we have a deal", "bring it round and I'll give you 150".
    const leads =
      clauses[at + 1]?.link === 'and' &&
      (replies[at + 1] === 'deal' || WOULD_PAY.test(clauses[at + 1]!.text));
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
      priced.has(sentence) || /^(?:i )?(?:can|will) /.test(text) ? words : [],
    ),
  );
  return ({ text }) => {
    if (open.some((term) => term.test(text)) || NEGATION.test(text)) return false;
    const rest = text.replace(USUAL_TERM, '');
    const things = rest.split(' ').filter((word) => !LIGHT_WORD.test(word));
    return things.every((word) => offered.has(word)) && (things.length > 0 || rest !== text);
  };
}

export function stringsOf(meaning: Meaning, heard: Meaning | null): Strings | null {
  const isPromised = promisedIn(heard);
  const kinds = conditionsIn(meaning).map((clause): Strings => {
    const { text, link, figures } = clause;
    if (figures.length > 0 && meaning.price)
      return (EXTRAS.test(text) || ASKS_FOR_EXTRAS.test(text)) && !isPromised(clause) ? 'asks' : 'idle';
    if (link === 'unless' || (link === 'if' && UP_TO_OTHERS.test(text))) return 'withholds';
    if (!meaning.price && ABOUT_THE_PRICE.test(text)) return 'withholds';
    return (link !== 'but' && OWN_PROMISE.test(text)) || isPromised(clause) ? 'idle' : 'asks';
  });
  return (['withholds', 'asks', 'idle'] as const).find((kind) => kinds.includes(kind)) ?? null;
}
