import { expect, test } from 'vitest';
import { fillSlots } from './slots.ts';

test('no tile moves when another ends, and a new match takes the free place', () => {
  const stays = (id: string) => id !== 'a';
  expect(fillSlots(['a', 'b'], ['b'], stays, 3)).toEqual([null, 'b']);
  expect(fillSlots(['a', 'b'], ['b', 'c', 'd', 'e'], stays, 3)).toEqual(['c', 'b', 'd']);
  expect(fillSlots(['b', 'a'], ['b'], stays, 3)).toEqual(['b']);
});
