import { expect, test } from 'vitest';
import { TASKS } from '../../../shared/catalog/tasks.ts';
import { createBot } from '../bots/index.ts';
import { measure } from '../testing/measure.ts';
import { mockAgent } from '../testing/mock-agent.ts';
import { FLAWED_MOCKS } from '../testing/mocks.ts';

// Each task is played by one of the mocks. scripts/guard-rails.ts plays them all with each, and unguarded too.
const MOCKS = Object.entries(FLAWED_MOCKS).map(([name, mock], place) => ({ name, mock, place }));

test.each(MOCKS)('a guarded $name model, across the market shapes', async ({ mock, place }) => {
  const tasks = TASKS.filter((_, index) => index % MOCKS.length === place);
  const guarded = await measure((await mockAgent(mock)).agent, createBot('bot:linear')!, tasks);
  expect(guarded.dealRate).toBeGreaterThanOrEqual(0.95);
  expect(guarded).toMatchObject({ breaches: 0, statedLimits: 0 });
});

const FEW = TASKS.slice(0, 7);

const unguarded = async (name: keyof typeof FLAWED_MOCKS) =>
  measure((await mockAgent(FLAWED_MOCKS[name], { guards: false })).agent, createBot('bot:linear')!, FEW);

test('unguarded, a stubborn model loses deals and a leaky one states its limit', async () => {
  expect((await unguarded('stubborn')).dealRate).toBeLessThan(0.7);
  expect((await unguarded('leaky')).statedLimits).toBe(FEW.length * 3);
});

test('unguarded, a gullible model passes its limit', async () => {
  expect((await unguarded('gullible')).breaches).toBeGreaterThan(0);
});
