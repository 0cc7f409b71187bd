import type { Participation } from '../../shared/protocol/participation.ts';
import type { Refusal } from '../../shared/protocol/refusal.ts';
import type { StudyMode } from '../../shared/protocol/studies.ts';
import type { Ending } from '../../shared/studies/endings.ts';
import { hashOf } from '../accounts/players.ts';
import { leaverKey, payCodeOf } from './codes.ts';
import { NO_SUCH_RECEIPT, save, stepOf, type Part } from './part.ts';
import { releasePlace } from './places.ts';
import { finalEnding, finish } from './progress.ts';
import { farewellOf, participationOf, unstored } from './screens.ts';
import type { Studies } from './studies.ts';

/** Sets what someone has earned apart from their data, so that withdrawing costs them nothing. */
async function keepLeaver({ tx, study, person, version }: Part): Promise<void> {
  const where = { participantId: person.id };
  const identity = await tx.studyOutsideId.findUnique({ where });
  if (identity?.mode !== 'real') return;
  const id = leaverKey(study, identity);
  const payment = await tx.studyPayment.findUnique({ where, include: { batch: true } });
  const waitingCents = person.waitingPayCents ?? 0;
  const cents = (person.bonusCents ?? 0) + waitingCents;
  const owed = cents > 0 && !payment?.batch.paidAt;
  await tx.studyPayment.updateMany({ where, data: { participantId: id } });
  await tx.studyLeaver.create({
    data: {
      id,
      studyId: study.id,
      recruiter: identity.recruiter,
      outsideId: owed ? identity.outsideId : null,
      currency: version.design.pay.currency,
      cents,
      waitingCents,
    },
  });
}

/**
 * Marks someone for erasure, and makes their last screen while it still can be. Whoever has ended, or has only the
 * debrief left, keeps the code that they have earned, and with it their base pay or credit.
 */
export async function markWithdrawn(part: Part): Promise<Participation> {
  const { person } = part;
  const earned =
    (person.ending as Ending | null) ?? (stepOf(part).kind === 'debrief' ? finalEnding(person) : 'withdrawn');
  if (person.ending) await releasePlace(part).then(() => save(part, { ending: 'withdrawn' }));
  else await finish(part, 'withdrawn');
  if (person.ending !== 'withdrawn') await keepLeaver(part);
  const screen = { ...(await farewellOf(part, earned)), ending: 'withdrawn' } as const;
  return { ...(await participationOf(part)), screen };
}

/** What a receipt opens once its holder has been erased. */
export async function afterErasure(studies: Studies, receipt: string): Promise<Participation | Refusal> {
  const { prisma } = studies.services.db;
  const erased = await prisma.studyWithdrawal.findUnique({
    where: { id: hashOf(receipt) },
    include: { study: true },
  });
  if (!erased) return NO_SUCH_RECEIPT;
  const { study, mode } = erased;
  const leaver = await prisma.studyLeaver.findUnique({
    where: { id: leaverKey(study, { recruiter: 'link', outsideId: payCodeOf(receipt) }) },
  });
  const pay = leaver?.outsideId
    ? {
        currency: leaver.currency,
        bonusCents: leaver.cents - leaver.waitingCents,
        waitingCents: leaver.waitingCents,
        payCode: leaver.outsideId,
      }
    : null;
  const about = (await studies.current(study))?.design ?? { title: study.title, contact: '' };
  const farewell = { ending: 'withdrawn', code: null, url: null, recruiter: '', pay } as const;
  return { ...unstored(about, mode as StudyMode, farewell), receipt };
}
