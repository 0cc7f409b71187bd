import { expect, test } from 'vitest';
import { leaksIn } from './leaks.ts';
import { example, read } from './testing/files.ts';

test.each([
  ['The owner needs €3,100.50.', 'the limit of the seller'],
  ['Buyers go up to 4800.', 'a bound on the limit of the buyer'],
  ['Some pay 4.2k.', 'a bound on the limit of the buyer'],
  ['Installing costs 120 euros.', 'a private valuation of the seller'],
  ['It makes 120 cups an hour, is 12 inches wide and is listed at €4,900.', undefined],
])('a public brief that says "%s" gives away %s', (summary, secret) => {
  const [{ scenario, task }] = read(example((s) => (s.summary = summary)));
  const found = [...leaksIn(scenario, task)].map(({ message }) => message.split('which is ')[1]);
  expect(found).toEqual(secret ? [`${secret}.`] : []);
});
