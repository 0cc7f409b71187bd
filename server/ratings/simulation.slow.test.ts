import { expect, test } from 'vitest';
import calibration from '../../shared/ratings/calibration.json' with { type: 'json' };
import { calibrate } from './testing/calibrate.ts';
import { simulate } from './testing/simulation.ts';

test('after 20 matches ratings order players as their true skill does, and intervals cover it', async () => {
  const worlds = [];
  for (const world of [0, 1, 2]) worlds.push((await simulate(world)).at(-1));
  for (const { matches, rating, meanScore } of worlds) {
    expect(matches).toBe(20);
    expect(rating).toBeGreaterThanOrEqual(0.8);
    expect(rating).toBeGreaterThan(meanScore);
  }
  expect(worlds.reduce((sum, { coverage }) => sum + coverage, 0) / worlds.length).toBeGreaterThanOrEqual(0.9);
});

test('the stored round robin is what the bots play today', async () => {
  expect(await calibrate(), 'Run scripts/rating-calibration.ts').toEqual(calibration);
});
