import type { Answering, Onward, Value } from '../../shared/protocol/participation.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { faultIn } from '../../shared/studies/answers.ts';
import type { Step } from '../../shared/studies/design.ts';
import type { Item } from '../../shared/studies/steps.ts';
import { activity, indexOfStep, save, stepOf, type Part } from './part.ts';
import { advance, finish } from './progress.ts';

export type AskingStep = Extract<Step, { items: unknown }>;

const orBlank = (value: Value | undefined): Value =>
  typeof value === 'string' && !value.trim() ? null : (value ?? null);

const isCorrect = (item: Item, value: Value) =>
  'correct' in item && item.correct !== undefined ? item.correct === value : null;

const visitOf = ({ person }: Pick<Part, 'person'>) => ({
  participantId_step: { participantId: person.id, step: person.step },
});

export async function attemptOf(part: Pick<Part, 'tx' | 'person'>): Promise<number> {
  return ((await part.tx.studyVisit.findUnique({ where: visitOf(part) }))?.tries ?? 0) + 1;
}

/** An answer that has not changed keeps its time, and a blank one has no row. */
async function store({ tx, person, now }: Part, attempt: number, answers: [Item, Value][]): Promise<void> {
  const where = { participantId: person.id, step: person.step, attempt };
  const stored = new Map((await tx.studyAnswer.findMany({ where })).map(({ item, value }) => [item, value]));
  const changed = answers.filter(
    ([item, value]) => (stored.get(item.id) ?? 'null') !== JSON.stringify(value),
  );
  if (changed.length === 0) return;
  await tx.studyAnswer.deleteMany({ where: { ...where, item: { in: changed.map(([item]) => item.id) } } });
  await tx.studyAnswer.createMany({
    data: changed
      .filter(([, value]) => value !== null)
      .map(([item, value]) => ({
        ...where,
        item: item.id,
        value: JSON.stringify(value),
        correct: isCorrect(item, value),
        answeredAt: now,
      })),
  });
}

/** The step of the page that they are answering, unless it has been handed in. A time-out does not close it. */
async function openPage(part: Part, at: number, attempt: number): Promise<AskingStep | undefined> {
  const step = stepOf(part);
  const visit = await part.tx.studyVisit.findUnique({ where: visitOf(part) });
  const open = [null, 'timed-out'].includes(part.person.ending) && !visit?.leftAt;
  const same = at === indexOfStep(part) && attempt === (visit?.tries ?? 0) + 1;
  return open && same && 'items' in step ? step : undefined;
}

/** Keeps a page that arrives after its sender was timed out. Their ending stands. */
export async function keepLatePage(part: Part, { at, attempt, values = [] }: Onward): Promise<void> {
  const step = await openPage(part, at, attempt);
  if (!step) return;
  const answers = step.items.map((item, index): [Item, Value] => [item, orBlank(values[index])]);
  await store(
    part,
    attempt,
    answers.filter(([item, value]) => !faultIn(item, value)),
  );
  const data = { leftAt: part.now, ...(step.kind === 'check' && { tries: attempt }) };
  await part.tx.studyVisit.update({ where: visitOf(part), data });
}

/** Saves one answer as soon as it is given. */
export async function saveAnswer(
  part: Part,
  { at, attempt, item: index, value: given }: Answering,
): Promise<Refusal | void> {
  const step = await openPage(part, at, attempt);
  if (!step) return refuse('stale-turn', 'That page has been handed in already.');
  const item = step.items[index];
  const value = orBlank(given);
  const fault = item ? value !== null && faultIn(item, value) : 'There is no such question.';
  if (fault || !item) return refuse('invalid', fault || '');
  await store(part, attempt, [[item, value]]);
  if (!part.person.ending) await save(part, activity(part));
}

/** Hands in a page of questions. The same try from a second tab counts once. */
export async function handIn(
  part: Part,
  step: AskingStep,
  attempt: number,
  values: Value[] = [],
): Promise<Refusal | void> {
  if (attempt !== (await attemptOf(part))) return;
  const answers = step.items.map((item, index): [Item, Value] => [item, orBlank(values[index])]);
  for (const [index, [item, value]] of answers.entries()) {
    const fault = faultIn(item, value);
    if (fault) return refuse('invalid', `Question ${index + 1}: ${fault}`);
  }
  await store(part, attempt, answers);
  if (step.kind === 'survey') return advance(part);
  await part.tx.studyVisit.update({ where: visitOf(part), data: { tries: attempt } });
  if (answers.every(([item, value]) => isCorrect(item, value))) return advance(part);
  if (attempt >= step.tries) return finish(part, 'screened-out');
  await store(
    part,
    attempt + 1,
    answers.filter(([item, value]) => isCorrect(item, value)),
  );
  await save(part, activity(part));
}
