import { STUCK_AFTER_MS } from '../../shared/classes/limits.ts';
import { progressOf } from '../../shared/classes/results.ts';
import type { Dashboard, TableProgress } from '../../shared/protocol/classes.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { agentName } from '../matches/runtime.ts';
import type { Services } from '../services.ts';
import { atDoorOf } from './door.ts';
import { shownExercise, usedTries, type Exercise } from './exercise.ts';
import { byName, isOnline, shownStudent } from './student.ts';

async function tablesOf(services: Services, exerciseId: string, now: number): Promise<Dashboard['tables']> {
  const rows = await services.db.prisma.classTable.findMany({
    where: { exerciseId },
    orderBy: { matchId: 'asc' },
  });
  const tables = rows.map(async ({ matchId, late, progress: stored }, index) => {
    const match = stored ?? services.matches.store.cached(matchId) ?? (await services.matches.find(matchId));
    if (isRefusal(match)) return [];
    const progress =
      typeof match === 'string' ? (JSON.parse(match) as TableProgress) : progressOf(match.state);
    const seats = progress.seats.map((seat) => ({
      ...seat,
      agent: seat.agent && agentName(services.agents, seat.agent),
    }));
    const stuck = progress.status === 'playing' && now - progress.since > STUCK_AFTER_MS;
    return [{ ...progress, seats, matchId, number: index + 1, late, stuck }];
  });
  return (await Promise.all(tables)).flat();
}

export async function dashboardOf(services: Services, exercise: Exercise): Promise<Dashboard> {
  const { id: exerciseId, classId, classroom, rehearsal, plan, model, strayModel } = exercise;
  const { classStudent } = services.db.prisma;
  const now = Date.now();
  const seats = { select: { matchId: true, result: true }, orderBy: { attempt: 'asc' } } as const;
  const isLive = !rehearsal && !plan.homework;
  const inClass = { removed: false, ...(isLive && { waiting: false }) };
  const atDoor = isLive ? await classStudent.findMany({ where: atDoorOf(classId) }) : [];
  const students = rehearsal
    ? []
    : await classStudent.findMany({
        where: { classId, OR: [inClass, { entries: { some: { exerciseId } } }] },
        select: {
          id: true,
          name: true,
          playerId: true,
          seenAt: true,
          entries: { where: { exerciseId }, include: { seats } },
        },
      });
  return {
    exercise: shownExercise(exercise),
    className: classroom.name,
    notice: classroom.notice,
    atDoor: atDoor.sort(byName).map((student) => shownStudent(student, now)),
    model,
    strayModel,
    tables: plan.homework ? [] : await tablesOf(services, exerciseId, now),
    students: students.sort(byName).map(({ id, name, playerId, entries: [entry], ...student }) => ({
      id,
      name,
      joined: playerId !== null,
      online: isOnline(student, now),
      role: (entry?.role as Role | undefined) ?? null,
      prepared: Boolean(entry?.preparation),
      matchIds: (plan.homework ? usedTries(entry?.seats ?? []) : (entry?.seats ?? [])).map(
        ({ matchId }) => matchId,
      ),
      extra: {
        minutes: entry?.extraMinutes ?? 0,
        turnSeconds: entry?.extraTurnSeconds ?? 0,
        tries: entry?.extraTries ?? 0,
      },
    })),
  };
}
