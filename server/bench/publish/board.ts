import { BenchmarkBoard, type BenchmarkRow } from '../../../shared/protocol/benchmark.ts';
import type { Database } from '../../db/database.ts';
import type { Api } from '../../web/api.ts';
import { PAPER } from '../paper.ts';

async function storedRows({ prisma }: Database, runId?: string): Promise<BenchmarkRow[]> {
  const stored = await prisma.benchmarkResult.findMany({
    where: { runId },
    orderBy: [{ runId: 'asc' }, { position: 'asc' }],
  });
  return stored.map(({ row }) => JSON.parse(row) as BenchmarkRow);
}

export const publishedRuns = async (db: Database): Promise<string[]> => [
  ...new Set((await storedRows(db)).map(({ runId }) => runId)),
];

/** Makes these the run's only rows. */
export async function setRows(
  db: Database,
  runId: string,
  rows: BenchmarkRow[],
): Promise<'added' | 'replaced' | 'unchanged'> {
  const results = (all: BenchmarkRow[]) => JSON.stringify(all.map((row) => ({ ...row, publishedAt: '' })));
  const earlier = await storedRows(db, runId);
  if (results(earlier) === results(rows)) return 'unchanged';
  const { benchmarkResult } = db.prisma;
  await db.prisma.$transaction([
    benchmarkResult.deleteMany({ where: { runId } }),
    benchmarkResult.createMany({
      data: rows.map((row, position) => ({ runId, position, row: JSON.stringify(row) })),
    }),
  ]);
  return earlier.length > 0 ? 'replaced' : 'added';
}

/** Another process publishes, so the rows are read at each request. */
export function benchmarkRoutes(api: Api, db: Database): void {
  const described = {
    summary: "Published benchmark runs, and the paper's own figures",
    output: BenchmarkBoard,
  };
  api.open('get', '/leaderboard/benchmark', described, async (): Promise<BenchmarkBoard> => {
    const rows = await storedRows(db);
    rows.sort((a, b) => Number(a.partial) - Number(b.partial) || b.scores.global.mean - a.scores.global.mean);
    return { rows, reference: PAPER };
  });
}
