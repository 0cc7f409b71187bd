import { decideVoid } from '../../shared/engine/organiser.ts';
import type { Player } from '../../shared/protocol/api.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { ClassEntry, ClassSeat } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { endFor, usedTries, type Exercise } from './exercise.ts';
import { tellStudent } from './news.ts';
import { giveSides } from './seating.ts';
import { hasFault } from './steer.ts';
import { startTable } from './tables.ts';

const NOT_HOMEWORK = refuse('invalid', 'This exercise is not homework.');

export const triesLeft = (
  { plan }: Exercise,
  entry: (ClassEntry & { seats: ClassSeat[] }) | undefined,
): number => (plan.homework?.tries ?? 0) + (entry ? entry.extraTries - usedTries(entry.seats).length : 0);

/** The student's entry, made if need be. They keep one side through all their tries. */
export async function enterHomework(services: Services, exercise: Exercise, studentId: string) {
  const { classEntry } = services.db.prisma;
  const exerciseId = exercise.id;
  if (!(await classEntry.count({ where: { exerciseId, studentId } }))) {
    const others = await classEntry.findMany({ where: { exerciseId }, select: { role: true } });
    await giveSides(
      services,
      exercise,
      [studentId],
      others.map(({ role }) => role as Role),
    );
  }
  return classEntry.findUniqueOrThrow({
    where: { exerciseId_studentId: { exerciseId, studentId } },
    include: { seats: { orderBy: { attempt: 'asc' } } },
  });
}

/** Gives the try in play, or starts the next. One that a provider's fault has stopped is voided, and not counted. */
export async function startTry(
  services: Services,
  exercise: Exercise,
  studentId: string,
  player: Player,
): Promise<{ matchId: string } | Refusal> {
  const { homework, agent } = exercise.plan;
  if (!homework || !agent) return NOT_HOMEWORK;
  if (Date.now() < homework.opensAt) return refuse('invalid', 'This homework has not opened yet.');
  let entry = await enterHomework(services, exercise, studentId);
  if (Date.now() >= (endFor(exercise, entry.extraMinutes) ?? 0))
    return refuse(
      'invalid',
      'This homework is past its due time. Your instructor can give you an extension.',
    );

  const open = entry.seats.find(({ result }) => result === null);
  if (open) {
    const change = await services.matches.change(open.matchId, ({ state }, now) => {
      if (hasFault(state)) return decideVoid(state, 'agent-fault', now);
      // The student's place has moved to another player, who cannot sit in this match.
      return Object.values(state.occupants).includes(player.id) ? [] : decideVoid(state, 'cancelled', now);
    });
    if (isRefusal(change)) return change;
    if (!change.after.outcome) return { matchId: open.matchId };
    entry = await enterHomework(services, exercise, studentId);
  }
  if (triesLeft(exercise, entry) <= 0) return refuse('invalid', 'You have used all of your tries.');

  const sitter = { studentId, player, role: entry.role as Role, preparation: null };
  const table = await startTable(services, exercise, sitter, agent, { attempt: entry.seats.length + 1 });
  tellStudent(services, exercise.classId, studentId);
  if (!isRefusal(table)) return { matchId: table.match.id };
  return table.error.code === 'spending-cap'
    ? refuse(
        'spending-cap',
        "The class's budget for models is taken up. No try was used. Try later, or tell your instructor.",
      )
    : table;
}
