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

const HIDDEN = sql`(SELECT "id" FROM "Player" WHERE "hidden" = TRUE)`;

// `listed` and `ahead` are each a table with the start of its WHERE clause.

async function idsIn(
  { prisma }: Database,
  listed: Prisma.Sql,
  order: Prisma.Sql,
  offset: number,
  length: number,
) {
  const rows = await prisma.$queryRaw<{ entrantId: string }[]>`
    SELECT "entrantId" FROM ${listed} AND "entrantId" NOT IN ${HIDDEN}
    ORDER BY ${order}, "entrantId" LIMIT ${length} OFFSET ${offset}`;
  return rows.map(({ entrantId }) => entrantId);
}

/** Looking the few hidden players up is five times quicker than testing every row. */
async function placeAfter({ prisma }: Database, ahead: Prisma.Sql) {
  const [row] = await prisma.$queryRaw<{ count: bigint }[]>`
    SELECT (SELECT COUNT(*) FROM ${ahead})
      - (SELECT COUNT(*) FROM ${HIDDEN} hidden CROSS JOIN ${ahead} AND "entrantId" = hidden."id") AS "count"`;
  return Number(row?.count) + 1;
}

/** Established ratings, and then provisional ones. */
export function byRating(db: Database, { board, period, scenario, role }: Board): Order {
  const listed = sql`"Entry" WHERE "period" = ${period} AND "board" = ${board}
    AND "played" & ${playedBits(scenario, role)} <> 0`;
  return {
    page: (offset, length) =>
      idsIn(db, listed, sql`"provisional", "rating" DESC, "meanScore" DESC`, offset, length),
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
    AND "role" = ${role}`;
  return {
    page: (offset, length) => idsIn(db, listed, sql`${mean} DESC`, offset, length),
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
