import { expect, test } from 'vitest';
import { applyUpdate } from './apply-update.ts';

const view = {
  revision: 3,
  status: 'paused',
  fault: 'Down.',
  deadline: 1,
  seats: ['seat'],
  messages: ['old'],
};
const apply = (update: object) =>
  applyUpdate(view as never, { messages: ['new'], outcome: null, ...update } as never);

test('the next update adds its messages, and clears what it leaves out', () => {
  expect(apply({ revision: 4, status: 'playing' })).toEqual({
    revision: 4,
    status: 'playing',
    seats: ['seat'],
    messages: ['old', 'new'],
    outcome: null,
  });
});

test('a repeat changes nothing', () => {
  expect(apply({ revision: 3 })).toBe(view);
});

test.each([{ revision: 5 }, { revision: 4, outcome: {} }])('%j calls for the whole view', (update) => {
  expect(apply(update)).toBeNull();
});
