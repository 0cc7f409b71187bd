import type { StudentChange } from '../../shared/protocol/classes.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { ClassStudent } from '../generated/sqlite/client.ts';
import type { Services } from '../services.ts';
import { newSeatCode } from './codes.ts';
import { tellStudent } from './news.ts';
import { entryOf, identity, newStudent } from './student.ts';

// What staff can do about a student.

/** Results stay with whoever played, so a claim is changed by moving the roster's entry and not the student. */
export async function changeStudent(
  services: Services,
  { id, classId }: ClassStudent,
  { name, removed, rosterEntryId }: StudentChange,
): Promise<object | Refusal> {
  const refusal = await services.db.prisma.$transaction(async ({ classStudent }) => {
    const student = await classStudent.findUniqueOrThrow({ where: { id } });
    const held = entryOf(student);
    let who = { name: student.name, entry: held };
    if (rosterEntryId !== undefined) {
      if (!student.playerId) return refuse('invalid', 'Nobody has claimed this entry.');
      if (rosterEntryId) {
        const where = { id: rosterEntryId, classId, playerId: null };
        const free = await classStudent.findFirst({ where });
        if (!free || (await classStudent.deleteMany({ where })).count === 0)
          return refuse('invalid', 'That roster entry is not free.');
        who = { name: free.name, entry: entryOf(free) };
      } else if (held) {
        who = { name: `Unknown student ${id.slice(-4)}`, entry: null };
      }
      if (held) await classStudent.create({ data: newStudent(classId, student.name, held) });
    }
    await classStudent.update({ where: { id }, data: { ...identity(name ?? who.name, who.entry), removed } });
    return undefined;
  });
  tellStudent(services, classId, id);
  return refusal ?? {};
}

/** For a student who cannot reach their own code. It takes that one's place. */
export async function issueSeatCode(services: Services, { id, classId, playerId }: ClassStudent) {
  if (!playerId) return refuse('invalid', 'This student has not joined yet, and needs only the class code.');
  const seatCode = newSeatCode();
  await services.db.prisma.classStudent.update({ where: { id }, data: { seatCode, codeIssued: true } });
  tellStudent(services, classId, id);
  return { seatCode };
}
