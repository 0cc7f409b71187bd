import { z } from 'zod';
import { Session } from '../../shared/protocol/accounts.ts';
import { Desk, Door, Joining, Reflection, SeatCode } from '../../shared/protocol/classes.ts';
import { Id } from '../../shared/protocol/match.ts';
import { Preparation } from '../../shared/protocol/practice.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import { withCookie } from '../accounts/identify.ts';
import { markSeen } from '../db/class-writes.ts';
import type { Services } from '../services.ts';
import { assignedExercise, given, studentIn } from './access.ts';
import { deskOf } from './desk.ts';
import { startTry } from './homework.ts';
import { classAt, doorOf, join } from './join.ts';
import { tellStaff } from './news.ts';
import { recoverSeat } from './recover-seat.ts';
import { inClassTurn } from './settle.ts';

const Done = z.object({});

export function studentRoutes(services: Services): void {
  const { api, db } = services;
  const atDoor = given(services, classAt);
  const assigned = given(services, assignedExercise);

  api.open(
    'get',
    '/class-codes/:id',
    { summary: 'Look a class up by its code', output: Door },
    async ({ id, player }) => {
      const classroom = await classAt(services, id);
      return isRefusal(classroom) ? classroom : doorOf(services, classroom, player);
    },
  );
  api.forPlayers(
    'post',
    '/class-codes/:id/join',
    { summary: 'Join a class', input: Joining, output: Done, limit: 'guesses' },
    atDoor((classroom, { player, input }) =>
      inClassTurn(services, classroom.id, () => join(services, classroom, player, input)),
    ),
  );
  api.forPlayers(
    'post',
    '/class-codes/:id/recover',
    {
      summary: 'Move your seat to this device',
      input: SeatCode,
      output: Session.partial({ token: true }),
      limit: 'guesses',
    },
    atDoor(async ({ id }, { player, input, response }) => {
      const moved = await inClassTurn(services, id, () => recoverSeat(services, id, player, input.seatCode));
      return 'token' in moved ? withCookie(response, moved) : moved;
    }),
  );

  api.forPlayers(
    'get',
    '/classes/:id/desk',
    { summary: 'See your exercises and homework', output: Desk },
    given(services, studentIn)((student) => deskOf(services, student)),
  );
  api.forPlayers(
    'post',
    '/classes/:id/heartbeat',
    { summary: 'Say that you are here, every five seconds', output: Done },
    ({ id, player }) => db.commit([markSeen(id, player.id, new Date())]).then(() => ({})),
  );

  api.forPlayers(
    'post',
    '/exercises/:id/preparation',
    { summary: 'Save your plan, before you have a table', input: Preparation, output: Done },
    assigned(async ({ exercise, student }, { input }) => {
      const { count } = await db.prisma.classEntry.updateMany({
        where: { exerciseId: exercise.id, studentId: student.id, seats: { none: {} } },
        data: { preparation: JSON.stringify(input) },
      });
      tellStaff(services, exercise.classId);
      return count > 0
        ? {}
        : refuse('invalid', 'A plan is made between getting your brief and getting your table.');
    }),
  );
  api.forPlayers(
    'post',
    '/exercises/:id/reflection',
    { summary: 'Save your reflection', input: Reflection, output: Done },
    assigned(async ({ exercise, student }, { input }) => {
      const { count } = await db.prisma.classEntry.updateMany({
        where: { exerciseId: exercise.id, studentId: student.id, seats: { some: { result: { not: null } } } },
        data: { reflection: input.text },
      });
      tellStaff(services, exercise.classId);
      return count > 0 ? {} : refuse('invalid', 'A reflection comes after your match.');
    }),
  );
  api.forPlayers(
    'post',
    '/exercises/:id/tries',
    {
      summary: 'Start a try at homework, or get the one in play',
      output: z.object({ matchId: Id }),
      limit: 'matches',
    },
    assigned(({ exercise, student }, { player }) =>
      inClassTurn(services, exercise.classId, () => startTry(services, exercise, student.id, player)),
    ),
  );
}
