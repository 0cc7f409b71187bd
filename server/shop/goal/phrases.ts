import { exactly } from '../../../shared/price/phrases.ts';
import { overlaps, type Span, type Word } from './words.ts';

/** A run of a goal's words. A `detail` only narrows the thing, and `unwanted` rules some out. */
export interface Phrase {
  kind: 'thing' | 'detail' | 'unwanted';
  words: Word[];
}

const FILLER = exactly(
  'i|id|im|ill|ive|we|wed|me|us|you|my|our|your|it|its|them|those|these|this|a|an|the|some|any|of|to|is|are|am|be',
  'would|could|can|should|will|do|have|has|got|like|love|want|wanna|need|needs|get|buy|purchase|order|find|grab',
  'pick|up|look|looking|shop|shopping|search|searching|help|give|send|lets|please|pls|thanks|thank|hi|hey|hello',
  'just|only|really|about|around|cheap|cheapest|good|best|nice|decent|new|deal|possible|now|today|asap|each|all',
  'total|altogether|budget|limit|max|price|cost|costs|costing|spend|pay|keep|stay|x|qty|quantity|pcs|pieces|units',
);
const OPENERS: [RegExp, Phrase['kind']][] = [
  [exactly('and|or|but|plus|also|then|so'), 'thing'],
  [exactly('for|with|in|on|at|from|by|that|which|if|as|because|preferably|ideally'), 'detail'],
  [exactly('no|not|without|except|non'), 'unwanted'],
];

/**
 * The words that say what is wanted, split where a clause or a claimed span comes between them.
 * Those of `name`, an item's whole name, are never filler and never split.
 */
export function phrasesOf(text: string, words: Word[], claimed: Span[], name?: Span): Phrase[] {
  const phrases: Phrase[] = [];
  let current: Phrase = { kind: 'thing', words: [] };
  const open = (kind: Phrase['kind']) => {
    if (current.words.length > 0) phrases.push(current);
    current = { kind, words: [] };
  };
  words.forEach((word, index) => {
    const named = name && overlaps(word, name);
    const within = named && word.start > name.start;
    if (!within && /[,;:!?&+()\n]|\. /.test(text.slice(words[index - 1]?.end ?? 0, word.start)))
      open('thing');
    if (claimed.some((span) => overlaps(span, word))) return open('thing');
    const opener = named ? undefined : OPENERS.find(([pattern]) => pattern.test(word.text))?.[1];
    // "Looking for hats" begins the thing, and "for my team" does not.
    const seeks =
      /^(?:look|shop|search|interest|ask)/.test(words[index - 1]?.text ?? '') && current.words.length === 0;
    if (opener) open(seeks ? 'thing' : opener);
    else if (named || !(FILLER.test(word.text) || word.text === 'interested')) current.words.push(word);
  });
  open('thing');
  return phrases;
}
