import { expect, test } from 'vitest';
import { gradedMessages } from './testing/score.ts';

test('no labelled message is misread, and only one term goes unnoticed', () => {
  const graded = (wanted: string) =>
    gradedMessages().flatMap(({ text, grade }) => (grade === wanted ? text : []));
  expect(graded('wrong')).toEqual([]);
  expect(graded('unchanged')).toEqual(['15900 with the winter wheels and you sort out the title']);
  expect(graded('right').length).toBeGreaterThanOrEqual(145);
});
