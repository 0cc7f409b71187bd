import { expect, test } from 'vitest';
import { withItsPlace } from './mistake-words.ts';

test.each([
  [['buyers', 0, 'limit'], 'buyers[0].limit is missing.', 'Buyer 1, limit: This is missing.'],
  [['market', 'A b'], 'market["A b"] cannot be empty.', 'Market, A b: This cannot be empty.'],
  [[], 'the file is too long.', 'The file is too long.'],
])('a mistake at %j is put in the form’s words', (path, message, words) => {
  expect(withItsPlace({ path, message })).toBe(words);
});
