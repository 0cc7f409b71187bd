import {
  Debrief,
  Gradebook,
  GradebookQuery,
  Grades,
  Reflections,
  Transcript,
} from '../../shared/protocol/classes.ts';
import type { Services } from '../services.ts';
import { given, taughtClass, taughtExercise } from './access.ts';
import { debriefOf, transcriptOf } from './debrief.ts';
import { gradebookOf } from './gradebook.ts';
import { gradesIn } from './grades.ts';
import { byName } from './student.ts';

export function resultRoutes(services: Services): void {
  const { api, db } = services;
  const asStaff = given(services, taughtClass);
  const ofExercise = given(services, taughtExercise);

  api.forRole(
    'player',
    'get',
    '/exercises/:id/debrief',
    { summary: "See an exercise's deals, offers and common mistakes", output: Debrief },
    ofExercise((exercise) => debriefOf(services, exercise)),
  );
  api.forRole(
    'player',
    'get',
    '/class-tables/:id',
    { summary: "Read a table's transcript", output: Transcript },
    ({ id, player }) => transcriptOf(services, id, player),
  );
  api.forRole(
    'player',
    'get',
    '/exercises/:id/reflections',
    { summary: "Read the students' reflections", output: Reflections },
    ofExercise(async ({ id: exerciseId }): Promise<Reflections> => {
      const entries = await db.prisma.classEntry.findMany({
        where: { exerciseId, reflection: { not: '' } },
        include: { student: { select: { name: true } } },
      });
      const reflections = entries.map(({ studentId, student, reflection }) => ({
        studentId,
        ...student,
        text: reflection,
      }));
      return { reflections: reflections.sort(byName) };
    }),
  );
  api.forRole(
    'player',
    'get',
    '/classes/:id/grades',
    { summary: "See a class's grades", output: Grades },
    asStaff(async (classroom): Promise<Grades> => {
      const { students, columns } = await gradesIn(services, classroom);
      return {
        exercises: columns.map(({ exercise: { id, plan } }) => ({
          id,
          title: plan.title,
          points: plan.points,
        })),
        students: students
          .filter(({ removed }) => !removed)
          .map(({ id, name }) => ({
            id,
            name,
            grades: columns.map(({ byStudent }) => byStudent.get(id)?.grade ?? null),
          })),
      };
    }),
  );
  api.forRole(
    'player',
    'get',
    '/classes/:id/gradebook',
    {
      summary: 'Get the grades as CSV for Canvas, Moodle or a spreadsheet',
      input: GradebookQuery,
      output: Gradebook,
    },
    asStaff(async (classroom, { input }) =>
      gradebookOf(await gradesIn(services, classroom, input.exerciseId), input.format),
    ),
  );
}
