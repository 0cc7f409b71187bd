import type { ClassExercise } from '../generated/sqlite/client.ts';
import { deleteMatches } from '../matches/delete-matches.ts';
import type { Services } from '../services.ts';
import { tellAll } from './news.ts';
import { inClassTurn } from './settle.ts';

const PAGE = 100;

/** Students may have typed their names in a transcript, so the matches go too. The caller holds the class's lock. */
export async function removeExercise(
  services: Services,
  { id, classId, specimenId }: Pick<ClassExercise, 'id' | 'classId' | 'specimenId'>,
): Promise<void> {
  const { classTable, classExercise } = services.db.prisma;
  const page = () =>
    classTable.findMany({ where: { exerciseId: id }, select: { matchId: true }, take: PAGE });
  for (let tables = await page(); tables.length > 0; tables = await page())
    await deleteMatches(
      services,
      tables.map(({ matchId }) => matchId),
    );
  await classExercise.deleteMany({ where: { id } });
  await deleteMatches(services, [specimenId]);
  services.db.purge?.();
  tellAll(services, classId);
}

export async function deleteClass(services: Services, classId: string): Promise<void> {
  const { classroom, classExercise } = services.db.prisma;
  await classroom.updateMany({ where: { id: classId }, data: { deleted: true } });
  await inClassTurn(services, classId, async () => {
    for (const exercise of await classExercise.findMany({ where: { classId } }))
      await removeExercise(services, exercise);
    await classroom.deleteMany({ where: { id: classId } });
  });
  services.db.purge?.();
  tellAll(services, classId);
}

export async function resumeDeletions(services: Services): Promise<void> {
  for (const { id } of await services.db.prisma.classroom.findMany({ where: { deleted: true } }))
    await deleteClass(services, id);
}
