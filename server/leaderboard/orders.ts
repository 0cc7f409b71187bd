import type { Database } from '../db/database.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { playedBits, type Board } from './boards.ts';

// Each order reads one index and no table, so the last page costs little more than the first.

export interface Order {
  page(offset: number, length: number): Promise<string[]>;
  /** Null for an entrant with no rank in this order. */
  rankOf(entrantId: string): Promise<number | null>;
}

const { sql, raw } = Prisma;

const VISIBLE = sql`"entrantId" NOT IN (SELECT "id" FROM "Player" WHERE "hidden" = TRUE)`;

async function idsIn({ prisma }: Database, ordered: Prisma.Sql, offset: number, length: number) {
  const rows = await prisma.$queryRaw<{ entrantId: string }[]>`
    SELECT "entrantId" FROM ${ordered} LIMIT ${length} OFFSET ${offset}`;
  return rows.map(({ entrantId }) => entrantId);
}

async function placeAfter({ prisma }: Database, ahead: Prisma.Sql) {
  const [row] = await prisma.$queryRaw<{ count: bigint }[]>`SELECT COUNT(*) AS "count" FROM ${ahead}`;
  return Number(row?.count) + 1;
}

/** Established ratings, and then provisional ones. */
export function byRating(db: Database, { board, period, scenario, role }: Board): Order {
  const listed = sql`"Entry" WHERE "period" = ${period} AND "board" = ${board}
    AND "played" & ${playedBits(scenario, role)} <> 0 AND ${VISIBLE}`;
  return {
    page: (offset, length) =>
      idsIn(
        db,
        sql`${listed} ORDER BY "provisional", "rating" DESC, "meanScore" DESC, "entrantId"`,
        offset,
        length,
      ),
    async rankOf(entrantId) {
      const own = await db.prisma.entry.findUnique({ where: { entrantId_period: { entrantId, period } } });
      if (!own || own.provisional) return null;
      return placeAfter(
        db,
        sql`${listed} AND "provisional" = FALSE AND "rating" >= ${own.rating} AND ("rating" > ${own.rating}
          OR "meanScore" > ${own.meanScore} OR ("meanScore" = ${own.meanScore} AND "entrantId" < ${entrantId}))`,
      );
    },
  };
}

export function byMean(db: Database, within: Board, column: 'meanScore' | 'meanGlobal'): Order {
  const { board, period, scenario, role } = within;
  const mean = raw(`"${column}"`);
  const listed = sql`"Standing" WHERE "board" = ${board} AND "period" = ${period} AND "scenario" = ${scenario}
    AND "role" = ${role} AND ${VISIBLE}`;
  return {
    page: (offset, length) => idsIn(db, sql`${listed} ORDER BY ${mean} DESC, "entrantId"`, offset, length),
    async rankOf(entrantId) {
      const own = await db.prisma.standing.findUnique({
        where: { entrantId_period_scenario_role: { entrantId, period, scenario, role } },
      });
      if (!own) return null;
      return placeAfter(
        db,
        sql`${listed} AND ${mean} >= ${own[column]} AND (${mean} > ${own[column]} OR "entrantId" < ${entrantId})`,
      );
    },
  };
}
