import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { BENCH_SAMPLING } from '../agents/models/settings.ts';
import { createAgents, type Agents } from '../agents/registry.ts';
import { expectedUse } from '../bench/estimate.ts';
import { runIn } from '../bench/folder.ts';
import { makePlan, type PlanOptions } from '../bench/make-plan.ts';
import type { Plan } from '../bench/plan.ts';
import { modelsOf, runBench } from '../bench/run.ts';
import {
  describeEstimate,
  describeHalt,
  describePlan,
  describeResults,
  showProgress,
} from '../bench/terminal.ts';
import { REPORT_FILE } from '../bench/write-results.ts';
import { loadConfig } from '../config/load.ts';
import { UserError } from '../user-error.ts';
import { faultLog } from './fault-log.ts';

interface BenchOptions extends PlanOptions {
  out?: string;
  config?: string;
  scenario?: string;
  temperature?: number;
  maxTokens?: number;
  maxCost?: number;
  dryRun?: boolean;
  replayVoided?: boolean;
}

const EXIT_CODES = { fault: 1, budget: 2, interrupted: 130 };

const V8_FLAGS = [
  // Optimising Prisma's WebAssembly, and code that is only warm, takes more CPU than all of a short run.
  '--liftoff-only',
  '--interrupt-budget=2000000',
  // Left alone, the heap grows to four times what is live before it is collected.
  '--heap-growing-percent=50',
];

async function tasksIn(file: string | undefined) {
  if (file === undefined) return undefined;
  const { loadScenarios } = await import('../scenarios/read-scenarios.ts');
  return loadScenarios(file).map(({ task }) => task);
}

function costNotices(plan: Plan, agents: Agents, maxCost: number): string[] {
  const models = modelsOf(plan, agents);
  if (maxCost === Infinity)
    return models.some(({ billing }) => billing) ? [describeEstimate(expectedUse(plan, agents))] : [];
  return models
    .filter(({ billing }) => !billing)
    .map(
      ({ id }) =>
        `warning: ${id} has no price, so --max-cost takes it to be free. If it is not, give it one in the configuration.`,
    );
}

export async function bench(options: BenchOptions): Promise<void> {
  const { out, seed, temperature = BENCH_SAMPLING.temperature, maxTokens, maxCost = Infinity } = options;
  const config = loadConfig(options.config);
  const tokens = maxTokens && { maxTokens, maxTokensIfThinking: maxTokens };
  const agents = createAgents(config, process.env, {
    sampling: { ...BENCH_SAMPLING, seed, temperature, ...tokens },
  });
  const plan = makePlan({ ...options, ownTasks: await tasksIn(options.scenario) }, agents, config);
  if (options.dryRun) {
    const resumes =
      out && runIn(out, plan) ? `\n${out} holds this run, and what it has played is not paid for again.` : '';
    return console.log(`${describePlan(plan)}\n${describeEstimate(expectedUse(plan, agents))}${resumes}`);
  }
  if (!out) throw new UserError('Name a folder for the results with --out.');

  setFlagsFromString(V8_FLAGS.join(' '));
  const interrupt = interruption();
  let stopProgress = () => {};
  const { summary, halt } = await runBench(out, plan, agents, {
    capMicros: maxCost * 1e6,
    replayVoided: options.replayVoided ?? false,
    interrupt,
    log: faultLog(),
    onStart(progress) {
      console.error(`${progress().over > 0 ? 'Resuming' : 'Playing'} ${describePlan(plan)}`);
      for (const notice of costNotices(plan, agents, maxCost)) console.error(notice);
      stopProgress = showProgress(progress);
    },
    onPlayed: () => stopProgress(),
  }).catch((error: unknown) => {
    if (error === interrupt.reason) process.exit(EXIT_CODES.interrupted);
    throw error;
  });
  console.log(`${describeResults(summary)}\nReport: ${join(out, REPORT_FILE)}`);
  if (!halt) return;
  console.error(describeHalt(halt, summary));
  process.exitCode = EXIT_CODES[halt.cause];
}

/** A terminal and npm may both pass on one Ctrl-C. */
const SAME_KEYPRESS_MS = 500;

/** The first signal lets the calls in flight land. A second does not wait. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  let first = 0;
  const onSignal = () => {
    if (first && Date.now() - first > SAME_KEYPRESS_MS) process.exit(EXIT_CODES.interrupted);
    if (first) return;
    first = Date.now();
    console.error('\nStopping once the replies under way are saved. Press Ctrl-C again to drop them.');
    controller.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, onSignal);
  return controller.signal;
}
