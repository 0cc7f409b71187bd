import type { BenchmarkBoard } from '../../shared/protocol/benchmark.ts';

type Row = [
  name: string,
  global: number,
  seller: number,
  buyer: number,
  deal: number,
  timeout: number,
  overflow: number,
  rounds: number,
];

const MAIN_TABLE: Row[] = [
  ['Claude Opus 4.5', 86.9, 76.1, 63.5, 1, 0, 0, 3.7],
  ['Gemini 3 Flash', 82.2, 73.3, 61.1, 1, 0, 0.027, 4.8],
  ['GPT-5.2', 81.7, 81.1, 58.5, 1, 0, 0, 3.8],
  ['Qwen3-14B', 63.9, 58.9, 47.6, 0.793, 0.207, 0.018, 7.8],
  ['Llama-3.1-8B', 32.5, 26.3, 25.2, 0.514, 0.486, 0.108, 15],
];

/** The paper's main table: each model against itself, once on every task. */
export const PAPER: BenchmarkBoard['reference'] = {
  source: 'AgenticPay, arXiv:2602.06008',
  tasks: 111,
  rows: MAIN_TABLE.map(([name, global, seller, buyer, dealRate, timeoutRate, overflowRate, meanRounds]) => ({
    name,
    scores: { global, buyer, seller },
    dealRate,
    timeoutRate,
    overflowRate,
    meanRounds,
  })),
};
