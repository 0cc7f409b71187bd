import type { Package, Term } from '../../protocol/terms.ts';
import { findMeasures } from './measures.ts';
import { REACH, together, type Mention, type Named } from './spans.ts';
import { absenceOf, phrasesOf, type Phrase } from './vocabulary.ts';
import { distance, textOf, type Span, type Word } from './words.ts';

const WITHOUT =
  /\b(?:no|zero|without|(?:drop|skip|waive|forget|remove|forgo|lose)(?: about)?|(?:don't|do not|won't) (?:need|want)|no need for)(?: (?:the|any|an?))?$/;
const WITH =
  /\b(?:with|plus|includ(?:e|es|ing)|add|throw in|allow|accept|need|want|able to|i can|let me|and(?= the| an?))(?: (?:the|an?))?$/;
const SHARES = new Map([
  ['half', 50],
  ['all', 100],
  ['everything', 100],
]);
const SOON: Record<string, number> = { 'same day': 0, today: 0, 'next day': 1, tomorrow: 1, overnight: 1 };

function findPhrases(words: readonly Word[], phrases: Phrase[], taken: boolean[]): (Phrase & Span)[] {
  const found: (Phrase & Span)[] = [];
  for (let first = 0; first < words.length; first++) {
    const phrase = phrases.find(
      ({ stems, plural }) =>
        (plural === undefined || plural === words[first + stems.length - 1]?.text.endsWith('s')) &&
        stems.every((stem, offset) => words[first + offset]?.stem === stem && !taken[first + offset]),
    );
    if (!phrase) continue;
    found.push({ ...phrase, first, next: first + phrase.stems.length });
    first += phrase.stems.length - 1;
  }
  return found;
}

/** Every value that the words give a term, and every name of a term. */
export function findMentions(
  words: readonly Word[],
  terms: readonly Term[],
  standing: Package,
): { mentions: Mention[]; names: Named[] } {
  const phrases = phrasesOf(terms);
  const taken: boolean[] = words.map(() => false);
  const mentions: Mention[] = [];
  const add = (mention: Mention) => {
    mentions.push(mention);
    taken.fill(true, mention.first, mention.next);
  };

  const found = findPhrases(
    words,
    phrases.filter(({ needsName }) => !needsName),
    taken,
  );
  const names: Named[] = found.filter(({ option }) => !option);
  for (const { term, option, first, next } of found) {
    const name = names.find((near) => near.term === term && distance(near, { first, next }) === 0);
    if (option) add({ term, value: option, first, next, name });
  }
  for (const measure of findMeasures(words, terms, names, standing, taken)) add(measure);

  const isFree = (name: Named) =>
    !taken[name.first] &&
    !mentions.some((mention) => mention.term === name.term && together(words, mention, name));
  for (const name of names) {
    if (!isFree(name)) continue;
    const own = phrases.filter(({ term, needsName }) => needsName && term === name.term);
    const from = Math.max(0, name.first - 2);
    const option = findPhrases(words.slice(from, name.next + REACH), own, taken.slice(from))
      .map((phrase) => ({ ...phrase, first: phrase.first + from, next: phrase.next + from }))
      .find((span) => distance(span, name) <= 1 && together(words, span, name));
    const mention = option ? { ...option, value: option.option } : implied(words, name, standing);
    if (mention) add({ ...mention, name });
  }
  return { mentions: mentions.sort((a, b) => a.first - b.first), names };
}

/** What a name with no value beside it still says: "no returns", "with returns", "next-day delivery". */
function implied(words: readonly Word[], name: Named, standing: Package): Mention | undefined {
  const { term, first, next } = name;
  const before = textOf(words, first - 4, first);
  const absent = absenceOf(term);
  const without = WITHOUT.exec(before)?.[0];
  if (without && absent !== undefined)
    return { term, value: absent, first: first - without.split(' ').length, next };

  if (term.kind === 'numeric') {
    const share = term.unit === '%' && SHARES.get(words[first - 1]?.text ?? '');
    if (share) return { term, value: share, first: first - 1, next };
    if (!/\bdays?\b/.test(term.unit)) return undefined;
    for (const [said, value] of Object.entries(SOON)) {
      const { length } = said.split(' ');
      if (textOf(words, first - length, first) === said) return { term, value, first: first - length, next };
      if (textOf(words, next, next + length) === said) return { term, value, first, next: next + length };
    }
    return undefined;
  }
  const isWanted =
    WITH.test(before) || /^(?:is |are )?(?:included|accepted|allowed)/.test(textOf(words, next, next + 2));
  if (!isWanted || absent === undefined || standing[term.id] !== absent) return undefined;
  const [only, another] = term.options.filter(({ id }) => id !== absent);
  return { ...name, value: another ? undefined : only?.id };
}
