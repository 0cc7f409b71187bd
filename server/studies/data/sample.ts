import { setImmediate as breathe } from 'node:timers/promises';
import type { DataMode } from '../../../shared/protocol/study-data.ts';
import type { Prisma, Study } from '../../generated/sqlite/client.ts';
import type { Studies, Tx, Version } from '../studies.ts';

/** A study's real participants, or its pilot's. Every reading of data starts from one, so the two never mix. */
export interface Sample {
  prisma: Tx;
  study: Study;
  mode: DataMode;
  /** By id, oldest first. */
  versions: Map<string, Version>;
  /** Later arrivals and matches are left out, so that tables read one after another still join. */
  until: Date;
}

export async function sampleOf(studies: Studies, study: Study, mode: DataMode): Promise<Sample> {
  const { prisma } = studies.services.db;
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

/** Reads by rising id, a page at a time, and lets the server do its other work in between. */
export async function* paged<Row extends { id: string }>(
  read: (after: string) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await read(''); rows.length > 0; rows = await read((rows.at(-1) as Row).id)) {
    yield rows;
    await breathe();
  }
}

export const peopleOf = <Include extends Prisma.StudyParticipantInclude>(
  sample: Sample,
  include: Include,
  take = 25,
) =>
  paged(
    (after) =>
      sample.prisma.studyParticipant.findMany({
        where: { ...membersOf(sample), id: { gt: after } },
        orderBy: { id: 'asc' },
        take,
        include,
      }) as Promise<(Prisma.StudyParticipantGetPayload<{ include: Include }> & { id: string })[]>,
  );
