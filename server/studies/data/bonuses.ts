import { stringify } from 'csv-stringify/sync';
import { refuse, type Refusal } from '../../../shared/protocol/refusal.ts';
import type { BatchFileQuery, Bonuses, NewBatches } from '../../../shared/protocol/study-data.ts';
import type { Recruiter } from '../../../shared/studies/endings.ts';
import { newId } from '../../ids.ts';
import type { Studies } from '../studies.ts';
import type { Download } from './download.ts';
import { membersOf, paged, versionOf, type Sample } from './sample.ts';

/** The most lines that Prolific takes in one bulk payment. */
const BATCH_SIZE = 200;
const PAGE = 100;

const NO_SUCH_BATCH = refuse('not-found', 'There is no such batch.');

async function inNoBatch<T extends { id: string }>({ prisma }: Sample, people: T[]): Promise<T[]> {
  const payments = await prisma.studyPayment.findMany({
    where: { participantId: { in: people.map(({ id }) => id) } },
  });
  const batched = new Set(payments.map(({ participantId }) => participantId));
  return people.filter(({ id }) => !batched.has(id));
}

/** Those who have earned something, and are in no batch, whether or not they have withdrawn. */
async function unbatched(sample: Sample) {
  const { prisma, until } = sample;
  const where = {
    ...membersOf(sample),
    endedAt: { lte: until },
    AND: { OR: [{ bonusCents: { gt: 0 } }, { waitingPayCents: { gt: 0 } }] },
  };
  const select = {
    id: true,
    versionId: true,
    recruiter: true,
    bonusCents: true,
    waitingPayCents: true,
    outsideId: { select: { mode: true } },
  } as const;
  const dues = [];
  for await (const people of paged((after) =>
    prisma.studyParticipant.findMany({
      where: { ...where, id: { gt: after } },
      select,
      orderBy: { id: 'asc' },
      take: BATCH_SIZE,
    }),
  ))
    for (const person of await inNoBatch(sample, people))
      dues.push({
        participantId: person.id,
        recruiter: person.recruiter as Recruiter,
        currency: versionOf(sample, person).design.pay.currency,
        cents: (person.bonusCents ?? 0) + (person.waitingPayCents ?? 0),
        waitingCents: person.waitingPayCents ?? 0,
        reachable: person.outsideId !== null,
      });
  for await (const leavers of paged((after) =>
    prisma.studyLeaver.findMany({
      where: { studyId: sample.study.id, outsideId: { not: null }, id: { gt: after } },
      orderBy: { id: 'asc' },
      take: BATCH_SIZE,
    }),
  ))
    for (const { id, recruiter, currency, cents, waitingCents } of await inNoBatch(sample, leavers))
      dues.push({
        participantId: id,
        recruiter: recruiter as Recruiter,
        currency,
        cents,
        waitingCents,
        reachable: true,
      });
  return dues;
}

const totalOf = (dues: { cents: number }[]) => dues.reduce((sum, { cents }) => sum + cents, 0);

export async function bonusesOf(sample: Sample, before?: string): Promise<Bonuses> {
  const { prisma, study, mode, until } = sample;
  const dues = await unbatched(sample);
  const owed = new Map<string, Bonuses['owed'][number]>();
  for (const { recruiter, currency, cents, waitingCents } of dues.filter(({ reachable }) => reachable)) {
    const sum = owed.get(recruiter + currency) ?? {
      recruiter,
      currency,
      people: 0,
      totalCents: 0,
      waitingCents: 0,
    };
    owed.set(recruiter + currency, {
      ...sum,
      people: sum.people + 1,
      totalCents: sum.totalCents + cents,
      waitingCents: sum.waitingCents + waitingCents,
    });
  }
  const batches = await prisma.studyBatch.findMany({
    where: { studyId: study.id, id: { lt: before } },
    orderBy: { id: 'desc' },
    omit: { studyId: true },
    take: PAGE + 1,
  });
  return {
    asOf: until.getTime(),
    owed: [...owed.values()],
    unreachable: dues.filter(({ reachable }) => !reachable).length,
    outsideIds:
      (await prisma.studyOutsideId.count({ where: { studyId: study.id, mode } })) +
      (await prisma.studyLeaver.count({ where: { studyId: study.id } })),
    batches: batches.slice(0, PAGE).map((batch) => ({
      ...batch,
      recruiter: batch.recruiter as Recruiter,
      createdAt: batch.createdAt.getTime(),
      paidAt: batch.paidAt?.getTime() ?? null,
    })),
    next: batches[PAGE] ? (batches[PAGE - 1]?.id ?? null) : null,
  };
}

/** Records the very sum that the researcher was shown, or nothing. */
export const makeBatches = (
  studies: Studies,
  sample: Sample,
  wanted: NewBatches,
): Promise<Refusal | undefined> =>
  studies.inTurn(sample.study.id, async (tx) => {
    const { recruiter, currency, asOf } = wanted;
    const dues = (
      await unbatched({ ...sample, prisma: tx, until: new Date(Math.min(asOf, +sample.until)) })
    ).filter((due) => due.reachable && due.recruiter === recruiter && due.currency === currency);
    if (dues.length === 0) return refuse('invalid', 'Everyone in that total is in a batch already.');
    if (totalOf(dues) !== wanted.totalCents)
      return refuse('invalid', 'What is owed has changed since that total was shown. Check the new one.');
    for (let from = 0; from < dues.length; from += BATCH_SIZE) {
      const lines = dues.slice(from, from + BATCH_SIZE);
      const id = newId();
      await tx.studyBatch.create({
        data: {
          id,
          studyId: sample.study.id,
          recruiter,
          currency,
          people: lines.length,
          totalCents: totalOf(lines),
          createdAt: sample.until,
        },
      });
      await tx.studyPayment.createMany({
        data: lines.map(({ participantId, cents }) => ({ participantId, cents, batchId: id })),
      });
    }
    return undefined;
  });

export const markPaid = (studies: Studies, studyId: string, id: string): Promise<Refusal | undefined> =>
  studies.inTurn(studyId, async (tx) => {
    await tx.studyBatch.updateMany({ where: { id, studyId, paidAt: null }, data: { paidAt: new Date() } });
    const paid = await tx.studyPayment.findMany({ where: { batchId: id } });
    await tx.studyLeaver.updateMany({
      where: { studyId, id: { in: paid.map(({ participantId }) => participantId) } },
      data: { outsideId: null },
    });
    return (await tx.studyBatch.count({ where: { id, studyId } })) ? undefined : NO_SUCH_BATCH;
  });

export async function batchFile(
  { prisma, study }: Sample,
  query: BatchFileQuery,
): Promise<Download | Refusal> {
  const batch = await prisma.studyBatch.findUnique({
    where: { id: query.batch, studyId: study.id },
    include: { payments: true },
  });
  if (!batch) return NO_SUCH_BATCH;
  if (batch.paidAt)
    return refuse('invalid', 'This batch is marked as paid, so its file is not given out again.');
  const cents = new Map(batch.payments.map((payment) => [payment.participantId, payment.cents]));
  const people = await prisma.studyOutsideId.findMany({
    where: { participantId: { in: [...cents.keys()] } },
    orderBy: { participantId: 'asc' },
  });
  const leavers = await prisma.studyLeaver.findMany({
    where: { id: { in: [...cents.keys()] } },
    orderBy: { id: 'asc' },
  });
  const payees = [...people, ...leavers.map(({ id, outsideId }) => ({ participantId: id, outsideId }))];
  // Always with two decimals: to Prolific, 150 is £150.
  const lines = payees.map(({ participantId, outsideId }) => [
    outsideId,
    ((cents.get(participantId) ?? 0) / 100).toFixed(2),
  ]);
  const headings = batch.recruiter === 'prolific' ? [] : [[query.idHeading, query.amountHeading]];
  return {
    name: `bonuses-${batch.recruiter}-${batch.id.slice(-6)}.csv`,
    content: [stringify([...headings, ...lines], { escape_formulas: true, eof: false })],
  };
}

/** Without the ids nobody can be paid, or kept from taking part twice. */
export const deleteOutsideIds = (studies: Studies, sample: Sample): Promise<Refusal | undefined> =>
  studies.inTurn(sample.study.id, async (tx, { id: studyId, status }) => {
    if (status !== 'closed')
      return refuse('invalid', 'Close intake first: the ids keep people from taking part twice.');
    if (await tx.studyParticipant.count({ where: { studyId, mode: 'real', ending: null } }))
      return refuse('invalid', 'People are still taking part. Wait until they have their codes.');
    const owed = (await unbatched({ ...sample, prisma: tx, until: new Date() })).some(
      ({ reachable }) => reachable,
    );
    if (owed || (await tx.studyBatch.count({ where: { studyId, paidAt: null } })))
      return refuse('invalid', 'Some bonuses are unpaid. Put them in a batch, pay it, and mark it as paid.');
    await tx.studyOutsideId.deleteMany({ where: { studyId } });
    await tx.studyLeaver.deleteMany({ where: { studyId } });
    return undefined;
  });
