import type { Monitor } from '../../../shared/protocol/study-data.ts';
import { cellsOf, isShown } from '../../../shared/studies/conditions.ts';
import { ENDING_NAMES, type Ending } from '../../../shared/studies/endings.ts';
import { isCompleter } from '../part.ts';
import type { Version } from '../studies.ts';
import { latestOf, membersOf, versionOf, type Sample } from './sample.ts';
import { category, id, number, STAMP, table, type Table } from './table.ts';

type Funnel = Monitor['funnel'];

const add = <Name extends string>(counts: Partial<Record<Name, number>>, name: Name, count: number) =>
  (counts[name] = (counts[name] ?? 0) + count);

const withdrawalsOf = ({ prisma, study, mode }: Sample) =>
  prisma.studyWithdrawal.groupBy({ by: ['cell'], where: { studyId: study.id, mode }, _count: true });

/** The most people that one query counts, so that a large study holds nothing else up. */
const AT_ONCE = 400;

async function* groupsOf(sample: Sample, only?: Version) {
  const { studyParticipant } = sample.prisma;
  const { studyId, mode, ...member } = membersOf(sample);
  for (let after: string | undefined = ''; after !== undefined;) {
    const last: { id: string } | null = await studyParticipant.findFirst({
      where: { studyId, mode, id: { gt: after } },
      orderBy: { id: 'asc' },
      skip: AT_ONCE - 1,
      select: { id: true },
    });
    yield* await studyParticipant.groupBy({
      by: ['versionId', 'cell', 'step', 'ending', 'standIn'],
      where: {
        studyId,
        mode,
        ...member,
        id: { gt: after, lte: last?.id },
        ...(only && { versionId: only.id }),
      },
      _count: true,
    });
    after = last?.id;
  }
}

/** How far each cell's people have come. A withdrawal has no version, so it is counted only over all of them. */
export async function funnelOf(sample: Sample, only?: Version): Promise<Funnel> {
  const design = latestOf(sample)?.design;
  if (!design) return [];
  // A step may be called "constructor".
  const counts = () => Object.create(null) as Record<string, number>;
  const funnel: Funnel = [null, ...cellsOf(design)].map((cell) => ({
    cell,
    reached: counts(),
    present: counts(),
    endings: {},
    completers: 0,
  }));
  const rowOf = (cell: string | null) => funnel.find((row) => row.cell === cell) as Funnel[number];
  for await (const group of groupsOf(sample, only)) {
    const { cell, step, ending, _count: count } = group;
    const { steps } = versionOf(sample, group).design;
    const row = rowOf(cell);
    for (const passed of steps.slice(0, steps.findIndex((one) => one.id === step) + 1))
      if (isShown(passed, cell)) add(row.reached, passed.id, count);
    if (ending) add(row.endings, ending as Ending, count);
    else add(row.present, step, count);
    if (isCompleter(group)) row.completers += count;
  }
  if (!only)
    for (const { cell, _count } of await withdrawalsOf(sample)) add(rowOf(cell).endings, 'withdrawn', _count);
  return funnel;
}

const STAGES = ['turned-away', 'reached', 'in-progress', 'ended'] as const;

interface Row {
  version?: Version;
  cell: string | null;
  stage: (typeof STAGES)[number];
  name?: string;
  people: number;
}

async function* flowOf(sample: Sample): AsyncGenerator<Row[]> {
  if (sample.mode === 'real') yield [{ cell: null, stage: 'turned-away', people: sample.study.turnedAway }];
  for (const version of sample.versions.values())
    for (const { cell, reached, present, endings } of await funnelOf(sample, version)) {
      const row = (stage: Row['stage'], name: string | undefined, people = 0) => ({
        version,
        cell,
        stage,
        name,
        people,
      });
      yield [
        ...version.design.steps
          .filter((step) => isShown(step, cell))
          .map((step) => row('reached', step.id, reached[step.id])),
        row(
          'in-progress',
          undefined,
          Object.values(present).reduce((sum, count) => sum + count, 0),
        ),
        ...ENDING_NAMES.filter((ending) => ending !== 'withdrawn').map((ending) =>
          row('ended', ending, endings[ending]),
        ),
      ];
    }
  yield (await withdrawalsOf(sample)).map(({ cell, _count }) => ({
    cell,
    stage: 'ended',
    name: 'withdrawn',
    people: _count,
  }));
}

export const flowTable = (sample: Sample): Table =>
  table(
    'flow',
    'Counts from arrival to ending, by version and cell. Those who withdrew or were turned away have no version, and are in no other row.',
    () => flowOf(sample),
    {
      condition: id('As in participants. Blank for those who were never assigned.', (row) => row.cell),
      stage: category(
        STAGES,
        'Turned away counts tries at the door that found no place, and not people.',
        (row) => row.stage,
      ),
      name: id('The step that was reached, or the ending.', (row) => row.name),
      people: number('people', 'How many.', (row) => row.people),
      ...STAMP,
    },
  );
