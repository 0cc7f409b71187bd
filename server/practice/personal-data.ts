import { paged } from '../db/pages.ts';
import type { Services } from '../services.ts';
import { asPreparation } from './preparations.ts';

const PAGE = 500;

/** A player's rows of one table, a page at a time. */
async function* rowsOf<Row extends { matchId: string }>(
  playerId: string,
  find: (query: {
    where: { playerId: string; matchId: { gt: string } };
    orderBy: { matchId: 'asc' };
    take: number;
  }) => Promise<Row[]>,
  shown: (row: Row) => object,
) {
  const pages = paged('matchId', '', (gt) =>
    find({ where: { playerId, matchId: { gt } }, orderBy: { matchId: 'asc' }, take: PAGE }),
  );
  for await (const rows of pages) yield* rows.map((row) => ({ matchId: row.matchId, ...shown(row) }));
}

export function personalData({ db: { prisma }, players }: Services): void {
  const { preparation, drillTry, wordingNote } = prisma;
  players.onExport('preparations', (id) => rowsOf(id, (query) => preparation.findMany(query), asPreparation));
  players.onExport('drillTries', (id) =>
    rowsOf(
      id,
      (query) => drillTry.findMany(query),
      ({ drill, result }) => ({ drill, result }),
    ),
  );
  players.onExport('wordingComments', (id) =>
    rowsOf(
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
