import { MAX_STUDENTS } from '../../shared/classes/limits.ts';
import { idKey, nameKey } from '../../shared/classes/names.ts';
import type { RosterPreview } from '../../shared/protocol/classes.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { ClassStudent } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { tellAll } from './news.ts';
import type { Roster } from './read-roster.ts';
import { contactOf, entryOf, identity, idsOf, newStudent, type RosterEntry } from './student.ts';

/** The items that share their key with no other. */
function byUnique<T>(items: T[], keysOf: (item: T) => string[]): Map<string, T | undefined> {
  const found = new Map<string, T | undefined>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) found.set(key, found.has(key) ? undefined : item);
  return found;
}

const idKeys = (entry: RosterEntry | null) => idsOf(entry).map(([column, id]) => column + idKey(id));

/** Two people of one name, where the same column gives each another id. */
const differ = (old: RosterEntry | null, entry: RosterEntry) =>
  idsOf(old).some(([column]) => idsOf(entry).some(([other]) => other === column));

/** The student whom each entry already is: by an id, or else by a name that only one has. */
function recognise(entries: RosterEntry[], students: ClassStudent[]): Map<RosterEntry, ClassStudent> {
  const known = new Map<RosterEntry, ClassStudent>();
  const left = new Set(students);
  const byId = byUnique(students, (student) => idKeys(entryOf(student)));
  for (const entry of entries) {
    const student = idKeys(entry)
      .map((key) => byId.get(key))
      .find(Boolean);
    if (student && left.delete(student)) known.set(entry, student);
  }
  const named = byUnique([...left], (student) => [
    nameKey(student.name),
    nameKey(entryOf(student)?.name ?? ''),
  ]);
  const unknown = entries.filter((entry) => !known.has(entry));
  for (const [key, entry] of byUnique(unknown, ({ name }) => [nameKey(name)])) {
    const student = named.get(key);
    if (entry && student && !differ(entryOf(student), entry) && left.delete(student))
      known.set(entry, student);
  }
  return known;
}

/** Compares a roster with the class and, if `apply`, makes the class match it. Results are never lost. */
export async function importRoster(
  services: Services,
  classId: string,
  { entries, problems, notices }: Roster,
  apply: boolean,
): Promise<RosterPreview | Refusal> {
  const { prisma } = services.db;
  const students = await prisma.classStudent.findMany({ where: { classId } });
  const known = recognise(entries, students);
  const kept = new Set(known.values());
  const added = entries.filter((entry) => !known.has(entry));
  const missing = students.filter((student) => student.roster && !student.removed && !kept.has(student));
  // Someone missing may be on a row that could not be read.
  const dropped = problems.length > 0 ? [] : missing;
  if (entries.length === 0)
    return refuse('invalid', problems[0] ?? 'There are no students under the headings.');
  if (students.length + added.length > MAX_STUDENTS)
    return refuse(
      'invalid',
      `A class holds at most ${MAX_STUDENTS} students, counting those who were removed.`,
    );
  if (missing.length > dropped.length) notices.push('Nobody is dropped while a row cannot be read.');

  if (apply) {
    const ids = dropped.map(({ id }) => id);
    await prisma.$transaction([
      prisma.classStudent.createMany({ data: added.map((entry) => newStudent(classId, entry.name, entry)) }),
      prisma.classStudent.deleteMany({ where: { id: { in: ids }, playerId: null, entries: { none: {} } } }),
      prisma.classStudent.updateMany({ where: { id: { in: ids } }, data: { removed: true } }),
      ...[...known].flatMap(([entry, student]) => {
        // A name that staff gave the student stays until the roster's own changes.
        const data = identity(entryOf(student)?.name === entry.name ? student.name : entry.name, entry);
        return data.roster === student.roster && !student.removed
          ? []
          : prisma.classStudent.updateMany({ where: { id: student.id }, data: { ...data, removed: false } });
      }),
    ]);
    tellAll(services, classId);
  }
  return {
    students: entries.map((entry) => ({
      name: entry.name,
      contact: contactOf(entry),
      change: known.get(entry)?.removed === false ? 'kept' : 'added',
    })),
    dropped: dropped.map(({ name }) => name),
    problems,
    notices,
  };
}
