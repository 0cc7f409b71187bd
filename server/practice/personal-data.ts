import type { Services } from '../services.ts';
import { asPreparation } from './preparations.ts';

const PAGE = 500;

/** A player's rows of one table, a page at a time. */
async function* paged<Row extends { matchId: string }>(
  playerId: string,
  find: (query: {
    where: { playerId: string; matchId: { gt: string } };
    orderBy: { matchId: 'asc' };
    take: number;
  }) => Promise<Row[]>,
  shown: (row: Row) => object,
) {
  for (let gt: string | undefined = ''; gt !== undefined;) {
    const rows: Row[] = await find({
      where: { playerId, matchId: { gt } },
      orderBy: { matchId: 'asc' },
      take: PAGE,
    });
    yield* rows.map((row) => ({ matchId: row.matchId, ...shown(row) }));
    gt = rows[PAGE - 1]?.matchId;
  }
}

export function personalData({ db: { prisma }, players }: Services): void {
  const { preparation, drillTry, wordingNote } = prisma;
  players.onExport('preparations', (id) => paged(id, (query) => preparation.findMany(query), asPreparation));
  players.onExport('drillTries', (id) =>
    paged(
      id,
      (query) => drillTry.findMany(query),
      ({ drill, result }) => ({ drill, result }),
    ),
  );
  players.onExport('wordingComments', (id) =>
    paged(
      id,
      (query) => wordingNote.findMany(query),
      ({ model, comments }) => ({ model, comments: JSON.parse(comments ?? 'null') }),
    ),
  );
  players.onErase((playerId) => {
    const where = { playerId };
    return prisma.$transaction([
      preparation.deleteMany({ where }),
      drillTry.deleteMany({ where }),
      wordingNote.deleteMany({ where }),
    ]);
  });
}
