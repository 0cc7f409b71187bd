import { LATE_WAIT_MS, OFFLINE_AFTER_MS, PRESENT_MS } from '../../shared/classes/limits.ts';
import { assignSides, pairUp, shuffled } from '../../shared/classes/pairing.ts';
import { opposite } from '../../shared/engine/thread.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import { asPlayer } from '../accounts/players.ts';
import { insertEntry } from '../db/class-writes.ts';
import { secureRandom } from '../ids.ts';
import type { Services } from '../services.ts';
import { FILLER, type Exercise } from './exercise.ts';
import { tellStudent } from './news.ts';
import { seenWithin } from './student.ts';
import { startTable, type Sitter } from './tables.ts';

// Who takes which side, and who sits with whom. Callers hold the class's lock.

/** Each student's earlier live tables, the latest last. */
async function historyOf({ db }: Services, studentIds: string[]) {
  const entries = await db.prisma.classEntry.findMany({
    where: { studentId: { in: studentIds }, exercise: { stage: { not: 'homework' } } },
    select: { studentId: true, role: true, seats: { select: { matchId: true } } },
  });
  const history = new Map(studentIds.map((id) => [id, [] as { matchId: string; role: Role }[]]));
  for (const { studentId, role, seats } of entries)
    history.get(studentId)?.push(...seats.map(({ matchId }) => ({ matchId, role: role as Role })));
  for (const tables of history.values()) tables.sort((one, other) => (one.matchId < other.matchId ? -1 : 1));
  return history;
}

/** Gives these students a side, and with it their brief. `taken` are the sides that theirs should balance. */
export async function giveSides(services: Services, exercise: Exercise, studentIds: string[], taken: Role[]) {
  if (studentIds.length === 0) return;
  const { sides, agent } = exercise.plan;
  const history = await historyOf(services, studentIds);
  const arrivals = studentIds.map((id) => {
    const last = history.get(id)?.at(-1)?.role;
    return { id, wish: sides === 'swap' ? last && opposite(last) : sides === 'keep' ? last : sides };
  });
  // Against an agent the sides need not be even, so every wish is met.
  const given = assignSides(
    arrivals.filter(({ wish }) => !(agent && wish)),
    taken,
    secureRandom,
  );
  const now = new Date();
  await services.db.commit(
    arrivals.map(({ id, wish }) => insertEntry(exercise.id, id, given.get(id) ?? (wish as Role), now)),
  );
  for (const id of studentIds) tellStudent(services, exercise.classId, id);
}

/** Briefs those who are here and have no table, and gives them all. */
export async function briefArrivals(services: Services, exercise: Exercise, withinMs = PRESENT_MS) {
  const { id: exerciseId, classId } = exercise;
  const unseated = () =>
    services.db.prisma.classStudent.findMany({
      where: { classId, ...seenWithin(withinMs), entries: { none: { exerciseId, seats: { some: {} } } } },
      select: { id: true, playerId: true, entries: { where: { exerciseId } } },
    });
  let students = await unseated();
  const arrivals = students.filter(({ entries }) => entries.length === 0).map(({ id }) => id);
  if (arrivals.length > 0) {
    const taken = students.flatMap(({ entries }) => entries.map(({ role }) => role as Role));
    await giveSides(services, exercise, arrivals, taken);
    students = await unseated();
  }
  return students.flatMap(({ playerId, entries }) =>
    entries.map((entry) => ({ ...entry, playerId: playerId ?? '' })),
  );
}

async function choosePairs(services: Services, { plan }: Exercise, sitters: Sitter[]) {
  const ids = sitters.map(({ studentId }) => studentId);
  if (plan.agent) return { pairs: [], unpaired: ids };
  const history = await historyOf(services, ids);
  const same = plan.partners === 'same';
  const tablesOf = new Map(
    [...history].map(([id, tables]) => [
      id,
      new Set(tables.slice(same ? -1 : 0).map(({ matchId }) => matchId)),
    ]),
  );
  const haveMet = (one: string, other: string) =>
    [...(tablesOf.get(one) ?? [])].some((id) => tablesOf.get(other)?.has(id));
  const side = (role: Role) =>
    shuffled(
      secureRandom,
      sitters.filter((one) => one.role === role).map((one) => one.studentId),
    );
  return pairUp(side('buyer'), side('seller'), (buyer, seller) => haveMet(buyer, seller) === same);
}

/** Seats everyone who waits. Someone left over gets a bot: at once at the start, and later after a short wait. */
export async function seatWaiting(
  services: Services,
  exercise: Exercise,
  late: boolean,
): Promise<Refusal | undefined> {
  const { prisma } = services.db;
  const waiting = await briefArrivals(services, exercise, late ? OFFLINE_AFTER_MS : PRESENT_MS);
  if (waiting.length === 0) return undefined;
  const where = { id: { in: waiting.map(({ playerId }) => playerId) }, banned: false, deleted: false };
  const players = new Map((await prisma.player.findMany({ where })).map((row) => [row.id, asPlayer(row)]));
  const sitters = new Map(
    waiting.flatMap((entry) => {
      const player = players.get(entry.playerId);
      return player ? [[entry.studentId, { ...entry, role: entry.role as Role, player }] as const] : [];
    }),
  );
  const at = (id: string) => sitters.get(id) as Sitter & { since: Date };
  const { pairs, unpaired } = await choosePairs(services, exercise, [...sitters.values()]);

  const { agent } = exercise.plan;
  const now = new Date();
  // Someone briefed before the start, and away at it, begins to wait on coming back.
  const back = late && !agent ? unpaired.filter((id) => at(id).since < (exercise.startedAt ?? now)) : [];
  if (back.length > 0)
    await prisma.classEntry.updateMany({
      where: { exerciseId: exercise.id, studentId: { in: back } },
      data: { since: now },
    });
  const hasWaited = (id: string) =>
    !back.includes(id) && now.getTime() - at(id).since.getTime() >= LATE_WAIT_MS;

  async function seat(place: number, one: string, other?: string) {
    let table = await startTable(services, exercise, at(one), other ? at(other) : (agent ?? FILLER), {
      late,
      place,
    });
    // A class in the room cannot wait for a budget, and the bot is shown as what it is.
    if (isRefusal(table) && table.error.code === 'spending-cap')
      table = await startTable(services, exercise, at(one), FILLER, { late, place });
    if (!isRefusal(table))
      for (const id of other ? [one, other] : [one]) tellStudent(services, exercise.classId, id);
    return table;
  }
  const tables = await Promise.all([
    ...pairs.map(([buyer, seller], place) => seat(place, buyer, seller)),
    ...unpaired.filter((id) => !late || agent || hasWaited(id)).map((id, place) => seat(place, id)),
  ]);
  return tables.find(isRefusal);
}
