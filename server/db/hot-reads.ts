import type { Database } from './database.ts';

// Hand-written, since Prisma takes many times as long as the database to answer.
// A paid model's every move waits for one of these, and its matches start one at a time behind the others.

/** Whether a seat has spent less than was reserved for it. */
export async function hasReserveLeft(db: Database, matchId: string, seat: string, unit: string) {
  const sql = 'SELECT 1 FROM "Spend" WHERE "matchId" = ? AND "seat" = ? AND "unit" = ? AND "spent" < "held"';
  return (await db.query(sql, matchId, seat, unit)).length > 0;
}

/** The matches in which a player's allowance is paying for a model. */
export async function paidMatchesOf(db: Database, playerId: string): Promise<string[]> {
  const sql = 'SELECT DISTINCT "matchId" FROM "Spend" WHERE "playerId" = ? AND "open" = TRUE';
  return (await db.query<{ matchId: string }>(sql, playerId)).map(({ matchId }) => matchId);
}

/** What is spent or reserved of a day's allowances: by one player, and by all. */
export async function heldOn(db: Database, day: string, unit: string, playerId: string) {
  const [sums] = await db.query<Record<'own' | 'pool', unknown>>(
    `SELECT SUM("held") FILTER (WHERE "playerId" = ?) AS "own", SUM("held") AS "pool"
     FROM "Spend" WHERE "purse" = '' AND "unit" = ? AND "day" = ?`,
    playerId,
    unit,
    day,
  );
  return { own: Number(sums?.own ?? 0), pool: Number(sums?.pool ?? 0) };
}
