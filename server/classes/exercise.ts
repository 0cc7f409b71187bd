import type { Exercise as Shown, ExercisePlan, SeatResult, Stage } from '../../shared/protocol/classes.ts';
import type { ClassExercise, Classroom } from '../generated/sqlite/client.ts';

export const MINUTE_MS = 60_000;
/** The stages in which students are in the exercise. */
export const RUNNING: Stage[] = ['preparing', 'live'];
/** Plays the odd one out, latecomers and dropouts. It moves as long as its counterpart does. */
export const FILLER = 'bot:linear';

export interface Exercise extends Omit<ClassExercise, 'plan' | 'stage'> {
  plan: ExercisePlan;
  stage: Stage;
  classroom: Classroom;
}

export const readExercise = (row: ClassExercise & { classroom: Classroom }): Exercise => ({
  ...row,
  plan: JSON.parse(row.plan) as ExercisePlan,
  stage: row.stage as Stage,
});

export const shownExercise = (exercise: Exercise): Shown => ({
  id: exercise.id,
  classId: exercise.classId,
  plan: exercise.plan,
  stage: exercise.stage,
  rehearsal: exercise.rehearsal,
  pausedAt: exercise.pausedAt?.getTime() ?? null,
  endsAt: exercise.endsAt?.getTime() ?? null,
  extraTurnSeconds: exercise.extraTurnSeconds,
});

export const endFor = ({ endsAt }: Exercise, extraMinutes = 0): number | null =>
  endsAt && endsAt.getTime() + extraMinutes * MINUTE_MS;

export const withResult = <Seat extends { result: string | null }>({ result, ...seat }: Seat) => ({
  ...seat,
  result: result === null ? null : (JSON.parse(result) as SeatResult),
});

/** A void try is not used up. */
export const usedTries = <Seat extends { result: string | null }>(seats: Seat[]): Seat[] =>
  seats.filter((seat) => withResult(seat).result?.status !== 'void');

export const purseOf = (classId: string): string => `class:${classId}`;
