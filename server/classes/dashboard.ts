import { STUCK_AFTER_MS } from '../../shared/classes/limits.ts';
import { progressOf } from '../../shared/classes/results.ts';
import type { Dashboard, TableProgress } from '../../shared/protocol/classes.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import { shownExercise, usedTries, type Exercise } from './exercise.ts';
import { byName, isOnline } from './student.ts';

export function agentName({ agents }: Services, id: string): string {
  const agent = agents.find(id);
  return isRefusal(agent) ? id : agent.name;
}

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
      agent: seat.agent && agentName(services, seat.agent),
    }));
    const stuck = progress.status === 'playing' && now - progress.since > STUCK_AFTER_MS;
    return [{ ...progress, seats, matchId, number: index + 1, late, stuck }];
  });
  return (await Promise.all(tables)).flat();
}

export async function dashboardOf(services: Services, exercise: Exercise): Promise<Dashboard> {
  const { id: exerciseId, classId, classroom, rehearsal, plan } = exercise;
  const now = Date.now();
  const seats = { select: { matchId: true, result: true }, orderBy: { attempt: 'asc' } } as const;
  const students = rehearsal
    ? []
    : await services.db.prisma.classStudent.findMany({
        where: { classId, OR: [{ removed: false }, { entries: { some: { exerciseId } } }] },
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
