import { z } from 'zod';

export const Estimate = z
  .object({ mean: z.number(), low: z.number(), high: z.number(), tasks: z.int() })
  .describe('A mean with its 95% interval, and the number of tasks behind them.');
export type Estimate = z.infer<typeof Estimate>;

const Contestant = z.object({ id: z.string(), name: z.string(), kind: z.enum(['bot', 'model']) });

/** One pairing of a `bench` run that the operator has published. */
export const BenchmarkRow = z.object({
  runId: z.string(),
  buyer: Contestant,
  seller: Contestant,
  tasks: z.int().describe('The tasks that have a scored match.'),
  repeats: z.int(),
  matches: z.int(),
  voided: z.int(),
  partial: z.boolean().describe('True unless all of the benchmark’s tasks were scored.'),
  openThreads: z.boolean(),
  scores: z.object({ global: Estimate, buyer: Estimate, seller: Estimate }),
  dealRate: z.number(),
  timeoutRate: z.number(),
  overflowRate: z.number(),
  meanRounds: z.number(),
  publishedAt: z.string(),
});
export type BenchmarkRow = z.infer<typeof BenchmarkRow>;

/** A row of the paper's main table: one model in self-play on every task. It was not played here. */
export const ReferenceRow = z.object({
  name: z.string(),
  scores: z.object({ global: z.number(), buyer: z.number(), seller: z.number() }),
  dealRate: z.number(),
  timeoutRate: z.number(),
  overflowRate: z.number(),
  meanRounds: z.number(),
});
export type ReferenceRow = z.infer<typeof ReferenceRow>;

export const BenchmarkBoard = z.object({
  rows: z.array(BenchmarkRow).describe('Complete task sets first, each by GlobalScore.'),
  reference: z.object({ source: z.string(), tasks: z.int(), rows: z.array(ReferenceRow) }),
});
export type BenchmarkBoard = z.infer<typeof BenchmarkBoard>;
