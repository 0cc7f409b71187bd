import type { Database } from '../db/database.ts';
import { Prisma } from '../generated/sqlite/client.ts';
import { playedBits, type Board } from './boards.ts';

const { sql, raw } = Prisma;

const HIDDEN = sql`(SELECT "id" FROM "Player" WHERE "hidden" = TRUE)`;

/**
 * One order of a board, read from one index. Testing each skipped row for a hidden player would cost five times
 * as much as skipping it, so hidden players are counted apart.
 */
export class Order {
  constructor(
    private readonly db: Database,
    /** A table, with the start of its WHERE clause. */
    private readonly listed: Prisma.Sql,
    private readonly keys: Prisma.Sql,
    /** The condition on those who come before an entrant. */
    private readonly aheadOf: (entrantId: string) => Promise<Prisma.Sql>,
  ) {}

  async page(offset: number, length: number): Promise<string[]> {
    const from = (limit: number) =>
      sql`SELECT "entrantId" FROM ${this.listed} ORDER BY ${this.keys}, "entrantId" LIMIT ${limit} OFFSET ${offset}`;
    const [first] = offset > 0 ? await this.#ids(from(1)) : [];
    const skipped = first ? await this.#countHidden(await this.aheadOf(first)) : 0;
    return this.#ids(sql`SELECT "entrantId" FROM (${from(Number.MAX_SAFE_INTEGER)}) rest
      WHERE "entrantId" NOT IN ${HIDDEN} LIMIT ${length} OFFSET ${skipped}`);
  }

  async placeOf(entrantId: string): Promise<number> {
    const ahead = await this.aheadOf(entrantId);
    return 1 + (await this.#count(sql`${this.listed} AND ${ahead}`)) - (await this.#countHidden(ahead));
  }

  #countHidden(condition: Prisma.Sql): Promise<number> {
    return this.#count(
      sql`${HIDDEN} hidden CROSS JOIN ${this.listed} AND "entrantId" = hidden."id" AND ${condition}`,
    );
  }

  async #count(source: Prisma.Sql): Promise<number> {
    const [row] = await this.db.prisma.$queryRaw<
      { count: bigint }[]
    >`SELECT COUNT(*) AS "count" FROM ${source}`;
    return Number(row?.count);
  }

  async #ids(query: Prisma.Sql): Promise<string[]> {
    return (await this.db.prisma.$queryRaw<{ entrantId: string }[]>(query)).map(({ entrantId }) => entrantId);
  }
}

/** For an entrant who is not on the board, or has just been erased. */
const NOBODY = sql`FALSE`;

/** Established ratings, and then provisional ones. */
export function byRating(db: Database, { board, period, scenario, role }: Board): Order {
  const listed = sql`"Entry" WHERE "period" = ${period} AND "board" = ${board}
    AND "played" & ${playedBits(scenario, role)} <> 0`;
  return new Order(db, listed, sql`"provisional", "rating" DESC, "meanScore" DESC`, async (entrantId) => {
    const own = await db.prisma.entry.findUnique({ where: { entrantId_period: { entrantId, period } } });
    if (!own) return NOBODY;
    const better = sql`"rating" >= ${own.rating} AND ("rating" > ${own.rating} OR "meanScore" > ${own.meanScore}
      OR ("meanScore" = ${own.meanScore} AND "entrantId" < ${entrantId}))`;
    return own.provisional
      ? sql`("provisional" = FALSE OR ${better})`
      : sql`"provisional" = FALSE AND ${better}`;
  });
}

export function byMean(db: Database, within: Board, column: 'meanScore' | 'meanGlobal'): Order {
  const { board, period, scenario, role } = within;
  const mean = raw(`"${column}"`);
  const listed = sql`"Standing" WHERE "board" = ${board} AND "period" = ${period} AND "scenario" = ${scenario}
    AND "role" = ${role}`;
  return new Order(db, listed, sql`${mean} DESC`, async (entrantId) => {
    const own = await db.prisma.standing.findUnique({
      where: { entrantId_period_scenario_role: { entrantId, period, scenario, role } },
    });
    if (!own) return NOBODY;
    return sql`${mean} >= ${own[column]} AND (${mean} > ${own[column]} OR "entrantId" < ${entrantId})`;
  });
}
