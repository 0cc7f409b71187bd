import type { Download } from './download.ts';
import { flowTable } from './funnel.ts';
import { LOAD_PYTHON, LOAD_R } from './loaders.ts';
import { designFiles } from './preregistration.ts';
import { membersOf, type Sample } from './sample.ts';
import { codebookOf, type Table } from './table.ts';
import { answersTable, itemsTable } from './tables/answers.ts';
import { callsTable } from './tables/calls.ts';
import { matchesTable } from './tables/matches.ts';
import { eventsTable, movesTable } from './tables/moves.ts';
import { participantsTable, visitsTable } from './tables/participants.ts';

const TABLES = [
  participantsTable,
  matchesTable,
  movesTable,
  answersTable,
  itemsTable,
  visitsTable,
  callsTable,
  eventsTable,
  flowTable,
];

async function readme(sample: Sample, tables: Table[]): Promise<string> {
  const { prisma, study, mode, until } = sample;
  const unfinished = await prisma.studyParticipant.count({ where: { ...membersOf(sample), ending: null } });
  const paragraphs = [
    `# ${study.title}`,
    mode === 'pilot' && 'PILOT DATA. Every participant here is simulated.',
    `Exported from Counteroffer at ${until.toISOString()}.`,
    unfinished > 0 &&
      `Still taking part then: ${unfinished}. Their rows may be further on in one table than in another.`,
    tables.map(({ name, meaning }) => `- ${name}.csv: ${meaning}`).join('\n'),
    'The folder designs holds each frozen version. load.R and load.py read every table with its types.',
    'The files are UTF-8, times are UTC, and a blank cell is a missing value. Text that a spreadsheet would take for a formula, a number or a date has an apostrophe before it, which the scripts remove.',
    "No recruiter's id is here. Messages and written answers can still say who someone is, so read them before you share them.",
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

export async function* archiveOf(sample: Sample): AsyncGenerator<Download<string>> {
  const data = TABLES.map((tableOf) => tableOf(sample));
  const tables = [...data, codebookOf(data)];
  yield { name: 'README.md', content: [await readme(sample, tables)] };
  for (const table of tables) yield { name: `${table.name}.csv`, content: table.csv() };
  for (const id of sample.versions.keys()) {
    const stored = await sample.prisma.studyVersion.findUniqueOrThrow({ where: { id } });
    yield* designFiles(stored, `designs/${stored.number ? `version-${stored.number}` : 'pilot'}/`);
  }
  yield { name: 'load.R', content: [LOAD_R] };
  yield { name: 'load.py', content: [LOAD_PYTHON] };
}
