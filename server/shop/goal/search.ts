import type { GoalRefusal } from '../../../shared/protocol/shop.ts';
import type { Item } from '../catalog.ts';
import type { Phrase } from './phrases.ts';
import { noMatch, refuseGoal, unknownSku } from './refusals.ts';
import { headOf, type Shelves } from './shelves.ts';
import { stemOf, wordsOf, type Word } from './words.ts';

export interface Found {
  items: Item[];
  notices: string[];
}

/** A typed word, with the catalog's word for it and the items that have that. */
interface Term {
  word: Word;
  stem: string | undefined;
  items: Set<Item>;
}

/** The items that best fit the phrases. They must have the main phrase's last word, which says what the thing is. */
export function search(
  text: string,
  main: Phrase,
  others: Phrase[],
  named: Item[],
  shelves: Shelves,
): Found | GoalRefusal {
  const typed = text.slice(main.words[0]?.start, main.words.at(-1)?.end);
  const bySku = shelves.withSku(typed);
  if (bySku && !main.words.every(({ stem }) => shelves.withStem(stem).length > 0))
    return { items: [bySku], notices: [] };

  const own = termsOf(main, shelves);
  const head = own.at(-1) as Term;
  const rest = others.map((phrase) => ({ kind: phrase.kind, terms: termsOf(phrase, shelves) }));
  const termsIn = (wanted: boolean) =>
    rest.flatMap(({ kind, terms }) => ((kind !== 'unwanted') === wanted ? terms : []));
  const [terms, unwanted] = [[...own, ...termsIn(true)], termsIn(false)];

  // A model's number or size is never left out, as another word can be.
  const needed = own.filter((term) => term === head || /\d/.test(term.word.text));
  const fitting = [...head.items].filter(
    (item) => needed.every(({ items }) => items.has(item)) && !unwanted.some(({ items }) => items.has(item)),
  );
  const items = mostAlike(
    best(fitting, (item) => terms.filter((term) => term.items.has(item)).length),
    head,
    named,
  );
  const [first] = items;
  if (!first) {
    return /^\p{L}+\d+$/u.test(typed) ? unknownSku(typed, shelves) : noMatch(typed, main.words, shelves);
  }

  return namesAnother(others, first, shelves) ? oneAtATime() : { items, notices: noticesOn(terms, first) };
}

export const oneAtATime = (): GoalRefusal =>
  refuseGoal('unclear-goal', 'A trip buys one product, and this goal names more. Shop for each in turn.');

function termsOf({ words }: Phrase, shelves: Shelves): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < words.length; at++) {
    let word = words[at] as Word;
    const next = words[at + 1];
    // "Snap back" is "snapback".
    const joined = next && {
      ...word,
      text: word.text + next.text,
      stem: stemOf(word.text + next.text),
      end: next.end,
    };
    if (joined && !/\d/.test(joined.text) && shelves.withStem(joined.stem).length > 0)
      [word, at] = [joined, at + 1];
    const stem = shelves.stemFor(word);
    terms.push({ word, stem, items: new Set(stem ? shelves.withStem(stem) : []) });
  }
  return terms;
}

function best(items: Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const most = scores.reduce((one, other) => Math.max(one, other), 0);
  return items.filter((_, at) => scores[at] === most);
}

const isA = (item: Item, stem: string | undefined): boolean =>
  headOf(item.name)?.stem === stem || headOf(item.category)?.stem === stem;

/** A whole name wins. Otherwise "snapbacks" are those of a category that has one, and not a "Snapback Brush". */
function mostAlike(items: Item[], head: Term, named: Item[]): Item[] {
  const exact = new Set(named);
  if (items.some((item) => exact.has(item))) return items.filter((item) => exact.has(item));
  const categories = new Set<string>();
  for (const item of items)
    if (!categories.has(item.category) && isA(item, head.stem)) categories.add(item.category);
  return categories.size > 0 ? items.filter(({ category }) => categories.has(category)) : items;
}

export const namesAnother = (phrases: Phrase[], chosen: Item, shelves: Shelves): boolean =>
  phrases.some((phrase) => {
    const head = phrase.kind === 'thing' && termsOf(phrase, shelves).at(-1);
    return head && !head.items.has(chosen) && [...head.items].some((item) => isA(item, head.stem));
  });

function noticesOn(terms: Term[], item: Item): string[] {
  const spelling = (stem: string) =>
    wordsOf(`${item.name} ${item.category}`).find((word) => word.stem === stem)?.text;
  const mended = terms.flatMap(({ word, stem, items }) =>
    stem && stem !== word.stem && items.has(item)
      ? `"${word.text}" was read as "${spelling(stem) ?? stem}".`
      : [],
  );
  const ignored = terms.filter(({ items }) => !items.has(item)).map(({ word }) => `"${word.text}"`);
  return ignored.length > 0
    ? [...mended, `Left out, as the catalog does not say it of this item: ${ignored.join(', ')}.`]
    : mended;
}
