import { expect, test } from 'vitest';
import { recogniser } from './grammar.ts';

const matches = recogniser(`
START = [oh] THING {and THING} | ?loud wow , THING  # a comment
THING = (a/the | my own) {<colour>} hat
`);
const wordsOf = (text: string) =>
  text.split(' ').map((word) => (word === 'red' ? [word, '<colour>'] : [word]));

test.each([
  ['a hat', true],
  ['oh , my own red red hat and the hat', true],
  ['a hat and', false],
  ['a hat hat', false],
  ['so a hat', false],
  ['my hat', false],
  ['wow , a hat', false],
])('%j is made by the grammar: %s', (text, made) => {
  expect(matches(wordsOf(text), new Set())).toBe(made);
});

test('a condition opens a phrase, and a comma in a rule must be there', () => {
  const loud = new Set(['loud']);
  expect(['wow , a hat', 'wow a hat'].map((text) => matches(wordsOf(text), loud))).toEqual([true, false]);
});

test.each(['A = B', 'A = (a', 'A = a]'])('the grammar %j is refused', (source) => {
  expect(() => recogniser(source)).toThrow(/The grammar/);
});
