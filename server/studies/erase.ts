import { decideDropout } from '../../shared/engine/organiser.ts';
import { PARTICIPANT } from '../../shared/studies/design.ts';
import { erase } from '../accounts/erase.ts';
import { hashOf } from '../accounts/players.ts';
import type { Prisma, StudyParticipant } from '../generated/sqlite/client.ts';
import { deleteMatches } from '../matches/delete-matches.ts';
import { leaverKey } from './codes.ts';
import type { Part } from './part.ts';
import type { Studies } from './studies.ts';

const PAGE = 100;

/** Sets what someone has earned apart from their data, so that withdrawing costs them nothing. */
export async function keepLeaver({ tx, study, person, version }: Part): Promise<void> {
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
 * Erases someone who has withdrawn, and leaves a count. A match with an agent goes whole, since its replies can
 * quote them. One with a partner keeps its prices and the partner's words. Each part is harmless to repeat.
 */
export async function erasePerson(
  studies: Studies,
  { id, studyId, mode, cell, receipt }: StudyParticipant,
): Promise<void> {
  const { db, matches } = studies.services;
  const seats = await db.prisma.studySeat.findMany({ where: { participantId: id } });
  const shared = seats.filter(({ actualCounterpart }) => actualCounterpart === PARTICIPANT);
  for (const { matchId, seat } of shared)
    await matches.change(matchId, ({ state }, at) => decideDropout(state, seat, at));
  await deleteMatches(
    studies.services,
    seats.filter((seat) => !shared.includes(seat)).map(({ matchId }) => matchId),
  );
  await erase(studies.services, id);
  for (const eraser of studies.erasers) await eraser(id);
  await studies.inTurn(studyId, async (tx) => {
    const { count } = await tx.studyParticipant.deleteMany({ where: { id } });
    if (count > 0)
      await tx.studyWithdrawal.create({
        data: { id: hashOf(receipt), studyId, mode, cell, erasedAt: new Date() },
      });
  });
}

/** Deletes everyone of a study, or of one of its modes, with their matches. */
export async function purge(studies: Studies, where: { studyId: string; mode?: string }): Promise<void> {
  const { prisma } = studies.services.db;
  const select = { id: true, seats: { select: { matchId: true } } } satisfies Prisma.StudyParticipantSelect;
  const nextPage = () => prisma.studyParticipant.findMany({ where, select, take: PAGE });
  for (let page = await nextPage(); page.length > 0; page = await nextPage()) {
    const ids = page.map(({ id }) => id);
    await deleteMatches(
      studies.services,
      page.flatMap(({ seats }) => seats.map(({ matchId }) => matchId)),
    );
    for (const id of ids) for (const eraser of studies.erasers) await eraser(id);
    await prisma.$transaction([
      prisma.studyParticipant.deleteMany({ where: { id: { in: ids } } }),
      prisma.player.deleteMany({ where: { id: { in: ids } } }),
    ]);
  }
  await prisma.$transaction([
    prisma.studyPlace.deleteMany({ where }),
    prisma.studyWithdrawal.deleteMany({ where }),
  ]);
}
