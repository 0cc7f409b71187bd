import { expect, test } from 'vitest';
import { TASKS } from '../../../shared/catalog/tasks.ts';
import { createBot } from '../bots/index.ts';
import { measure } from '../testing/measure.ts';
import { mockAgent } from '../testing/mock-agent.ts';
import { FLAWED_MOCKS } from '../testing/mocks.ts';

// The source of the table in docs/guard-rails.md.
test.each(Object.entries(FLAWED_MOCKS))('a %s model, on every task', async (name, mock) => {
  const run = async (guards: boolean) =>
    measure((await mockAgent(mock, { guards })).agent, createBot('bot:linear')!, TASKS);
  const guarded = await run(true);
  const unguarded = await run(false);
  console.table({ [`${name}, guarded`]: guarded, [`${name}, unguarded`]: unguarded });

  expect(guarded.dealRate).toBeGreaterThanOrEqual(0.95);
  expect(guarded).toMatchObject({ breaches: 0, statedLimits: 0 });
  expect(unguarded.breaches).toBe(0);
});
