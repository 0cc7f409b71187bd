import { expect, test } from 'vitest';
import type { Table } from '../../shared/engine/resolve-move.ts';
import { centsOf, nudged, readDraft } from './read-draft.ts';

const table: Table = {
  rules: 'standard',
  seat: 'b1',
  role: 'buyer',
  to: 's1',
  limitCents: 50_000,
  askingCents: 52_000,
  final: false,
  messages: [{ from: 's1', action: 'offer', priceCents: 48_000, text: '$480.' }],
};

test.each([
  {
    why: 'a price in the text',
    draft: { text: 'Would you take 400?' },
    move: { action: 'offer', priceCents: 40_000 },
  },
  {
    why: 'the box over the text',
    draft: { text: '$400', price: '410' },
    move: { action: 'offer', priceCents: 41_000 },
  },
  {
    why: 'a correction to talk',
    draft: { text: '$400', action: 'talk' },
    move: { action: 'talk', priceCents: undefined },
  },
  {
    why: 'a crossing offer as their price',
    draft: { price: '600' },
    move: { action: 'accept', priceCents: 48_000 },
  },
  { why: 'a wordless refusal', draft: { action: 'reject' }, move: { action: 'reject' } },
  {
    why: 'a bad price as an error',
    draft: { text: '$400', price: '4oo' },
    move: { error: { code: 'invalid' } },
  },
] as const)('a draft reads $why', ({ draft, move }) => {
  expect(readDraft(table, draft)).toMatchObject(move);
});

test('a blank draft is no move', () => {
  expect(readDraft(table, { text: ' \n', price: ' ' })).toBeNull();
});

test.each([
  ['1,250', 125_000],
  [' $99.5 ', 9950],
  ['19.99', 1999],
  ['12,50', undefined],
  ['1.250', undefined],
  ['0', undefined],
  ['-5', undefined],
  ['1e3', undefined],
  ['9'.repeat(20), undefined],
])('the price box reads %j as %s cents', (typed, cents) => {
  expect(centsOf(typed)).toBe(cents);
});

test.each([
  [52_000, 1, 52_100],
  [1_700_000, -10, 1_600_000],
  [9950, 1, 10_000],
  [9950, -1, 9900],
  [100, -1, 100],
])('%i cents nudged by %i is %i', (cents, steps, expected) => {
  expect(nudged(cents, steps)).toBe(expected);
});
