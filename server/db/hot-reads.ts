import type { Database } from './database.ts';

// Hand-written, since Prisma takes many times as long as the database to answer, and a model's every move waits.

/** Whether a seat has spent less than was reserved for it. */
export async function hasReserveLeft(db: Database, matchId: string, seat: string, unit: string) {
  const sql = 'SELECT 1 FROM "Spend" WHERE "matchId" = ? AND "seat" = ? AND "unit" = ? AND "spent" < "held"';
  return (await db.query(sql, matchId, seat, unit)).length > 0;
}
