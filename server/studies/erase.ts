import { decideDropout } from '../../shared/engine/organiser.ts';
import { PARTICIPANT } from '../../shared/studies/design.ts';
import { erase } from '../accounts/erase.ts';
import { hashOf } from '../accounts/players.ts';
import type { Prisma, StudyParticipant } from '../generated/sqlite/client.ts';
import { deleteMatches } from '../matches/delete-matches.ts';
import type { Studies } from './studies.ts';

const PAGE = 100;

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
  await studies.inTurn(studyId, async (tx) => {
    await tx.studyPayment.deleteMany({ where: { participantId: id } });
    // What a partner's delegate was sent holds this person's words.
    await tx.studyCall.deleteMany({
      where: { studyId, matchId: { in: shared.map(({ matchId }) => matchId) } },
    });
    const { count } = await tx.studyParticipant.deleteMany({ where: { id } });
    if (count > 0)
      await tx.studyWithdrawal.create({
        data: { id: hashOf(receipt), studyId, mode, cell, erasedAt: new Date() },
      });
    studies.services.db.purge?.();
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
    // In the study's turn, or it could deadlock with the settling of a match that has just been voided.
    await studies.inTurn(where.studyId, async (tx) => {
      await tx.studyParticipant.deleteMany({ where: { id: { in: ids } } });
      await tx.player.deleteMany({ where: { id: { in: ids } } });
    });
  }
  await prisma.$transaction([
    prisma.studyPlace.deleteMany({ where }),
    prisma.studyWithdrawal.deleteMany({ where }),
  ]);
}
