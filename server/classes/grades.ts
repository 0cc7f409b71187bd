import { countingTry, gradesOf } from '../../shared/classes/grades.ts';
import type { SeatResult } from '../../shared/protocol/classes.ts';
import type { Classroom, ClassStudent } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { readExercise, usedTries, withResult, type Exercise } from './exercise.ts';
import { byName } from './student.ts';

interface Graded {
  grade: number;
  result: SeatResult;
  tries: number;
  reflection: string;
}

export interface Marked {
  exercise: Exercise;
  /** Someone absent is not in it. */
  byStudent: Map<string, Graded>;
}

export interface ClassGrades {
  students: ClassStudent[];
  columns: Marked[];
}

async function mark({ db }: Services, exercise: Exercise): Promise<Marked> {
  const entries = await db.prisma.classEntry.findMany({
    where: { exerciseId: exercise.id },
    include: { seats: { orderBy: { attempt: 'asc' }, include: { table: { select: { model: true } } } } },
  });
  const work = entries.flatMap(({ studentId, reflection, seats }) => {
    const counted = countingTry(seats.map(withResult), exercise.plan.homework?.counts);
    if (!counted?.result) return [];
    // A try that ended before the model answered is ranked with those who meet the present one.
    const counterpart = counted.table.model ?? exercise.model ?? counted.result.counterpart;
    const result = { ...counted.result, counterpart };
    return [{ studentId, result, reflection, reflected: reflection !== '', tries: usedTries(seats).length }];
  });
  const grades = gradesOf(work, exercise.plan);
  return {
    exercise,
    byStudent: new Map(work.map((one, index) => [one.studentId, { ...one, grade: grades[index] ?? 0 }])),
  };
}

/** Of every exercise that has begun, or of one. */
export async function gradesIn(
  services: Services,
  classroom: Classroom,
  exerciseId?: string,
): Promise<ClassGrades> {
  const { classExercise, classStudent } = services.db.prisma;
  const classId = classroom.id;
  const rows = await classExercise.findMany({
    where: { id: exerciseId, classId, rehearsal: false, stage: { notIn: ['draft', 'preparing'] } },
    orderBy: { id: 'asc' },
  });
  const columns: Marked[] = [];
  for (const row of rows) columns.push(await mark(services, readExercise({ ...row, classroom })));
  return { students: (await classStudent.findMany({ where: { classId } })).sort(byName), columns };
}
