import { expect, onTestFinished, test, vi } from 'vitest';
import { mapInSteps } from '../shared/tournaments/steps.ts';
import { inSlices, roomForTurn } from './giving-way.ts';

/** Counts the passes of the event loop. */
function passes(): () => number {
  let count = 0;
  const tick = () => {
    count++;
    next = setImmediate(tick);
  };
  let next = setImmediate(tick);
  onTestFinished(() => clearImmediate(next));
  return () => count;
}

test('work is put aside whenever its slice is used up', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const pass = passes();
  const halfASlice = () => {
    now += 0.5;
    return pass();
  };
  expect(await inSlices(mapInSteps(Array(6).fill(0), halfASlice))).toEqual([0, 0, 1, 1, 2, 2]);
});

test('turns that are due together begin two to a pass', async () => {
  const pass = passes();
  const began = await Promise.all(Array.from({ length: 6 }, () => roomForTurn().then(pass)));
  expect(began).toEqual([1, 1, 2, 2, 3, 3]);
});
