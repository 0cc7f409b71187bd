import { expect, onTestFinished, test, vi } from 'vitest';
import { mapInSteps } from '../shared/tournaments/steps.ts';
import { giveWay, inSlices, roomForTurn } from './giving-way.ts';
import { allRead } from './loop-turn.ts';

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

test.each([
  ['goes on at once when the event loop has room', [0.5], 1],
  ['waits while the event loop is busy', [0.9, 0.9, 0.5], 3],
  ['goes on in the end though the event loop stays busy', Array(100).fill(1), 20],
])('long work %s', async (_name, utilizations, looks) => {
  const use = vi.spyOn(performance, 'eventLoopUtilization');
  for (const utilization of utilizations) use.mockReturnValueOnce({ active: 1, idle: 1, utilization });
  // Each look at the event loop is a millisecond later.
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => use.mock.calls.length);
  onTestFinished(() => [use, clock].forEach((spy) => spy.mockRestore()));
  await allRead();
  await giveWay();
  expect(use).toHaveBeenCalledTimes(looks);

  clock.mockImplementation(() => 1000);
  await giveWay();
  expect(use, 'once nobody is asking for anything').toHaveBeenCalledTimes(looks);
});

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
