import { PRESENT_MS } from '../../shared/classes/limits.ts';
import { SEAT_OF } from '../../shared/classes/results.ts';
import { decideStandIn } from '../../shared/engine/organiser.ts';
import type { Extension, Stage } from '../../shared/protocol/classes.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import { NO_SUCH_STUDENT } from './access.ts';
import { MINUTE_MS, readExercise, RUNNING, type Exercise } from './exercise.ts';
import { enterHomework } from './homework.ts';
import { goLive } from './new-exercise.ts';
import { tellStudent } from './news.ts';
import { seatWaiting } from './seating.ts';
import { amend } from './settle.ts';
import { standIn } from './steer.ts';
import { seenWithin } from './student.ts';

// What staff can do to an exercise. Each runs under the class's lock, and the exercise is settled after it.

export type Command<Input = unknown> = (
  services: Services,
  exercise: Exercise,
  input: Input,
) => Promise<Exercise | Refusal>;

const WHERE_IT_IS: Record<Stage, string> = {
  draft: 'has not begun',
  preparing: 'has no tables yet',
  live: 'is being played',
  ended: 'has ended',
  revealing: 'has ended',
  revealed: 'has ended',
  homework: 'is homework',
};
const notNow = ({ stage }: Exercise) =>
  refuse('invalid', `That cannot be done, because this exercise ${WHERE_IT_IS[stage]}.`);

/** A step from some stages to another. A second click changes nothing. */
const step =
  (from: Stage[], done: Stage[], take: Command): Command =>
  async (services, exercise, input) => {
    if (done.includes(exercise.stage)) return exercise;
    return from.includes(exercise.stage) ? take(services, exercise, input) : notNow(exercise);
  };

async function checkRoomIsFree({ db }: Services, { id, classId }: Exercise) {
  const other = await db.prisma.classExercise.findUnique({
    where: { runningIn: classId },
    include: { classroom: true },
  });
  return other && other.id !== id
    ? refuse('invalid', `The class is still in "${readExercise(other).plan.title}". End that first.`)
    : undefined;
}

export const prepare = step(
  ['draft'],
  ['preparing'],
  async (services, exercise) =>
    (await checkRoomIsFree(services, exercise)) ??
    amend(services, exercise, { stage: 'preparing', startedAt: new Date() }),
);

export const start = step(['draft', 'preparing'], ['live'], async (services, exercise) => {
  const busy = await checkRoomIsFree(services, exercise);
  if (busy) return busy;
  const where = { classId: exercise.classId, ...seenWithin(PRESENT_MS) };
  if ((await services.db.prisma.classStudent.count({ where })) === 0)
    return refuse('invalid', 'Nobody is in the class yet. Show the join page, and let in anyone who waits.');
  const live = await goLive(services, exercise);
  return (await seatWaiting(services, live, false)) ?? live;
});

export const pause = step(['live'], [], (services, exercise) =>
  amend(services, exercise, { pausedAt: exercise.pausedAt ?? new Date() }),
);

export const resume = step(['live'], [], async (services, exercise) => {
  const { pausedAt, endsAt } = exercise;
  if (!pausedAt) return exercise;
  const later = endsAt && new Date(endsAt.getTime() + Date.now() - pausedAt.getTime());
  return amend(services, exercise, { pausedAt: null, endsAt: later });
});

export const end = step(RUNNING, ['ended', 'revealing', 'revealed'], (services, exercise) =>
  amend(services, exercise, { stage: 'ended', pausedAt: null }),
);

export const reveal = step(['ended'], ['revealing', 'revealed'], (services, exercise) =>
  amend(services, exercise, { stage: 'revealing' }),
);

export const extend: Command<Extension> = async (
  services,
  exercise,
  { studentId, minutes, turnSeconds, tries },
) => {
  const { id: exerciseId, classId, stage, endsAt, plan } = exercise;
  const { classEntry, classStudent } = services.db.prisma;
  if (stage !== 'homework' && !(studentId ? RUNNING : ['live']).includes(stage)) return notNow(exercise);
  if (minutes > 0 && !(plan.minutes ?? plan.homework))
    return refuse('invalid', 'minutes: this exercise has no time limit.');
  if (turnSeconds > 0 && !plan.turnSeconds)
    return refuse('invalid', 'turnSeconds: this exercise has no turn clock.');
  if (tries > 0 && !(studentId && plan.homework))
    return refuse('invalid', 'tries: they are given to one student, in homework.');
  if (!studentId) {
    return amend(services, exercise, {
      endsAt: endsAt && new Date(endsAt.getTime() + minutes * MINUTE_MS),
      extraTurnSeconds: exercise.extraTurnSeconds + turnSeconds,
    });
  }
  if (!(await classStudent.count({ where: { id: studentId, classId } }))) return NO_SUCH_STUDENT;
  if (plan.homework) await enterHomework(services, exercise, studentId);
  const { count } = await classEntry.updateMany({
    where: { exerciseId, studentId },
    data: {
      extraMinutes: { increment: minutes },
      extraTurnSeconds: { increment: turnSeconds },
      extraTries: { increment: tries },
    },
  });
  tellStudent(services, classId, studentId);
  return count > 0 ? exercise : refuse('invalid', 'That student is not in this exercise yet.');
};

export const repin = step(['homework'], [], async (services, exercise) =>
  exercise.strayModel
    ? amend(services, exercise, { model: exercise.strayModel, strayModel: null })
    : exercise,
);

export const sendStandIn: Command<{ studentId: string }> = async (services, exercise, { studentId }) => {
  if (exercise.stage !== 'live') return notNow(exercise);
  const where = { exerciseId: exercise.id, studentId, table: { ended: false } };
  const seat = await services.db.prisma.classSeat.findFirst({ where, include: { entry: true } });
  if (!seat) return refuse('invalid', 'That student is not at a table.');
  const change = await services.matches.change(seat.matchId, ({ state }, now) =>
    decideStandIn(state, SEAT_OF[seat.entry.role as Role], standIn(services), now),
  );
  return isRefusal(change) ? change : exercise;
};
