import { z } from 'zod';
import {
  Admission,
  RosterColumns,
  RosterPreview,
  SeatCode,
  StudentChange,
  Students,
} from '../../shared/protocol/classes.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import { UserError } from '../user-error.ts';
import { checked } from '../web/input.ts';
import { given, taughtClass, taughtStudent } from './access.ts';
import { admit } from './door.ts';
import { readRoster, ROSTER_LIMITS } from './read-roster.ts';
import { importRoster } from './roster.ts';
import { inClassTurn } from './settle.ts';
import { byName, shownStudent } from './student.ts';
import { changeStudent, issueSeatCode } from './students.ts';

const UPLOADS = [
  { path: '/classes/:id/roster/preview', summary: 'See what a roster file would change', apply: false },
  { path: '/classes/:id/roster', summary: 'Import a roster file', apply: true },
];

function asRefusal(error: unknown) {
  if (error instanceof UserError) return refuse('invalid', error.message);
  throw error;
}

export function rosterRoutes(services: Services): void {
  const { api, db } = services;
  const asStaff = given(services, taughtClass);
  const ofStudent = given(services, taughtStudent);

  for (const { path, summary, apply } of UPLOADS) {
    api.forRole<Buffer>(
      'player',
      'post',
      path,
      { summary, output: RosterPreview, fileBytes: ROSTER_LIMITS.bytes, limit: 'uploads' },
      asStaff(async ({ id }, { input, response }) => {
        const columns = checked(RosterColumns, response.req.query);
        const roster = isRefusal(columns) ? columns : await readRoster(input, columns.value).catch(asRefusal);
        return isRefusal(roster)
          ? roster
          : inClassTurn(services, id, () => importRoster(services, id, roster, apply));
      }),
    );
  }
  api.forRole(
    'player',
    'get',
    '/classes/:id/students',
    { summary: "List a class's students", output: Students },
    asStaff(async ({ id: classId }) => {
      const students = await db.prisma.classStudent.findMany({ where: { classId } });
      return { students: students.sort(byName).map((student) => shownStudent(student, Date.now())) };
    }),
  );
  api.forRole(
    'player',
    'post',
    '/classes/:id/admissions',
    { summary: 'Let in students who wait', input: Admission, output: z.object({}) },
    asStaff(({ id }, { input }) => admit(services, id, input.studentIds)),
  );
  api.forRole(
    'player',
    'patch',
    '/class-students/:id',
    {
      summary: 'Rename or remove a student, or correct their claim',
      input: StudentChange,
      output: z.object({}),
    },
    ofStudent((student, { input }) =>
      inClassTurn(services, student.classId, () => changeStudent(services, student, input)),
    ),
  );
  api.forRole(
    'player',
    'post',
    '/class-students/:id/seat-code',
    { summary: 'Give a student a new seat code', output: SeatCode },
    ofStudent((student) => issueSeatCode(services, student)),
  );
}
