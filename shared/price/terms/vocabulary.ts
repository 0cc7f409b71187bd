import type { Term, TermValue } from '../../protocol/terms.ts';
import { NEEDS_ITS_NAME, singularOf } from './describe.ts';
import { CURRENCY, stemsOf, wordsOf, type Word } from './words.ts';

/** A way to name a term, or with `option` one of its options. */
export interface Phrase {
  term: Term;
  stems: string[];
  option?: string;
  /** It could be about anything, or about another term, unless this one is named beside it. */
  needsName?: boolean;
  /** An option's last word keeps its number: "all right" is not "all rights". */
  plural?: boolean;
}

export const MONEY = '$';

const DAYS: Record<string, number> = { hour: 1 / 24, day: 1, week: 7, fortnight: 14, month: 30, year: 365 };
const isPeriod = (stem: string) => Object.hasOwn(DAYS, stem);
const NOTHING = /^(?:no|none|not|without|never|nothing)\b/i;

/** "Charging dock included" is also asked for as "the charging dock", or by its id as "the dock". */
function goodsIn(term: Term, id: string, label: string): string[] {
  const goods = /^(.+) included$/i.exec(label)?.[1]?.toLowerCase();
  if (!goods || NOTHING.test(goods) || goods === term.label.toLowerCase()) return [];
  return [`the ${goods}`, `with ${goods}`, ...(goods.endsWith(` ${id}`) ? [`the ${id}`, `with ${id}`] : [])];
}

/** Works something out once for each object. */
export function once<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!;
}

/** Longest first, so that "no returns" is found before "returns". */
export const phrasesOf = once(listPhrases);

function listPhrases(terms: readonly Term[]): Phrase[] {
  const phrases = terms.flatMap((term): Phrase[] => {
    const names = [term.label, term.id, ...term.synonyms].map((name) => ({ term, stems: stemsOf(name) }));
    if (term.kind === 'numeric') return names;
    const options = term.options.flatMap(({ id, label, synonyms }) =>
      [label, ...synonyms, ...goodsIn(term, id, label)].map((said) => ({
        term,
        stems: stemsOf(said),
        option: id,
        plural: /s$/i.test(said),
        needsName: NEEDS_ITS_NAME.test(said),
      })),
    );
    return [...options, ...names];
  });
  const owners = new Map<string, Set<Term>>();
  for (const { stems, term, option } of phrases)
    if (option) owners.set(stems.join(), (owners.get(stems.join()) ?? new Set<Term>()).add(term));
  return phrases
    .filter(({ stems }) => stems.length > 0)
    .map((phrase) =>
      phrase.option && owners.get(phrase.stems.join())!.size > 1 ? { ...phrase, needsName: true } : phrase,
    )
    .sort((a, b) => b.stems.length - a.stems.length);
}

/** The stems that mark a number as being in a unit: "day" for "business days". */
function unitStems(unit: string): string[] {
  if (CURRENCY.test(unit.toLowerCase())) return [MONEY];
  const stems = stemsOf(unit);
  const period = stems.find(isPeriod);
  return period ? [period] : stems.filter((stem) => stem !== 'of');
}

function converted(amount: number, from: string, to: string): number | undefined {
  if (from === to) return amount;
  if (!isPeriod(from) || !isPeriod(to)) return undefined;
  if (from === 'year' && to !== 'day')
    return to === 'month' ? amount * 12 : to === 'week' ? amount * 52 : undefined;
  if (from === 'month' && to === 'year') return amount / 12;
  if (from === 'month' && to === 'week') return amount * 4;
  const value = Number(((amount * DAYS[from]!) / DAYS[to]!).toFixed(6));
  return Number.isInteger(value) ? value : undefined;
}

const measureIn = (words: Word[]) => {
  const at = words.findIndex(({ value }) => value !== undefined);
  return at < 0 ? undefined : { amount: words[at]!.value!, unit: words[at + 1]?.stem ?? '' };
};

/** Stands for an option that a term does not have, such as "60 days" for returns of 14 or 30. */
const unlisted = (amount: number, unit: string) =>
  `${amount} ${unit}${amount === 1 || unit === '%' ? '' : 's'}`;

/** For each term, the value that so many of a unit would give it, if the unit suits it at all. */
export const measurer = once(measurerFor);

function measurerFor(term: Term): (amount: number, unit: string) => TermValue | undefined {
  if (term.kind === 'numeric') {
    const units = [...unitStems(term.unit), ...unitStems(singularOf(term))];
    return (amount, unit) =>
      units.map((own) => converted(amount, unit, own)).find((value) => value !== undefined);
  }
  const measures = term.options.flatMap(({ id, label }) => {
    const measure = measureIn(wordsOf(label));
    return measure ? { id, ...measure } : [];
  });
  return (amount, unit) => {
    const alike = measures.filter((own) => converted(amount, unit, own.unit) !== undefined);
    const fits = alike.filter((own) => converted(amount, unit, own.unit) === own.amount);
    return fits.length === 1 ? fits[0]!.id : alike.length > 0 ? unlisted(amount, unit) : undefined;
  };
}

/** What "no warranty" or "without returns" gives a term. */
export const absenceOf = (term: Term): TermValue | undefined =>
  term.kind === 'numeric'
    ? 0
    : term.options.find(({ id, label }) => NOTHING.test(id) || NOTHING.test(label))?.id;
