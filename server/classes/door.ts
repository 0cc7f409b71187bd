import { PRESENT_MS } from '../../shared/classes/limits.ts';
import type { Services } from '../services.ts';
import { tellStudent } from './news.ts';
import { seenWithin } from './student.ts';

// A second identity would get a second brief, perhaps the other side's. Only staff can see who is really in the room.

/** Once a class has had its first briefs, whoever joins it waits to be let in. */
export const hasHadBriefs = async ({ db }: Services, classId: string): Promise<boolean> =>
  (await db.prisma.classExercise.count({
    where: { classId, rehearsal: false, stage: { notIn: ['draft', 'homework'] } },
  })) > 0;

export const atDoorOf = (classId: string) => ({ classId, ...seenWithin(PRESENT_MS), waiting: true });

export async function admit(services: Services, classId: string, studentIds: string[]): Promise<object> {
  const admitted = await services.db.prisma.classStudent.updateManyAndReturn({
    where: { classId, id: { in: studentIds }, waiting: true },
    data: { waiting: false },
    select: { id: true },
  });
  for (const { id } of admitted) tellStudent(services, classId, id);
  return {};
}
