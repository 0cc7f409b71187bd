import { stringify } from 'csv-stringify/sync';
import type { Gradebook, GradebookQuery } from '../../shared/protocol/classes.ts';
import type { ClassStudent } from '../generated/sqlite/client.ts';
import type { ClassGrades, Marked } from './grades.ts';
import { contactOf, entryOf, type RosterEntry } from './student.ts';

type Rows = (string | number | null | undefined)[][];
type Writer = (grades: ClassGrades) => { rows: Rows; leftOut?: ClassStudent[] };

/** Two columns of one title would be one assignment. */
function titlesOf(columns: Marked[]): string[] {
  const titles = new Set<string>();
  for (const { exercise } of columns) {
    let { title } = exercise.plan;
    for (let count = 2; titles.has(title); count++) title = `${exercise.plan.title} #${count}`;
    titles.add(title);
  }
  return [...titles];
}

const gradesOf = (columns: Marked[], { id }: ClassStudent) =>
  columns.map(({ byStudent }) => byStudent.get(id)?.grade);

/** The students whom the other system knows, and those with a grade whom it would not. */
function split({ students, columns }: ClassGrades, knows: (entry: RosterEntry) => unknown) {
  const known: [ClassStudent, RosterEntry][] = [];
  const leftOut: ClassStudent[] = [];
  for (const student of students.filter(({ removed }) => !removed)) {
    const entry = entryOf(student);
    if (entry && knows(entry)) known.push([student, entry]);
    else if (columns.some(({ byStudent }) => byStudent.has(student.id))) leftOut.push(student);
  }
  return { known, leftOut };
}

/** In Canvas's order. The optional ones are written only where the roster had them. */
const CANVAS_COLUMNS: [heading: string, key: keyof RosterEntry, optional?: true][] = [
  ['Student', 'name'],
  ['ID', 'id'],
  ['SIS User ID', 'sisId', true],
  ['SIS Login ID', 'login'],
  ['Integration ID', 'integrationId', true],
  ['Root Account', 'rootAccount', true],
  ['Section', 'section'],
];

const canvas: Writer = (grades) => {
  const { columns } = grades;
  const { known, leftOut } = split(grades, ({ id, sisId, login }) => id || sisId || login);
  const identity = CANVAS_COLUMNS.filter(
    ([, key, optional]) => !optional || known.some(([, entry]) => entry[key]),
  );
  const rows = [
    [...identity.map(([heading]) => heading), ...titlesOf(columns)],
    [
      ...identity.map((_, index) => (index ? '' : '    Points Possible')),
      ...columns.map(({ exercise }) => exercise.plan.points),
    ],
    ...known.map(([student, entry]) => [
      ...identity.map(([, key]) => entry[key]),
      ...gradesOf(columns, student),
    ]),
  ];
  return { rows, leftOut };
};

const moodle: Writer = (grades) => {
  const { columns } = grades;
  const { known, leftOut } = split(grades, ({ email, idNumber }) => email || idNumber);
  const rows = known.map(([student, { email, idNumber }]) => [
    email,
    idNumber,
    ...gradesOf(columns, student),
  ]);
  return { rows: [['Email address', 'ID number', ...titlesOf(columns)], ...rows], leftOut };
};

const SHEET_HEADINGS =
  'Student,Contact,Removed,Exercise,Grade,Points,Role,Counterpart,Stand-in,Outcome,Price,Share of zone,Tries,Reflection';

/** A row for each student and exercise. */
const sheet: Writer = ({ students, columns }) => {
  const rows = students.flatMap((student) =>
    columns.map(({ exercise: { plan }, byStudent }) => {
      const { grade, result, tries, reflection } = byStudent.get(student.id) ?? {};
      const who = [student.name, contactOf(entryOf(student)), student.removed ? 'yes' : ''];
      const played = result && [
        result.role,
        result.counterpart,
        result.standIn ? 'yes' : '',
        result.status,
        result.priceCents && result.priceCents / 100,
        Number(result.share.toFixed(3)),
      ];
      return [
        ...who,
        plan.title,
        grade,
        plan.points,
        ...(played ?? Array<null>(6).fill(null)),
        tries,
        reflection,
      ];
    }),
  );
  return { rows: [SHEET_HEADINGS.split(','), ...rows] };
};

/** Absent is blank. Text that a spreadsheet would run as a formula is marked as text. */
export function gradebookOf(grades: ClassGrades, format: GradebookQuery['format']): Gradebook {
  const { rows, leftOut = [] } = { canvas, moodle, sheet }[format](grades);
  const csv = stringify(rows, {
    bom: format === 'sheet',
    escape_formulas: true,
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
  return { csv, leftOut: leftOut.map(({ name }) => name) };
}
