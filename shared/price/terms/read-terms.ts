import type { Package, Term } from '../../protocol/terms.ts';
import { toCents } from '../money.ts';
import { fold } from '../tokens.ts';
import { allows, objectionToTerms } from './check.ts';
import { describeChoices, describeValue, inSentence } from './describe.ts';
import { looseEnds } from './loose-ends.ts';
import { findMentions } from './mentions.ts';
import { riderIn } from './riders.ts';
import type { Mention, Named } from './spans.ts';
import { extentOf, quotationsIn, stanceOf, type Stance } from './stance.ts';
import { absenceOf, measurer } from './vocabulary.ts';
import { isStop, textOf, wordsOf, type Word } from './words.ts';

/** What a text says of the terms, and what is left of it for the price parser. */
export interface TermsReading {
  said: (Mention & Stance)[];
  /** The terms that it names, with or without a value. */
  named: Term[];
  /** Those that it ties to a price with no value that can be read: "480, and you see to the paperwork". */
  unsettled: Term[];
  /** Words that ask or promise something, in which no term can be read: "and you sort out the title". */
  rider?: string;
  masked: string;
  /** A term is the subject or object of a sentence, so a yes may be to that term alone: "24 months is fine". */
  discussed: boolean;
}

const LEADS_IN = /^(?:with|and|plus|including|for|in|within|at|on|an?|the|also|another|but|\+|&)$/;
const ARTICLE = /^(?:an?|the|another)$/;
const JOINS = /^(?:and|plus|but|please|\+|&)$/;
/** A noun that means nothing to the price parser. */
export const STAND_IN = 'stuff';

export function readTerms(text: string, terms: readonly Term[], standing: Package): TermsReading {
  const words = wordsOf(text);
  const { mentions, names } = findMentions(words, terms, standing);
  const blanked = words.slice();
  for (const { first, next } of mentions.flatMap((mention) => [mention, mention.name ?? mention]))
    for (let at = first; at < next && at < words.length; at++)
      blanked[at] = { ...words[at]!, text: STAND_IN, value: undefined };
  const quotations = quotationsIn(fold(text));
  const rider = riderIn(words, mentions, names);
  return {
    said: mentions.map((mention) => ({ ...mention, ...stanceOf(blanked, mention, quotations) })),
    named: terms.filter((term) => [...mentions, ...names].some((found) => found.term === term)),
    unsettled: [
      ...names
        .filter(
          (name) => !mentions.some(({ term }) => term === name.term) && isAskedFor(words, name, standing),
        )
        .map(({ term }) => term),
      ...looseEnds(words, terms, mentions, standing),
    ],
    rider: rider && text.slice(words[rider.first]!.start, words[rider.next - 1]!.end),
    ...masking(text, words, mentions),
  };
}

const AFTER_A_PRICE = /(?:#|deal)(?: [^ .!?\n]+)?(?: ,| ,? ?(?:and|with|if|plus|but)) (?:[^ .!?\n]+ ){0,4}$/;
const A_REASON =
  /\b(?:because|since|as|given|considering|despite|for|about|no|not|\w+n't|is|are|was|has|have|same)\b/;

function isAskedFor(words: Word[], { term, first, next }: Named, standing: Package): boolean {
  const lead = AFTER_A_PRICE.exec(`${textOf(words, first - 8, first)} `)?.[0];
  // "With the warranty" is no question where there is one already.
  const isThere =
    /\b(?:with|and|plus)(?: the)? $/.test(lead ?? '') &&
    standing[term.id] !== absenceOf(term) &&
    isStop(words[next]);
  return (
    lead !== undefined &&
    !isThere &&
    !A_REASON.test(`${lead}${textOf(words, next, next + 1)}`) &&
    words[next]?.stem !== 'matter'
  );
}

/** "Deal, with 24 months" becomes "Deal,", and "I can do 3 days for 480" becomes "I can do stuff for 480". */
function masking(
  text: string,
  words: Word[],
  mentions: Mention[],
): Pick<TermsReading, 'masked' | 'discussed'> {
  let [masked, cursor, free, discussed] = ['', 0, 0, false];
  const extents = mentions.map((mention) => {
    const { first, next } = extentOf(mention);
    // Left behind, the "rounds" of "450 for five revision rounds" would count the price.
    const isUnit =
      mention.term.kind === 'numeric' && measurer(mention.term)(1, words[next]?.stem ?? '') === 1;
    return { first, next: isUnit ? next + 1 : next };
  });
  for (const extent of extents.sort((a, b) => a.first - b.first)) {
    const next = Math.min(extent.next, words.length);
    if (next <= free) continue;
    let first = Math.max(extent.first, free);
    let isAttached = first === free && free > 0;
    for (; first > free && LEADS_IN.test(words[first - 1]!.text); first--)
      isAttached ||= !ARTICLE.test(words[first - 1]!.text);
    const standsAlone = isStop(words[first - 1]) && (isStop(words[next]) || JOINS.test(words[next]!.text));
    const vanishes = isAttached || standsAlone || words[first - 1]?.value !== undefined;
    discussed ||= !vanishes;
    masked += text.slice(cursor, words[first]!.start) + (vanishes ? '' : STAND_IN);
    [cursor, free] = [words[next - 1]!.end, next];
  }
  if (free === 0) return { masked: text, discussed };
  return { masked: (masked + text.slice(cursor)).replace(/,[ ,]*(?=[,.;!?]|$)/g, ''), discussed };
}

const whichValue = (term: Term) =>
  `It is not clear what you offer on ${inSentence(term.label)}. It can be ${describeChoices(term)}.`;

/** The values that a text puts forward along with this price, or a question for its author. */
export function proposedTerms(
  { said, unsettled: [unsettled] }: TermsReading,
  standing: Package,
  priceCents: number | null,
): Package | string {
  if (unsettled) return whichValue(unsettled);
  const counts = ({ kind, tiedTo }: Stance) =>
    kind === 'proposed' || (tiedTo !== undefined && toCents(tiedTo) === priceCents);
  const proposed = new Map<Term, Package[string]>();
  for (const { term, value, first } of said.filter(counts)) {
    const name = inSentence(term.label);
    if (value === undefined) {
      const rival = said.find((other) => other.first === first && other.term !== term);
      return rival
        ? `It is not clear whether you mean ${name} or ${inSentence(rival.term.label)}. Name the term.`
        : whichValue(term);
    }
    if (term.kind === 'choice' && !allows(term, value))
      return `${term.label} must be ${describeChoices(term)}, not ${value}.`;
    const earlier = proposed.get(term) ?? value;
    if (earlier !== value)
      return `It is not clear what you offer on ${name}: ${describeValue(term, earlier)} or ${describeValue(term, value)}?`;
    proposed.set(term, value);
  }
  const refused = said.find(
    ({ kind, term, value, tiedTo }) =>
      kind === 'refused' && tiedTo === undefined && !proposed.has(term) && value === standing[term.id],
  );
  if (refused)
    return `You turn down what stands on ${inSentence(refused.term.label)}. Say what you offer instead.`;
  const offered = Object.fromEntries([...proposed].map(([{ id }, value]) => [id, value]));
  return objectionToTerms([...proposed.keys()], offered) ?? offered;
}
