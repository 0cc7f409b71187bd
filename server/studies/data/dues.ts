import type { Recruiter } from '../../../shared/studies/endings.ts';
import { paged } from '../../db/pages.ts';
import { membersOf, versionOf, type Sample } from './sample.ts';

/** What one person is owed. The id is their pseudonym or, once they have withdrawn, that of their StudyLeaver. */
export interface Due {
  id: string;
  recruiter: Recruiter;
  currency: string;
  cents: number;
  /** Part of `cents`. */
  waitingCents: number;
}

const PAGE = { orderBy: { id: 'asc' }, take: 100 } as const;

async function* earnings(sample: Sample): AsyncGenerator<Due[]> {
  const { prisma, study, until } = sample;
  const where = {
    ...membersOf(sample),
    endedAt: { lte: until },
    outsideId: { isNot: null },
    AND: { OR: [{ bonusCents: { gt: 0 } }, { waitingPayCents: { gt: 0 } }] },
  };
  const select = { id: true, versionId: true, recruiter: true, bonusCents: true, waitingPayCents: true };
  for await (const people of paged('id', '', (after) =>
    prisma.studyParticipant.findMany({ where: { ...where, id: { gt: after } }, select, ...PAGE }),
  ))
    yield people.map((person) => ({
      id: person.id,
      recruiter: person.recruiter as Recruiter,
      currency: versionOf(sample, person).design.pay.currency,
      cents: (person.bonusCents ?? 0) + (person.waitingPayCents ?? 0),
      waitingCents: person.waitingPayCents ?? 0,
    }));
  yield* paged(
    'id',
    '',
    (after) =>
      prisma.studyLeaver.findMany({
        where: { studyId: study.id, outsideId: { not: null }, id: { gt: after } },
        ...PAGE,
      }) as Promise<Due[]>,
  );
}

/** Those who have earned something, and are in no batch, whether or not they have withdrawn. */
export async function unbatched(sample: Sample): Promise<Due[]> {
  const dues: Due[] = [];
  for await (const page of earnings(sample)) {
    const payments = await sample.prisma.studyPayment.findMany({
      where: { participantId: { in: page.map(({ id }) => id) } },
    });
    const batched = new Set(payments.map(({ participantId }) => participantId));
    dues.push(...page.filter(({ id }) => !batched.has(id)));
  }
  return dues;
}

export const totalOf = (dues: Due[], field: 'cents' | 'waitingCents' = 'cents'): number =>
  dues.reduce((sum, due) => sum + due[field], 0);
