import { isShown } from '../../../../shared/studies/conditions.ts';
import type { Step } from '../../../../shared/studies/design.ts';
import type { StudyAnswer, StudyVisit } from '../../../generated/sqlite/client.ts';
import type { Version } from '../../studies.ts';
import { answerTo, itemsOf, scoreOf, type Asked } from '../items.ts';
import { pageWithAnswers, peopleOf, versionOf, type Sample } from '../sample.ts';
import { category, flag, id, json, number, STAMP, table, text, time, type Table } from '../table.ts';

interface Row extends Asked {
  participantId: string;
  version: Version;
  attempt: number;
  visit?: StudyVisit;
  answer?: StudyAnswer;
  unasked?: (typeof UNASKED)[number];
}

const UNASKED = ['other-condition', 'other-version', 'not-reached'] as const;
const KINDS = ['likert', 'choice', 'number', 'text'];

const byName = ({ design }: Version) =>
  itemsOf(design).map((asked) => [`${asked.step.id}.${asked.item.id}`, asked] as const);

/** Someone who has not passed a check has been shown its next try, if there is one. */
const attemptsAt = (step: Step, visit: StudyVisit | undefined): number =>
  step.kind === 'check' && visit ? Math.min(step.tries, visit.tries + (visit.leftAt ? 0 : 1)) : 1;

async function* rowsOf(sample: Sample): AsyncGenerator<Row[]> {
  const versions = [...sample.versions.values()];
  const everyItem = [...new Map(versions.flatMap(byName))];
  const itemsIn = new Map(versions.map((version) => [version, new Map(byName(version))]));
  for await (const people of peopleOf(sample, { answers: true, visits: true }, pageWithAnswers(sample)))
    yield people.flatMap((person) =>
      everyItem.flatMap(([name, elsewhere]): Row[] => {
        const version = versionOf(sample, person);
        const asked = itemsIn.get(version)?.get(name);
        const row = { participantId: person.id, version, attempt: 1, ...(asked ?? elsewhere) };
        if (!asked) return [{ ...row, unasked: 'other-version' }];
        const visit = person.visits.find(({ step }) => step === asked.step.id);
        if (!visit)
          return [
            {
              ...row,
              unasked: person.cell && !isShown(asked.step, person.cell) ? 'other-condition' : 'not-reached',
            },
          ];
        return Array.from({ length: attemptsAt(asked.step, visit) }, (_, index) => ({
          ...row,
          visit,
          attempt: index + 1,
          answer: answerTo(person.answers, asked, index + 1),
        }));
      }),
    );
}

function valueIn({ answer }: Row, type: 'number' | 'string') {
  const value = answer && (JSON.parse(answer.value) as string | number);
  return typeof value === type ? value : undefined;
}

export const answersTable = (sample: Sample): Table =>
  table(
    'answers',
    'One row for each person and item, asked or not, and for each further try at a check.',
    () => rowsOf(sample),
    {
      participant_id: id('As in participants.', (row) => row.participantId),
      step: id("The step's id in the design.", (row) => row.step.id),
      item: id("The item's id. Its wording is in items.", (row) => row.item.id),
      kind: category(KINDS, 'The kind of item.', (row) => row.item.kind),
      attempt: number('', 'From 1. Only a comprehension check has more.', (row) => row.attempt),
      status: category(
        ['answered', 'not-answered', 'not-asked'],
        'Not answered: they were shown it, and gave nothing. Not asked: they were never shown it.',
        (row) => (row.unasked ? 'not-asked' : row.answer ? 'answered' : 'not-answered'),
      ),
      not_asked_because: category(UNASKED, 'Why they were never shown it.', (row) => row.unasked),
      submitted: flag(
        'They handed in the page. Answers are saved as they are given, so a dropout can leave some.',
        ({ visit, attempt }) => visit && (visit.leftAt !== null || attempt <= visit.tries),
      ),
      number: number('', 'The answer to a likert or number item, as it was given.', (row) =>
        valueIn(row, 'number'),
      ),
      score: number('', 'The same, but points + 1 - answer for a reversed item.', (row) =>
        scoreOf(row.item, row.answer),
      ),
      text: text('The option chosen, or the words written.', (row) => valueIn(row, 'string')),
      correct: flag('Blank for an item with no right answer.', (row) => row.answer?.correct),
      answered_at: time('When this answer was saved.', (row) => row.answer?.answeredAt),
      ...STAMP,
    },
  );

export const itemsTable = ({ versions }: Sample): Table =>
  table(
    'items',
    'One row for each item in each version of the design.',
    () =>
      [...versions.values()].map((version) =>
        itemsOf(version.design).map((asked) => ({ ...asked, version })),
      ),
    {
      step: id("The step's id in the design.", (row) => row.step.id),
      item: id("The item's id.", (row) => row.item.id),
      kind: category(KINDS, 'The kind of item.', (row) => row.item.kind),
      question: text('Its wording, with any {{blanks}} unfilled.', (row) => row.item.text),
      definition: json('All of it: options, points, labels, reversal, scale and right answer.', (row) =>
        JSON.stringify(row.item),
      ),
      ...STAMP,
    },
  );
