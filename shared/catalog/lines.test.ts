import { expect, test } from 'vitest';
import { linesThatHold, subjectOf } from './lines.ts';

const worn = subjectOf(
  [
    { Condition: 'Good', Issues: 'Scratches' },
    { Condition: 'New', Year: '2023' },
  ],
  'A box',
);
const mint = subjectOf([{ Condition: 'Mint', Year: '2023' }], 'A box');

test.each([
  { line: 'It is {condition}, from {Year}.', says: ['It is good, from 2023.'] },
  { line: 'It has done {Mileage}.', says: [] },
  { line: 'Pay {limit}, not {$5}.', says: ['Pay {limit}, not {$5}.'] },
  { line: { when: ['scratches', 'Year: 2023'], says: 'Marked.' }, says: ['Marked.'] },
  { line: { when: ['scratches', 'dents'], says: 'Battered.' }, says: [] },
  { line: { unless: 'scratches', says: 'Flawless.' }, says: [] },
  { line: { wants: 'box', says: 'Is it boxed?' }, says: ['Is it boxed?'] },
  { line: { wants: 'case', says: 'Is there a case?' }, says: [] },
])('$line gives $says', ({ line, says }) => {
  expect(linesThatHold([line], [worn])).toEqual(says);
});

test('facing several sellers, a seat keeps only what is true of them all', () => {
  const lines = ['It is {condition}.', 'It dates from {Year}.', { when: 'scratches', says: 'Marked.' }];
  expect(linesThatHold(lines, [worn, mint])).toEqual(['It dates from 2023.']);
});
