import type { DataMode } from '../../../shared/protocol/study-data.ts';
import { paged } from '../../db/pages.ts';
import type { Prisma, PrismaClient, Study } from '../../generated/sqlite/client.ts';
import { giveWay } from '../../giving-way.ts';
import type { Studies, Tx, Version } from '../studies.ts';
import { itemsOf } from './items.ts';

/** A study's real participants, or its pilot's. Every reading of data starts from one, so the two never mix. */
export interface Sample {
  /** It lets the server do its other work before and after each query, so each should be small. */
  prisma: Tx;
  study: Study;
  mode: DataMode;
  /** By id, oldest first. */
  versions: Map<string, Version>;
  /** Later arrivals and matches are left out, so that tables read one after another still join. */
  until: Date;
}

/** SQLite answers without a turn of the event loop, so query after query would shut live matches out. */
const yielding = (prisma: PrismaClient) =>
  prisma.$extends({
    query: {
      async $allOperations({ args, query }) {
        await giveWay();
        return query(args).finally(() => giveWay());
      },
    },
  }) as unknown as Tx;

export async function sampleOf(studies: Studies, study: Study, mode: DataMode): Promise<Sample> {
  const prisma = yielding(studies.services.db.prisma);
  const until = new Date();
  const rows = await prisma.studyVersion.findMany({
    where: {
      studyId: study.id,
      ...(mode === 'real' ? { number: { gt: 0 } } : { participants: { some: { mode } } }),
    },
    orderBy: { number: 'asc' },
    select: { id: true },
  });
  const versions = new Map<string, Version>();
  for (const { id } of rows) versions.set(id, await studies.version(id));
  return { prisma, study, mode, versions, until };
}

export const versionOf = ({ versions }: Sample, { versionId }: { versionId: string }): Version =>
  versions.get(versionId) as Version;

export const latestOf = ({ versions }: Sample): Version | undefined => [...versions.values()].at(-1);

/** Someone whose erasure is under way is already out of the data. */
export const membersOf = ({ study, mode, versions, until }: Sample) =>
  ({
    studyId: study.id,
    mode,
    versionId: { in: [...versions.keys()] },
    arrivedAt: { lte: until },
    OR: [{ ending: null }, { ending: { not: 'withdrawn' } }],
  }) satisfies Prisma.StudyParticipantWhereInput;

const ROWS_A_PAGE = 60;

/** How many people to read at a time where their answers come too. */
export function pageWithAnswers({ versions }: Sample): number {
  const rows = [...versions.values()].map(({ design }) => itemsOf(design).length + design.steps.length);
  return Math.ceil(ROWS_A_PAGE / Math.max(10, ...rows));
}

export const peopleOf = <Include extends Prisma.StudyParticipantInclude>(
  sample: Sample,
  include: Include,
  take = 10,
) =>
  paged(
    'id',
    '',
    (after) =>
      sample.prisma.studyParticipant.findMany({
        where: { ...membersOf(sample), id: { gt: after } },
        orderBy: { id: 'asc' },
        take,
        include,
      }) as Promise<(Prisma.StudyParticipantGetPayload<{ include: Include }> & { id: string })[]>,
  );
