import { expect, test } from 'vitest';
import { findTask } from '../../catalog/tasks.ts';
import { describeTerm } from './describe.ts';
import { readOffer } from './read-offer.ts';

const termsOf = (scenario) => findTask(`contract/${scenario}`).terms;

test.each([
  ['used-car', 'warranty', 0, 'no warranty'],
  ['luxury-watch', 'inspection', 0, 'no inspection period'],
  ['raw-materials', 'payment', 0, 'payment due at 0 days'],
  ['vacation-rental', 'cancellation', 'strict', 'no refund'],
])('in %s, %s of %s is "%s"', (scenario, id, value, words) => {
  const term = termsOf(scenario).find((one) => one.id === id);
  expect(describeTerm(term, value)).toBe(words);
});

test('a question about a term gives its options by label', () => {
  const talks = { rules: 'standard', seat: 'b1', role: 'buyer', askingCents: 1_700_000, messages: [] };
  const { why } = readOffer('15200 and you see to the paperwork', { ...talks, terms: termsOf('used-car') });
  expect(why).toBe(
    'It is not clear what you offer on paperwork. It can be “paperwork by the buyer” or “paperwork by the seller”.',
  );
});
