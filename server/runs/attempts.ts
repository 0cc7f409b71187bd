import type { Database } from '../db/database.ts';
import { paged } from '../db/pages.ts';

/** One try at a fixture. A voided match stays on record, so playing it again makes another. */
export interface Attempt {
  /** From 1. */
  number: number;
  status: 'open' | 'played' | 'void';
}

const PAGE = 1000;

/** Sorts by fixture, and then by attempt. */
export const matchIdOf = (fixtureId: string, attempt: number): string =>
  `${fixtureId}.${String(attempt).padStart(3, '0')}`;

export const fixtureIdOf = (matchId: string): string => matchId.slice(0, matchId.lastIndexOf('.'));

/** The latest attempt at each of a run's fixtures that has any. */
export async function lastAttempts({ prisma }: Database, prefix: string): Promise<Map<string, Attempt>> {
  const attempts = new Map<string, Attempt>();
  const pages = paged('id', prefix, (gt) =>
    prisma.match.findMany({
      where: { id: { gt, lt: `${prefix}\uffff` } },
      orderBy: { id: 'asc' },
      select: { id: true, outcome: true },
      take: PAGE,
    }),
  );
  for await (const rows of pages) {
    for (const { id, outcome } of rows) {
      const fixtureId = fixtureIdOf(id);
      const status = !outcome ? 'open' : JSON.parse(outcome).status === 'void' ? 'void' : 'played';
      attempts.set(fixtureId, { number: Number(id.slice(fixtureId.length + 1)), status });
    }
  }
  return attempts;
}
