import { expect, test } from 'vitest';
import { readFigures } from './read-mandate.ts';

test.each([
  ['buyer', '$400', '500', { targetCents: 40_000, limitCents: 50_000 }],
  ['seller', '1,200.50', '500', { targetCents: 120_050, limitCents: 50_000 }],
  ['buyer', '400', '500.01', { faults: { limit: 'It cannot be above your own limit.' } }],
  ['seller', '600', '499', { faults: { limit: 'It cannot be below your own limit.' } }],
  ['buyer', '460', '450', { faults: { target: 'It cannot be above the agent’s limit.' } }],
  ['seller', '', '500', { faults: { target: expect.stringContaining('in dollars') } }],
])('a %s with a limit of $500 gives a target of "%s" and a limit of "%s"', (role, target, limit, read) => {
  expect(readFigures({ seat: 'b1', role, limitCents: 50_000 }, { target, limit }, undefined)).toEqual(read);
});
