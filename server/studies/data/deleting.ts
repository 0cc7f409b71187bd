import { refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import type { Study } from '../../generated/sqlite/client.ts';
import { purge } from '../erase.ts';
import { isPiloting } from '../pilot.ts';
import type { Studies, Tx } from '../studies.ts';
import { unbatched } from './dues.ts';
import type { Sample } from './sample.ts';

/** Nothing is deleted that someone still needs, to get their code or their money. */
async function unfinished(sample: Sample, prisma: Tx, { id: studyId }: Study): Promise<Refusal | undefined> {
  if (await prisma.studyParticipant.count({ where: { studyId, mode: 'real', ending: null } }))
    return refuse('invalid', 'People are still taking part. Wait until they have their codes.');
  const dues = await unbatched({ ...sample, prisma, until: new Date() });
  return dues.length > 0 || (await prisma.studyBatch.count({ where: { studyId, paidAt: null } }))
    ? refuse('invalid', 'Some bonuses are unpaid. Put them in a batch, pay it, and mark it as paid.')
    : undefined;
}

export const deleteOutsideIds = (studies: Studies, sample: Sample): Promise<Refusal | undefined> =>
  studies.inTurn(sample.study.id, async (tx, study) => {
    if (study.status !== 'closed')
      return refuse('invalid', 'Close intake first: the IDs keep people from taking part twice.');
    const refusal = await unfinished(sample, tx, study);
    if (refusal) return refusal;
    await tx.studyOutsideId.deleteMany({ where: { studyId: study.id } });
    await tx.studyLeaver.deleteMany({ where: { studyId: study.id } });
    studies.services.db.purge?.();
    return undefined;
  });

export async function deleteStudy(studies: Studies, sample: Sample): Promise<Refusal | undefined> {
  const { prisma } = studies.services.db;
  const { study } = sample;
  if (study.status === 'open') return refuse('invalid', 'Close intake before you delete the study.');
  if (isPiloting(study)) return refuse('invalid', 'A pilot of this study is still running.');
  const refusal = await unfinished(sample, prisma, study);
  if (refusal) return refusal;
  await purge(studies, { studyId: study.id });
  await prisma.$transaction([
    prisma.studyBatch.deleteMany({ where: { studyId: study.id } }),
    prisma.study.deleteMany({ where: { id: study.id } }),
  ]);
  studies.services.db.purge?.();
  return undefined;
}
