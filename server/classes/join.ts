import { MAX_STUDENTS } from '../../shared/classes/limits.ts';
import { idKey, nameKey, nameParts } from '../../shared/classes/names.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { Door, Joining } from '../../shared/protocol/classes.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Classroom, ClassStudent } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { taughtBy } from './access.ts';
import { asCode } from './codes.ts';
import { hasHadBriefs } from './door.ts';
import { tellStaff } from './news.ts';
import { newStudent } from './student.ts';

const NO_SUCH_CODE = refuse('not-found', 'No class has that code. Check it against the screen.');
const NOT_ON_ROSTER = refuse(
  'not-found',
  'The roster has nobody by that name. Try your full name, your email address or your student number.',
);
const TAKEN = refuse(
  'invalid',
  'Someone has already joined under that name. If it was you, use your seat code. If not, tell your instructor.',
);
const NAMESAKE = refuse(
  'invalid',
  'Someone has already joined under that name. If it was you, use your seat code. If not, add a middle name or an initial.',
);

export const classAt = async ({ db }: Services, code: string): Promise<Classroom | Refusal> =>
  (await db.prisma.classroom.findUnique({ where: { code: asCode(code), deleted: false } })) ?? NO_SUCH_CODE;

const hasRoster = async ({ db }: Services, classId: string) =>
  (await db.prisma.classStudent.findFirst({
    where: { classId, roster: { not: null } },
    select: { id: true },
  })) !== null;

export async function standingIn(
  { db }: Services,
  classId: string,
  player: Player | undefined,
): Promise<Door['you']> {
  if (!player) return 'stranger';
  if (await db.prisma.classStudent.count({ where: { playerId: player.id, classId } })) return 'student';
  const teaches =
    player.role !== 'guest' &&
    (await db.prisma.classroom.count({ where: { id: classId, ...taughtBy(player) } }));
  return teaches ? 'staff' : 'stranger';
}

export const doorOf = async (
  services: Services,
  { id, name, locked }: Classroom,
  player: Player | undefined,
): Promise<Door> => ({
  id,
  name,
  locked,
  hasRoster: await hasRoster(services, id),
  you: await standingIn(services, id, player),
});

/** Those whom these words name: by an id, by their whole name, or by two or more parts of it on the roster. */
async function named({ db }: Services, classId: string, typed: string): Promise<ClassStudent[]> {
  const parts = nameParts(typed);
  const has = (word: string) => ({ words: { contains: ` ${word} ` } });
  const found = await db.prisma.classStudent.findMany({
    where: { classId, OR: [has(idKey(typed)), { AND: parts.map(has) }] },
  });
  const tests: ((student: ClassStudent) => boolean)[] = [
    ({ words }) => words.includes(` ${idKey(typed)} `),
    ({ name }) => nameKey(name) === nameKey(typed),
    ({ roster, words }) =>
      roster !== null && new Set(parts).size > 1 && parts.every((part) => words.includes(` ${part} `)),
  ];
  return tests.map((test) => found.filter(test)).find((students) => students.length > 0) ?? [];
}

/** Joining twice changes nothing. No answer names anyone whom the student did not name. The caller holds the class's lock. */
export async function join(
  services: Services,
  classroom: Classroom,
  player: Player,
  { name, offRoster }: Joining,
): Promise<object | Refusal> {
  const { id: classId } = classroom;
  const { classStudent } = services.db.prisma;
  if (player.kind !== 'human') return refuse('forbidden', 'A class is for people.');
  const standing = await standingIn(services, classId, player);
  if (standing === 'student') return {};
  if (standing === 'staff')
    return refuse('invalid', 'You teach this class. To try it as a student, use a private window.');
  if (classroom.locked) return refuse('forbidden', 'This class is locked. Ask your instructor to unlock it.');

  const [student, other] = await named(services, classId, name);
  if (other)
    return refuse(
      'invalid',
      'More than one student has that name. Type your email address or student number.',
    );
  if (student?.playerId || student?.removed) return student.roster ? TAKEN : NAMESAKE;
  const isUnlisted = !student && (await hasRoster(services, classId));
  if (isUnlisted && !offRoster) return NOT_ON_ROSTER;
  if (!student && (await classStudent.count({ where: { classId } })) >= MAX_STUDENTS)
    return refuse('forbidden', 'This class is full.');
  const waiting = isUnlisted || (await hasHadBriefs(services, classId));
  const arrival = { playerId: player.id, seenAt: new Date(), waiting };
  if (student) await classStudent.update({ where: { id: student.id }, data: arrival });
  else await classStudent.create({ data: { ...newStudent(classId, name, null), ...arrival } });
  tellStaff(services, classId);
  return {};
}
