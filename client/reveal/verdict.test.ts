import { expect, test } from 'vitest';
import { roleOf } from '../../shared/engine/thread.ts';
import { verdict } from './verdict.ts';

const LIMITS = { b1: 56_000, b2: 30_000, s1: 35_000 };
const seats = Object.entries(LIMITS).map(([seat, limitCents]) => ({ seat, role: roleOf(seat), limitCents }));
const deal = (priceCents: number, validDeal = true) => ({
  status: 'agreed',
  buyer: 'b1',
  seller: 's1',
  priceCents,
  validDeal,
});
const NO_DEAL = { status: 'timeout', buyer: null, seller: null, priceCents: null };

test.each([
  ['b1', deal(42_000), 'You kept $140 of the $210 on the table.'],
  ['s1', deal(42_000), 'You kept $70 of the $210 on the table.'],
  ['b2', deal(42_000), 'A rival closed first'],
  [null, deal(42_000), 'Buyer 1 kept $140 of the $210 on the table, and the seller $70.'],
  ['b1', deal(57_000, false), 'You went $10 past your limit'],
  ['b1', deal(33_000, false), 'The seller went $20 past their limit'],
  ['b1', NO_DEAL, 'any price from $350 to $560'],
  ['b2', NO_DEAL, 'There was no deal to be had'],
  ['b1', { ...NO_DEAL, status: 'void' }, 'Nobody is scored'],
])('%s is told of %j: %s', (seat, result, words) => {
  const view = { seats, you: seats.find((other) => other.seat === seat) ?? null };
  expect(verdict(view as never, result as never)).toContain(words);
});
