import { expect, test } from 'vitest';
import { BLANK, nameAfterLabel } from './draft.ts';

test('a term and its options take their ids from their labels, wherever those are used', () => {
  const draft = structuredClone(BLANK);
  const options = [
    { id: 'a', label: 'Später' },
    { id: 'ab', label: 'فورا' },
  ];
  draft.terms = [{ id: 't', label: 'Pay day', options, opening: 'a' }];
  draft.buyers[0] = { limit: 1, worth: { t: { a: 1, ab: 2 } }, brief: { aim: '{worth.t.a} {worth.t.ab}' } };
  for (const option of [undefined, 0, 1]) nameAfterLabel(draft, 0, option);
  expect(draft.terms).toMatchObject([{ id: 'pay-day', opening: 'spater' }]);
  expect(draft.buyers[0]).toEqual({
    limit: 1,
    worth: { 'pay-day': { spater: 1, ab: 2 } },
    brief: { aim: '{worth.pay-day.spater} {worth.pay-day.ab}' },
  });
});
