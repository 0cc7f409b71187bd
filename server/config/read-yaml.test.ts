import { expect, test } from 'vitest';
import { z } from 'zod';
import { UserError } from '../user-error.ts';
import { readYaml } from './read-yaml.ts';

const laughs = Array.from({ length: 30 }, (_, level) =>
  level === 0 ? 'a0: &a0 [x, x]' : `a${level}: &a${level} [*a${level - 1}, *a${level - 1}]`,
).join('\n');

test.each([
  ['aliases that multiply', laughs],
  ['lists nested very deeply', `a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['lists nested nearly as deeply as the parser can go', `a: ${'['.repeat(700)}${']'.repeat(700)}`],
  ['a list that holds itself', 'a: &a [*a]'],
])('a file of %s is refused with a message', (_what, text) => {
  const schema = z.record(z.string(), z.string());
  expect(() => readYaml(Buffer.from(text), 'file.yaml', schema, () => [])).toThrow(UserError);
});
