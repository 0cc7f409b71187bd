import { linesThatHold, QUOTED_FACT, type Subject } from '../../shared/catalog/lines.ts';
import { FIGURE, figureNamed } from '../../shared/catalog/placeholders.ts';
import { subjectsWith } from '../../shared/catalog/script.ts';
import type { Task } from '../../shared/catalog/task.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Brief, Scenario } from '../../shared/protocol/scenario-file.ts';
import { Mistake, type Path } from './mistake.ts';

const SECRET_FIELDS = new Set<PropertyKey>(['situation', 'knowledge', 'alternative', 'aim']);
const SUM = /\{\$\d+(\.\d\d)?\}/g;

/** Every string in a value, and where it stands. */
export function* textsIn(value: unknown, path: Path = []): Generator<[text: string, path: Path]> {
  if (typeof value === 'string') yield [value, path];
  else if (typeof value === 'object' && value) {
    for (const [key, inner] of Object.entries(value))
      if (key !== 'picture') yield* textsIn(inner, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

/** What everyone reads, under the names that the file gives it. */
export function publicPart({ title, teaser, item, summary, market, products, sellers }: Scenario) {
  const listings = sellers.map(({ label, facts }) => ({ label, facts }));
  return { title, teaser, item, summary, market, products, sellers: listings };
}

/** Holds each placeholder to a place where a match fills it in, and gives no secret away by doing so. */
export function checkWords(scenario: Scenario, task: Task): void {
  for (const [text, path] of textsIn(publicPart(scenario))) {
    const scalable = path[0] === 'summary' || path[0] === 'market' || path.at(-2) === 'facts';
    checkOpen(text, path, scalable);
    checkSums(text, path, task);
  }
  for (const [text, path] of textsIn({ needs: scenario.needs })) checkSums(text, path, task);
  for (const role of ['buyer', 'seller'] as const)
    task[`${role}s`].forEach((_, index) => checkBrief(scenario, task, role, index));
}

function checkBrief(scenario: Scenario, task: Task, role: Role, index: number): void {
  const party = task[`${role}s`][index] as Task['buyers' | 'sellers'][number];
  const own = [`${role}s`, index, 'brief'];
  const written = scenario[`${role}s`][index]?.brief;
  if (!party.brief.situation)
    throw new Mistake([...own, 'situation'], 'is missing. Every seat needs a private brief');
  const facing = 'askingCents' in party ? [party] : task.sellers;
  const subjects = facing.flatMap((seller) => subjectsWith(task, seller, ''));
  const figures = { limitCents: 1, askingCents: role === 'seller' ? 1 : undefined };

  for (const [text, within] of textsIn(party.brief)) {
    const field = within[0] as keyof Brief;
    const path = [...(written?.[field] ? own : ['briefs', role]), ...within];
    checkSums(text, path, task);
    if (!SECRET_FIELDS.has(field)) checkOpen(text, path, false);
    for (const [placeholder, name = ''] of text.matchAll(FIGURE)) {
      if (figureNamed(name, figures, task.terms) === undefined)
        throw new Mistake(path, `holds ${placeholder}. It can hold ${placeholdersOf(task, role)}`);
    }
    // A line of a list is dropped where its fact is absent; a whole text must never be.
    if (within.length === 1) checkQuotes(text, path, subjects, placeholdersOf(task, role));
  }
}

function placeholdersOf({ terms = [] }: Task, role: Role): string {
  const worths = terms.flatMap((term) =>
    term.kind === 'numeric'
      ? term.id
      : term.options.flatMap(({ id }) => (id === term.opening ? [] : `${term.id}.${id}`)),
  );
  return ['limit', ...(role === 'seller' ? ['asking'] : []), ...worths.map((name) => `worth.${name}`)]
    .map((name) => `{${name}}`)
    .join(', ');
}

function checkQuotes(text: string, path: Path, subjects: Subject[], placeholders: string): void {
  for (const [quote] of text.matchAll(QUOTED_FACT)) {
    if (linesThatHold(quote, subjects).length === 0)
      throw new Mistake(path, `holds ${quote}. It can hold ${placeholders}, or the label of a fact`);
  }
}

function checkOpen(text: string, path: Path, scalable: boolean): void {
  const [figure] = text.match(FIGURE) ?? [];
  if (figure) throw new Mistake(path, `cannot hold ${figure}, which belongs in the text of a private brief`);
  if (!scalable && text.includes('{$')) throw new Mistake(path, 'cannot hold a sum in braces');
}

function checkSums(text: string, path: Path, { scaled }: Task): void {
  if (text.replaceAll(SUM, '').includes(scaled ? '$' : '{$'))
    throw new Mistake(
      path,
      'must write a sum as {$1200}, or a unit price as {$0.50}, for a match to scale it',
    );
}
