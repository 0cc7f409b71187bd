import { expect, test } from 'vitest';
import { runSlots, setupOf } from './plan.ts';
import { planned } from './testing/run.ts';

const selfPlay = ['bot:linear'];

test.each([
  [['all'], 111],
  [['basic'], 31],
  [['realistic'], 80],
  [['*/used-car'], 8],
  [['*car'], 8],
  [['1b1p1s/*', '*/used-car'], 20],
  [['{1b1p1s,mb1p1s}/used-car'], 2],
  [['!basic'], 80],
  [['realistic', '!1b1p1s/*'], 70],
])('--tasks %j names %i tasks', (tasks, count) => {
  expect(planned({ selfPlay, tasks }).plan.tasks).toHaveLength(count);
});

test.each([
  [{ buyer: ['bot:linear', 'bot:boulware'], seller: ['bot:linear'] }, 2],
  [{ selfPlay: ['bot:linear', 'bot:boulware'] }, 2],
  [{ selfPlay, crossPlay: ['bot:linear', 'bot:boulware', 'bot:conceder'] }, 9],
  [{ selfPlay, personas: true }, 9],
  [{ buyer: ['bot:linear+busy-professional'], seller: selfPlay, personas: true }, 3],
])('%j makes %i pairings', (options, count) => {
  expect(planned(options).plan.pairings).toHaveLength(count);
});

test.each([
  [{ selfPlay: ['bot:lineer'] }, /no agent "bot:lineer". Did you mean bot:linear/],
  [{ selfPlay: ['gpt-6-luna'] }, /OPENAI_API_KEY/],
  [{ selfPlay: ['bot:linear+friendly'] }, /is for a seller/],
  [{ selfPlay, tasks: ['1b1p1s/used-cra'] }, /Did you mean 1b1p1s\/used-car/],
  [{ selfPlay, tasks: ['used-car'] }, /Did you mean \*\/used-car/],
  [{ selfPlay, tasks: ['basic', '!basic'] }, /leaves no task/],
  [{ selfPlay, baselines: ['linear'] }, /Did you mean bot:linear/],
  [{ buyer: selfPlay }, /--buyer and --seller go together/],
  [{}, /Say who plays/],
])('%j is refused', (options, message) => {
  expect(() => planned(options)).toThrow(message);
});

test('every pairing meets the same drawn limits, which change with the repeat and the seed', () => {
  const limitsFor = (seed: number) => {
    const { plan } = planned({
      crossPlay: ['bot:linear', 'bot:boulware'],
      rules: 'standard',
      tasks: ['mb1pms/used-car'],
      repeats: 2,
      seed,
    });
    return runSlots(plan).map((slot) =>
      setupOf(plan, slot, slot.id)
        .seats.map(({ limitCents }) => limitCents)
        .join(),
    );
  };
  const limits = limitsFor(0);
  expect(limits).toEqual([...Array(4).fill(limits[0]), ...Array(4).fill(limits[4])]);
  expect(new Set([...limits, ...limitsFor(1)]).size).toBe(4);
});
