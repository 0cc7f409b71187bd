import type { DailyResult, DailyResults } from '../../shared/protocol/daily.ts';
import type { Database } from '../db/database.ts';
import type { DailyEntry } from '../generated/sqlite/client.ts';

const TOP = 20;

const isLevel = (a: DailyEntry, b: DailyEntry) => a.surplusCents === b.surplusCents && a.rounds === b.rounds;

/** A released day's places: by surplus, and then by fewer rounds. Level results share a place. */
export async function resultsOf(
  { prisma }: Database,
  day: string,
  own: DailyEntry | null,
): Promise<DailyResults> {
  // A deleted player's entries are unplaced already.
  const hidden = await prisma.player.findMany({
    where: { hidden: true, deleted: false },
    select: { id: true },
  });
  const theirs = await prisma.dailyEntry.findMany({
    where: { day, playerId: { in: hidden.map(({ id }) => id) } },
  });
  const offBoard = theirs.map(({ playerId }) => playerId);
  const where = { day, placed: true, playerId: { notIn: offBoard } };
  const best = await prisma.dailyEntry.findMany({
    where,
    orderBy: [{ surplusCents: 'desc' }, { rounds: 'asc' }],
    take: TOP,
  });
  const ids = [...best, ...(own ? [own] : [])].map(({ playerId }) => playerId);
  const players = await prisma.player.findMany({
    where: { id: { in: ids } },
    select: { id: true, name: true },
  });

  const resultOf = (
    { playerId, placed, matchId, surplusCents, rounds }: DailyEntry,
    place: number,
  ): DailyResult => ({
    place,
    placed: placed && !offBoard.includes(playerId),
    name: players.find(({ id }) => id === playerId)?.name ?? '',
    matchId,
    surplusCents: surplusCents ?? 0,
    rounds: rounds ?? 0,
  });
  const aheadOf = ({ surplusCents, rounds }: DailyEntry) =>
    prisma.dailyEntry.count({
      where: {
        ...where,
        OR: [{ surplusCents: { gt: surplusCents ?? 0 } }, { surplusCents, rounds: { lt: rounds ?? 0 } }],
      },
    });
  return {
    placed: await prisma.dailyEntry.count({ where }),
    top: best.map((entry) => resultOf(entry, best.findIndex((other) => isLevel(other, entry)) + 1)),
    you: own && resultOf(own, (await aheadOf(own)) + 1),
  };
}
