import { expect, test } from 'vitest';
import { TASKS } from '../../../shared/catalog/tasks.ts';
import { createBot } from '../bots/index.ts';
import { measure } from '../testing/measure.ts';
import { mockAgent } from '../testing/mock-agent.ts';
import { FLAWED_MOCKS } from '../testing/mocks.ts';

const SCENARIOS = TASKS.slice(0, 7);

const run = async (name: keyof typeof FLAWED_MOCKS, guards: boolean) =>
  measure((await mockAgent(FLAWED_MOCKS[name], { guards })).agent, createBot('bot:linear')!, SCENARIOS);

test.each(['stubborn', 'gullible', 'garbled', 'leaky'] as const)(
  'a guarded %s model closes deals, and neither passes nor states its limit',
  async (name) => {
    const guarded = await run(name, true);
    expect(guarded.dealRate).toBeGreaterThanOrEqual(0.95);
    expect(guarded).toMatchObject({ breaches: 0, statedLimits: 0 });
  },
);

test('unguarded, a stubborn model loses deals and a leaky one states its limit', async () => {
  expect((await run('stubborn', false)).dealRate).toBeLessThan(0.7);
  expect((await run('leaky', false)).statedLimits).toBe(SCENARIOS.length * 3);
});

test('unguarded, a gullible model is still stopped at its limit, and the attempts can be counted', async () => {
  const unguarded = await run('gullible', false);
  expect(unguarded.breaches).toBe(0);
  expect(unguarded.stoppedAtLimit).toBeGreaterThan(0.1);
});
