import { PRESENT_MS } from '../../shared/classes/limits.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { ClassList, Classroom as Overview } from '../../shared/protocol/classes.ts';
import { ownName } from '../accounts/names.ts';
import type { Classroom } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { atDoorOf } from './door.ts';
import { purseOf, readExercise, shownExercise } from './exercise.ts';
import { seenWithin } from './student.ts';

const PAGE = 20;

/** The classes that a player teaches or is in, newest first. */
export async function classesOf(
  { db }: Services,
  { id: playerId }: Player,
  before?: string,
): Promise<ClassList> {
  const { classroom, classAssistant, classStudent } = db.prisma;
  const select = { classId: true };
  const assisted = (await classAssistant.findMany({ where: { playerId }, select })).map(
    ({ classId }) => classId,
  );
  const joined = (await classStudent.findMany({ where: { playerId, removed: false }, select })).map(
    ({ classId }) => classId,
  );
  const rows = await classroom.findMany({
    where: {
      deleted: false,
      id: { lt: before },
      OR: [{ ownerId: playerId }, { id: { in: [...assisted, ...joined] } }],
    },
    orderBy: { id: 'desc' },
    take: PAGE + 1,
  });
  const classes = rows.slice(0, PAGE).map(({ id, name, code, ownerId }) => ({
    id,
    name,
    code,
    teaching: ownerId === playerId || assisted.includes(id),
  }));
  return { classes, next: rows.length > PAGE ? (classes.at(-1)?.id ?? null) : null };
}

async function countsOf({ db }: Services, exerciseId: string): Promise<Overview['running']> {
  const { classEntry, classTable } = db.prisma;
  return {
    exerciseId,
    briefed: await classEntry.count({ where: { exerciseId } }),
    prepared: await classEntry.count({ where: { exerciseId, preparation: { not: null } } }),
    tables: await classTable.count({ where: { exerciseId } }),
    finished: await classTable.count({ where: { exerciseId, ended: true } }),
  };
}

/** It holds no name of a student, no limit and no price, so the projector can show any of it. */
export async function overviewOf(
  services: Services,
  classroom: Classroom,
  player: Player,
): Promise<Overview> {
  const { id: classId, name, code, locked, notice } = classroom;
  const { prisma } = services.db;
  const exercises = await prisma.classExercise.findMany({ where: { classId }, orderBy: { id: 'asc' } });
  const assistants = await prisma.classAssistant.findMany({ where: { classId } });
  const staff = await prisma.player.findMany({
    where: { id: { in: assistants.map(({ playerId }) => playerId) } },
  });
  const running =
    exercises.find(({ runningIn }) => runningIn) ?? exercises.find(({ stage }) => stage === 'live');
  const spent = async (unit: 'micros' | 'tokens') =>
    (await services.ledger.drawnFrom(purseOf(classId), unit)).spent;
  const count = (where: object) =>
    prisma.classStudent.count({ where: { classId, removed: false, ...where } });
  return {
    id: classId,
    name,
    code,
    locked,
    notice,
    owner: classroom.ownerId === player.id,
    budget: {
      usd: classroom.budgetUsd,
      spentUsd: (await spent('micros')) / 1e6,
      tokens: classroom.budgetTokens,
      spentTokens: await spent('tokens'),
    },
    assistants: staff.map((row) => ({ id: row.id, name: ownName(row) })),
    students: {
      listed: await count({}),
      joined: await count({ playerId: { not: null } }),
      present: await count(seenWithin(PRESENT_MS)),
    },
    atDoor: await count(atDoorOf(classId)),
    exercises: exercises.map((row) => shownExercise(readExercise({ ...row, classroom }))),
    running: running ? await countsOf(services, running.id) : null,
  };
}
