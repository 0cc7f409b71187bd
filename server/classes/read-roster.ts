import { MAX_STUDENT_NAME_LENGTH, MAX_STUDENTS } from '../../shared/classes/limits.ts';
import { idKey, nameKey, nameParts } from '../../shared/classes/names.ts';
import type { RosterColumns } from '../../shared/protocol/classes.ts';
import { shown } from '../tables/grid.ts';
import type { Column } from '../tables/header.ts';
import { readTable } from '../tables/read-table.ts';
import { contactOf, idsOf, type RosterEntry } from './student.ts';

/** An export of a gradebook has a few rows that are not students. */
export const ROSTER_LIMITS = { bytes: 5 * 2 ** 20, rows: MAX_STUDENTS + 10 };
const MAX_CELL_LENGTH = 300;

const NOT_NAMES = ['points possible', 'total', 'totals', 'average'];
const FIRST = ['first name', 'given name', 'given names', 'forename', 'first'];
const LAST = ['last name', 'surname', 'family name', 'last'];

const COLUMNS = {
  // Either part of a name is enough to find the header by.
  name: { required: true, aliases: ['full name', 'student name', 'student', ...LAST, ...FIRST] },
  firstName: { aliases: FIRST },
  lastName: { aliases: LAST },
  id: {},
  sisId: { aliases: ['SIS User ID'] },
  login: { aliases: ['SIS Login ID', 'login ID', 'username'] },
  email: { aliases: ['email address', 'student email', 'mail'] },
  idNumber: { aliases: ['student ID', 'student number'] },
  section: {},
  integrationId: {},
  rootAccount: {},
} satisfies Record<string, Column>;
type Heading = keyof typeof COLUMNS;

export interface Roster {
  entries: RosterEntry[];
  problems: string[];
  notices: string[];
}

/** The rows, from the usual columns or those that the instructor has named. */
async function readRows(bytes: Buffer, { id, ...rest }: RosterColumns) {
  const chosen: Partial<Record<Heading, string>> = { ...rest, idNumber: id };
  const namesChosen = Boolean(chosen.name ?? chosen.firstName ?? chosen.lastName);
  const headings = Object.keys(COLUMNS) as Heading[];
  // The quotation marks keep a chosen heading apart from the usual names, and are ignored in matching it.
  const keyOf = (heading: Heading) => (chosen[heading] ? `"${chosen[heading]}"` : heading);
  const columns = headings.flatMap((heading): [string, Column][] => {
    if (chosen[heading]) return [[keyOf(heading), { required: true }]];
    return namesChosen && /name$/i.test(heading) ? [] : [[heading, COLUMNS[heading]]];
  });
  const { rows, notices } = await readTable(bytes, Object.fromEntries(columns), ROSTER_LIMITS);
  const asText = ({ place, cells }: (typeof rows)[number]) => {
    // Some tools write every number with a decimal point, an id too.
    const textOf = (heading: Heading) => String(cells[keyOf(heading)] ?? '').replace(/^(\d+)\.0$/, '$1');
    const texts = headings.map((heading) => [heading, textOf(heading)]);
    return { place, cells: Object.fromEntries(texts) as Record<Heading, string> };
  };
  return { rows: rows.map(asText), notices };
}

/** "Last, First" where the parts come apart. Beside a first name, a plain "Name" may be the last name. */
function wholeName(name: string, first: string, last: string): string {
  if (first && last) return `${last}, ${first}`;
  const holdsFirst = nameParts(first).every((part) => nameParts(name).includes(part));
  return (holdsFirst ? name : [name, first].filter(Boolean).join(', ')) || last;
}

/** Reads a roster as Canvas, Moodle or a spreadsheet saves it. Throws UserError if none of it can be read. */
export async function readRoster(bytes: Buffer, chosen: RosterColumns = {}): Promise<Roster> {
  const { rows, notices } = await readRows(bytes, chosen);
  const roster: Roster = { entries: [], problems: [], notices };
  const placeOf = new Map<string, string>();
  for (const { place, cells } of rows) {
    const { name, firstName, lastName, ...rest } = cells;
    const whole = wholeName(name, firstName, lastName);
    const entry = { ...rest, name: whole };
    const key = nameKey(whole);
    // Canvas has a row of posting policies with no name, and one of the points possible.
    if ((!key || NOT_NAMES.includes(key)) && !contactOf(entry)) {
      if (whole && !key) roster.problems.push(`${place} has ${shown(whole)} for a name.`);
      continue;
    }
    if (key === 'student test' && entry.id && !entry.sisId) {
      notices.push(`${place} is Canvas's test student, who is left out.`);
      continue;
    }
    const keys = idsOf(entry).map(([column, value]) => column + idKey(value));
    if (keys.length === 0) keys.push(key);
    const problem = faultIn(entry, keys.map((one) => placeOf.get(one)).find(Boolean));
    if (problem) {
      roster.problems.push(`${place} ${problem}.`);
      continue;
    }
    for (const one of keys) placeOf.set(one, place);
    roster.entries.push(entry);
  }
  return roster;
}

function faultIn(entry: RosterEntry, earlier: string | undefined): string | undefined {
  const contact = contactOf(entry);
  const broken = Object.values(entry).find((cell) => /^#[A-Z/0]+[!?]?$/.test(cell));
  const rounded = idsOf(entry).find(([, id]) => /^\d(?:[.,]\d+)?e\+\d+$/i.test(id));
  if (!nameKey(entry.name)) return `has ${shown(contact)} but no name`;
  if (broken) return `holds the spreadsheet error ${shown(broken)}`;
  if (rounded)
    return `has ${shown(rounded[1])}, a number that a spreadsheet has rounded. Use the file as it was exported`;
  if (entry.name.length > MAX_STUDENT_NAME_LENGTH)
    return `has a name of over ${MAX_STUDENT_NAME_LENGTH} characters`;
  if (Object.values(entry).some((cell) => cell.length > MAX_CELL_LENGTH))
    return `has a cell of over ${MAX_CELL_LENGTH} characters`;
  if (!earlier) return undefined;
  return contact
    ? `(${shown(entry.name)}) has the same address or number as ${earlier}`
    : `has the same name as ${earlier}, ${shown(entry.name)}. Add a column of addresses to tell them apart`;
}
