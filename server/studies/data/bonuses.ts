import { stringify } from 'csv-stringify/sync';
import { refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import type {
  BatchFile,
  BatchFileRequest,
  Bonuses,
  NewBatches,
} from '../../../shared/protocol/study-data.ts';
import type { Recruiter } from '../../../shared/studies/endings.ts';
import type { StudyBatch, StudyPayment } from '../../generated/sqlite/client.ts';
import { newId } from '../../ids.ts';
import type { Studies, Tx } from '../studies.ts';
import { totalOf, unbatched } from './dues.ts';
import type { Sample } from './sample.ts';

/** The most lines that Prolific takes in one bulk payment. */
const BATCH_SIZE = 200;
const PAGE = 100;

const ALREADY_PAID = refuse('invalid', 'This batch is marked as paid, so its file is not given out again.');

export async function bonusesOf(sample: Sample, before?: string): Promise<Bonuses> {
  const { prisma, study, mode, until } = sample;
  const dues = await unbatched(sample);
  const kinds = new Map(
    dues.map(({ recruiter, currency }) => [recruiter + currency, { recruiter, currency }]),
  );
  const batches = await prisma.studyBatch.findMany({
    where: { studyId: study.id, id: { lt: before } },
    orderBy: { id: 'desc' },
    omit: { studyId: true },
    take: PAGE + 1,
  });
  return {
    asOf: until.getTime(),
    owed: [...kinds.values()].map((kind) => {
      const lines = dues.filter((due) => due.recruiter === kind.recruiter && due.currency === kind.currency);
      return {
        ...kind,
        people: lines.length,
        totalCents: totalOf(lines),
        waitingCents: totalOf(lines, 'waitingCents'),
      };
    }),
    outsideIds:
      (await prisma.studyOutsideId.count({ where: { studyId: study.id, mode } })) +
      (await prisma.studyLeaver.count({ where: { studyId: study.id } })),
    batches: batches.slice(0, PAGE).map((batch) => ({
      ...batch,
      recruiter: batch.recruiter as Recruiter,
      createdAt: batch.createdAt.getTime(),
      givenAt: batch.givenAt?.getTime() ?? null,
      paidAt: batch.paidAt?.getTime() ?? null,
    })),
    next: batches[PAGE] ? (batches[PAGE - 1]?.id ?? null) : null,
  };
}

/** Records the very sum that the researcher was shown, or nothing. */
export const makeBatches = (
  studies: Studies,
  sample: Sample,
  { recruiter, currency, totalCents, asOf }: NewBatches,
): Promise<Refusal | undefined> =>
  studies.inTurn(sample.study.id, async (tx, { id: studyId }) => {
    const shown = { ...sample, prisma: tx, until: new Date(Math.min(asOf, +sample.until)) };
    const dues = (await unbatched(shown)).filter(
      (due) => due.recruiter === recruiter && due.currency === currency,
    );
    if (dues.length === 0) return refuse('invalid', 'Everyone in that total is in a batch already.');
    if (totalOf(dues) !== totalCents)
      return refuse('invalid', 'What is owed has changed since that total was shown. Check the new one.');
    for (let from = 0; from < dues.length; from += BATCH_SIZE) {
      const lines = dues.slice(from, from + BATCH_SIZE);
      const sum = { recruiter, currency, people: lines.length, totalCents: totalOf(lines) };
      const batch = await tx.studyBatch.create({
        data: { ...sum, id: newId(), studyId, createdAt: sample.until },
      });
      await tx.studyPayment.createMany({
        data: lines.map(({ id, cents }) => ({ participantId: id, cents, batchId: batch.id })),
      });
    }
    return undefined;
  });

const withBatch = <T>(
  studies: Studies,
  studyId: string,
  id: string,
  work: (tx: Tx, batch: StudyBatch & { payments: StudyPayment[] }) => Promise<T | Refusal>,
): Promise<T | Refusal> =>
  studies.inTurn(studyId, async (tx) => {
    const batch = await tx.studyBatch.findUnique({ where: { id, studyId }, include: { payments: true } });
    return batch ? work(tx, batch) : refuse('not-found', 'There is no such batch.');
  });

/** A recruiter pays a file as often as it is given one, so each is given out once. */
export const giveFile = (
  studies: Studies,
  studyId: string,
  { batch: id, idHeading, amountHeading }: BatchFileRequest,
): Promise<BatchFile | Refusal> =>
  withBatch<BatchFile>(studies, studyId, id, async (tx, { recruiter, givenAt, paidAt, payments }) => {
    if (paidAt) return ALREADY_PAID;
    if (givenAt)
      return refuse(
        'invalid',
        'This file has been downloaded already. If it is lost, check that nobody was paid from it, and report it as lost.',
      );
    const ids = { in: payments.map(({ participantId }) => participantId) };
    const people = await tx.studyOutsideId.findMany({ where: { participantId: ids } });
    const leavers = await tx.studyLeaver.findMany({ where: { id: ids } });
    const payees = new Map([
      ...people.map((person) => [person.participantId, person.outsideId] as const),
      ...leavers.map((leaver) => [leaver.id, leaver.outsideId] as const),
    ]);
    // Always with two decimals: to Prolific, 150 is £150.
    const lines = payments.map(({ participantId, cents }) => [
      payees.get(participantId),
      (cents / 100).toFixed(2),
    ]);
    const headings = recruiter === 'prolific' ? [] : [[idHeading, amountHeading]];
    await tx.studyBatch.update({ where: { id }, data: { givenAt: new Date() } });
    return {
      name: `bonuses-${recruiter}-${id.slice(-6)}.csv`,
      text: stringify([...headings, ...lines], { escape_formulas: true, eof: false }),
    };
  });

/** The researcher has checked that nobody was paid from the file, so it can be given out once more. */
export const markLost = (studies: Studies, studyId: string, id: string): Promise<Refusal | void> =>
  withBatch<void>(studies, studyId, id, async (tx, { paidAt }) =>
    paidAt ? ALREADY_PAID : void (await tx.studyBatch.update({ where: { id }, data: { givenAt: null } })),
  );

export const markPaid = (studies: Studies, studyId: string, id: string): Promise<Refusal | void> =>
  withBatch<void>(studies, studyId, id, async (tx, { givenAt, paidAt, payments }) => {
    if (paidAt) return undefined;
    if (!givenAt) return refuse('invalid', 'Download its file first: nobody can have been paid without it.');
    await tx.studyBatch.update({ where: { id }, data: { paidAt: new Date() } });
    await tx.studyLeaver.updateMany({
      where: { id: { in: payments.map(({ participantId }) => participantId) } },
      data: { outsideId: null },
    });
    studies.services.db.purge?.();
    return undefined;
  });
