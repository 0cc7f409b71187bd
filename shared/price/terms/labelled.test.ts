import { expect, test } from 'vitest';
import { gradedMessages } from './testing/score.ts';

test('no labelled message is misread, and only one term goes unnoticed', () => {
  const graded = (wanted: string) =>
    gradedMessages().flatMap(({ text, grade }) => (grade === wanted ? text : []));
  expect(graded('wrong')).toEqual([]);
  expect(graded('unchanged')).toEqual(["700, though we'd need to be able to call it off"]);
  expect(graded('no-offer').length).toBeLessThanOrEqual(3);
  expect(graded('right').length).toBeGreaterThanOrEqual(385);
});
