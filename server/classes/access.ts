import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Classroom, ClassStudent } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { readExercise, type Exercise } from './exercise.ts';

// To anyone outside it, an admin included, a class does not exist.

const NO_SUCH_CLASS = refuse('not-found', 'There is no such class.');
export const NO_SUCH_STUDENT = refuse('not-found', 'There is no such student.');
const NO_SUCH_EXERCISE = refuse('not-found', 'There is no such exercise.');
export const OWNER_ONLY = refuse('forbidden', "Only the class's instructor can do that.");
const REMOVED = refuse('forbidden', 'Your instructor has removed you from this class.');

export const taughtBy = ({ id }: Player) => ({
  deleted: false,
  OR: [{ ownerId: id }, { assistants: { some: { playerId: id } } }],
});

export const taughtClass = async (
  { db }: Services,
  id: string,
  player: Player,
): Promise<Classroom | Refusal> =>
  (await db.prisma.classroom.findFirst({ where: { id, ...taughtBy(player) } })) ?? NO_SUCH_CLASS;

export async function ownClass(services: Services, id: string, player: Player): Promise<Classroom | Refusal> {
  const classroom = await taughtClass(services, id, player);
  return isRefusal(classroom) || classroom.ownerId === player.id ? classroom : OWNER_ONLY;
}

export async function taughtExercise(
  { db }: Services,
  id: string,
  player: Player,
): Promise<Exercise | Refusal> {
  const where = { id, classroom: taughtBy(player) };
  const row = await db.prisma.classExercise.findFirst({ where, include: { classroom: true } });
  return row ? readExercise(row) : NO_SUCH_EXERCISE;
}

export const taughtStudent = async (
  { db }: Services,
  id: string,
  player: Player,
): Promise<ClassStudent | Refusal> =>
  (await db.prisma.classStudent.findFirst({ where: { id, classroom: taughtBy(player) } })) ?? NO_SUCH_STUDENT;

export async function studentIn({ db }: Services, classId: string, { id: playerId }: Player) {
  const student = await db.prisma.classStudent.findUnique({
    where: { playerId_classId: { playerId, classId } },
    include: { classroom: true },
  });
  if (!student || student.classroom.deleted) return NO_SUCH_CLASS;
  return student.removed ? REMOVED : student;
}

export async function assignedExercise(services: Services, id: string, player: Player) {
  const where = { id, rehearsal: false, stage: { not: 'draft' } };
  const row = await services.db.prisma.classExercise.findFirst({ where, include: { classroom: true } });
  const student = row && (await studentIn(services, row.classId, player));
  if (!row || !student || student === NO_SUCH_CLASS) return NO_SUCH_EXERCISE;
  return isRefusal(student) ? student : { exercise: readExercise(row), student };
}

/** Makes a handler that runs only if `find` lets the caller at the thing in the path. */
export const given =
  <Found extends object>(
    services: Services,
    find: (services: Services, id: string, player: Player) => Promise<Found | Refusal>,
  ) =>
  <Call extends { id: string; player: Player }>(
    handle: (found: Found, call: Call) => object | Promise<object>,
  ) =>
  async (call: Call): Promise<object> => {
    const found = await find(services, call.id, call.player);
    return isRefusal(found) ? found : handle(found, call);
  };
