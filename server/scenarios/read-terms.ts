import type { Party, WrittenTerm } from '../../shared/protocol/scenario-file.ts';
import { Terms, type StatedValuation, type Term } from '../../shared/protocol/terms.ts';
import type { Figures } from './figures.ts';
import { Mistake, type Path } from './mistake.ts';

const NUMERIC_FIELDS = ['unit', 'singular', 'min', 'max', 'step'] as const;

export function readTerms(written: WrittenTerm[], figures: Figures): Term[] {
  const terms = Terms.safeParse(written.map((term, index) => termOf(term, figures, ['terms', index])));
  if (terms.success) return terms.data;
  const { path = [], message } = terms.error.issues[0] ?? {};
  throw new Mistake(['terms', ...path], `cannot be used. ${message}`);
}

function termOf(term: WrittenTerm, figures: Figures, path: Path): Term {
  const { id, label, synonyms = [], options, unit, singular } = term;
  if (options) {
    const stray = NUMERIC_FIELDS.find((field) => term[field] !== undefined);
    if (stray) throw new Mistake([...path, stray], 'belongs to a numeric term, but this one has options');
    return {
      kind: 'choice',
      id,
      label,
      synonyms,
      options: options.map((option) => ({ ...option, synonyms: option.synonyms ?? [] })),
      opening: String(term.opening),
    };
  }
  const missing = (field: string) =>
    new Mistake([...path, field], 'is missing. A term has options, or else a unit, min and max');
  const numberAt = (field: 'min' | 'max' | 'step' | 'opening') => {
    const value = term[field];
    if (value === undefined) throw missing(field);
    return figures.number(value, [...path, field]);
  };
  if (!unit) throw missing('unit');
  return {
    kind: 'numeric',
    id,
    label,
    synonyms,
    unit,
    ...(singular && { singular }),
    min: numberAt('min'),
    max: numberAt('max'),
    step: term.step === undefined ? 1 : numberAt('step'),
    opening: numberAt('opening'),
  };
}

export function readWorth(
  worth: NonNullable<Party['worth']>,
  terms: Term[],
  figures: Figures,
  path: Path,
): StatedValuation {
  const entries = Object.entries(worth).map(([id, stated]) => {
    const at = [...path, id];
    const term = oneOf(terms, id, 'term', at);
    if (term.kind === 'numeric') {
      if (typeof stated === 'object') throw new Mistake(at, 'must be one sum or range, for each unit');
      return [id, figures.figure(stated, at)];
    }
    if (typeof stated !== 'object')
      throw new Mistake(at, `must give a sum by option, such as "${term.options.at(-1)?.id}: 20"`);
    const byOption = Object.entries(stated).map(([option, figure]) => [
      oneOf(term.options, option, 'option', [...at, option]).id,
      figures.figure(figure, [...at, option]),
    ]);
    return [id, Object.fromEntries(byOption)];
  });
  return Object.fromEntries(entries);
}

function oneOf<Item extends { id: string }>(items: Item[], id: string, kind: string, path: Path): Item {
  const item = items.find((each) => each.id === id);
  if (item) return item;
  const known = items.map((each) => each.id).join(', ') || 'none';
  throw new Mistake(path, `is not the id of any ${kind} (there are: ${known})`);
}
