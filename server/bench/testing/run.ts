import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BENCH_SAMPLING } from '../../agents/models/settings.ts';
import { createAgents } from '../../agents/registry.ts';
import { startFakeProvider, type Mock } from '../../agents/testing/fake-provider.ts';
import { Config } from '../../config/schema.ts';
import { scratchFolder } from '../../testing/server.ts';
import { makePlan, type PlanOptions } from '../make-plan.ts';
import { runBench, type RunOptions } from '../run.ts';

export function planned(options: Partial<PlanOptions>, agentConfigs: object[] = [], env = {}) {
  const config = Config.parse({ agents: agentConfigs });
  const agents = createAgents(config, env, { sampling: BENCH_SAMPLING });
  const defaults = {
    tasks: ['1b1p1s/*'],
    baselines: ['none'],
    rules: 'benchmark' as const,
    repeats: 1,
    seed: 0,
  };
  return { agents, plan: makePlan({ ...defaults, ...options }, agents, config) };
}

/** A run in this process, in a folder that goes when the test ends. Each call of `start` is one command. */
export function newRun(options: Partial<PlanOptions>, agentConfigs: object[] = [], env = {}) {
  const folder = join(scratchFolder(), 'run');
  const start = (runOptions: Partial<RunOptions> = {}, changes: Partial<PlanOptions> = {}) => {
    const { plan, agents } = planned({ ...options, ...changes }, agentConfigs, env);
    return runBench(folder, plan, agents, {
      capMicros: Infinity,
      replayVoided: false,
      interrupt: new AbortController().signal,
      log: { warn() {}, error() {} },
      onStart() {},
      onPlayed() {},
      ...runOptions,
    });
  };
  return { folder, start };
}

/** The configuration of an agent "mock" at a fake provider that lasts for one test. */
export async function mockModel(reply: Mock, fields = {}, delayMs = 0) {
  const fake = await startFakeProvider({ reply, delayMs });
  onTestFinished(() => fake.close());
  return {
    fake,
    mock: {
      id: 'mock',
      provider: 'openai',
      model: 'mock-1',
      baseUrl: fake.urls.openai,
      retries: 0,
      ...fields,
    },
  };
}
