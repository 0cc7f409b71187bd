import type { Stage } from '../../shared/protocol/classes.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { ClassExercise } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { MINUTE_MS, readExercise, RUNNING, type Exercise } from './exercise.ts';
import { tellAll } from './news.ts';
import { briefArrivals, seatWaiting } from './seating.ts';
import { steerTables } from './steer.ts';

/** An exercise that was left running is closed after this long. */
const FORGOTTEN_MS = 12 * 60 * MINUTE_MS;

export const inClassTurn = <T>({ db }: Services, classId: string, job: () => Promise<T>): Promise<T> =>
  db.exclusively(`class:${classId}`, job);

async function findExercise({ db }: Services, id: string): Promise<Exercise | undefined> {
  const where = { id, classroom: { deleted: false } };
  const row = await db.prisma.classExercise.findFirst({ where, include: { classroom: true } });
  return row ? readExercise(row) : undefined;
}

export async function amend(
  services: Services,
  exercise: Exercise,
  change: Partial<Omit<ClassExercise, 'plan'>> & { stage?: Stage },
): Promise<Exercise> {
  const { id, classId, rehearsal } = exercise;
  const runningIn = !rehearsal && RUNNING.includes(change.stage ?? exercise.stage) ? classId : null;
  await services.db.prisma.classExercise.updateMany({ where: { id }, data: { ...change, runningIn } });
  // A message to the room should not greet its students next week.
  if (change.stage === 'ended' && !rehearsal)
    await services.db.prisma.classroom.updateMany({ where: { id: classId }, data: { notice: '' } });
  tellAll(services, classId);
  return { ...exercise, ...change };
}

/** Does whatever the exercise's row now asks for. It is harmless to repeat. The caller holds the class's lock. */
export async function settle(services: Services, exercise: Exercise): Promise<Exercise> {
  const { id, stage, rehearsal, pausedAt, endsAt, startedAt } = exercise;
  const now = Date.now();
  const isForgotten = RUNNING.includes(stage) && now - (startedAt?.getTime() ?? now) > FORGOTTEN_MS;
  if (isForgotten)
    return settle(services, await amend(services, exercise, { stage: 'ended', pausedAt: null }));

  const timeIsUp = !pausedAt && endsAt !== null && now >= endsAt.getTime();
  if (stage === 'preparing') await briefArrivals(services, exercise);
  if (stage === 'live' && !rehearsal && !pausedAt && !timeIsUp) {
    const refusal = await seatWaiting(services, exercise, true);
    if (isRefusal(refusal))
      services.log.warn({ exerciseId: id }, `A latecomer was not seated: ${refusal.error.message}`);
  }
  const { steered, open } = await steerTables(services, exercise);
  if (stage === 'revealing' && steered) return amend(services, exercise, { stage: 'revealed' });
  if (stage === 'live' && open === 0 && (timeIsUp || rehearsal))
    return amend(services, exercise, { stage: 'ended' });
  return exercise;
}

/** Settles every exercise that is under way, or over with a table still open. */
export async function sweep(services: Services): Promise<void> {
  const { classExercise, classTable } = services.db.prisma;
  const select = { id: true, classId: true };
  const underWay = await classExercise.findMany({
    where: { stage: { in: [...RUNNING, 'revealing'] } },
    select,
  });
  const over = { OR: [{ stage: 'ended' }, { stage: 'homework', endsAt: { lte: new Date() } }] };
  const overdue = await classTable.findMany({
    where: { ended: false, exercise: over },
    distinct: 'exerciseId',
    select: { exercise: { select } },
  });
  for (const { id, classId } of [...underWay, ...overdue.map(({ exercise }) => exercise)]) {
    await inClassTurn(services, classId, async () => {
      const exercise = await findExercise(services, id);
      if (exercise) await settle(services, exercise);
    }).catch((error: unknown) =>
      services.log.error({ err: error, exerciseId: id }, 'An exercise could not be settled.'),
    );
  }
}
