import { SEAT_OF } from '../../shared/classes/results.ts';
import { briefing } from '../../shared/engine/briefing.ts';
import { view } from '../../shared/engine/view.ts';
import type { Assignment, Desk } from '../../shared/protocol/classes.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Preparation } from '../../shared/protocol/practice.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { ClassEntry, Classroom, ClassStudent } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { endFor, readExercise, RUNNING, withResult, type Exercise } from './exercise.ts';
import { triesLeft } from './homework.ts';

/** The specimen's reveal is never released, so a view from one seat holds nothing of the other's. */
async function briefFor(
  { matches }: Services,
  { specimenId }: Exercise,
  entry: ClassEntry,
): Promise<Assignment['brief']> {
  const specimen = await matches.find(specimenId);
  if (isRefusal(specimen)) return null;
  const seat = SEAT_OF[entry.role as Role];
  return {
    match: view(specimen.state, seat, {}),
    briefing: briefing(specimen.state, seat),
    preparation: entry.preparation === null ? null : (JSON.parse(entry.preparation) as Preparation),
  };
}

export async function deskOf(
  services: Services,
  student: ClassStudent & { classroom: Classroom },
): Promise<Desk> {
  const { id: studentId, classId, classroom } = student;
  const rows = await services.db.prisma.classExercise.findMany({
    where: { classId, rehearsal: false, stage: { not: 'draft' } },
    orderBy: { startedAt: 'desc' },
    include: { entries: { where: { studentId }, include: { seats: { orderBy: { attempt: 'asc' } } } } },
  });
  const matchIds = rows.flatMap(({ entries: [entry] }) => entry?.seats.map(({ matchId }) => matchId) ?? []);
  const own = await services.db.prisma.seat.findMany({
    where: { matchId: { in: matchIds }, playerId: student.playerId ?? '' },
    select: { matchId: true },
  });
  const assignments = rows.map(async ({ entries: [entry], ...row }): Promise<Assignment> => {
    const exercise = readExercise({ ...row, classroom });
    const { id, stage, plan, pausedAt } = exercise;
    const { homework } = plan;
    const seats = entry?.seats.map(withResult) ?? [];
    return {
      id,
      title: plan.title,
      stage,
      pausedAt: pausedAt?.getTime() ?? null,
      endsAt: endFor(exercise, entry?.extraMinutes),
      homework: homework
        ? {
            opensAt: homework.opensAt,
            timeZone: homework.timeZone,
            counts: homework.counts,
            triesLeft: triesLeft(exercise, entry),
          }
        : null,
      tries: seats.map(({ matchId, result }) => ({
        matchId,
        ended: result !== null,
        void: result?.status === 'void',
        leftBehind: !own.some((seat) => seat.matchId === matchId),
      })),
      brief:
        entry && seats.length === 0 && RUNNING.includes(stage)
          ? await briefFor(services, exercise, entry)
          : null,
      reflection: plan.reflection ? (entry?.reflection ?? '') : null,
    };
  });
  const { name, seatCode, waiting } = student;
  return {
    studentId,
    name,
    seatCode,
    waiting,
    notice: classroom.notice,
    assignments: await Promise.all(assignments),
  };
}
