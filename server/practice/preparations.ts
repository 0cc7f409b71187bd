import type { Preparation } from '../../shared/protocol/practice.ts';
import type { Database } from '../db/database.ts';
import { putPreparation } from '../db/practice-writes.ts';
import type { Preparation as Row } from '../generated/sqlite/client.ts';

export const savePreparation = (
  db: Database,
  matchId: string,
  playerId: string,
  sheet: Preparation,
): Promise<void> => db.commit([putPreparation(matchId, playerId, sheet)]);

export const asPreparation = (row: Row): Preparation => ({
  walkAwayCents: Number(row.walkAwayCents),
  targetCents: Number(row.targetCents),
  openingCents: Number(row.openingCents),
  ...(row.guessCents !== null && { guessCents: Number(row.guessCents) }),
});

/** Reads the sheets of these matches at once, and gives a look-up. */
export async function preparationsIn(
  { prisma }: Database,
  matchIds: string[],
): Promise<(matchId: string, playerId: string) => Preparation | undefined> {
  const rows = await prisma.preparation.findMany({ where: { matchId: { in: matchIds } } });
  const sheets = new Map(rows.map((row) => [`${row.matchId} ${row.playerId}`, asPreparation(row)]));
  return (matchId, playerId) => sheets.get(`${matchId} ${playerId}`);
}
