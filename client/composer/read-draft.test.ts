import { expect, test } from 'vitest';
import type { Table } from '../../shared/engine/resolve-move.ts';
import { OPENING, TERMS } from '../../shared/engine/testing/contracts.ts';
import { CONTRACT_READER } from '../contracts/contract-reader.ts';
import { readPriceBox } from '../../shared/price/price-box.ts';
import type { Draft } from './drafts.ts';
import { PRICE_READER } from './price-reader.ts';
import { nudged, readDraft } from './read-draft.ts';

const read = (at: Table, draft: Draft) => readDraft(at, draft, PRICE_READER);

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
  expect(read(table, draft)).toMatchObject(move);
});

test('the price box is read in the currency of the match', () => {
  const euros = { ...table, currency: 'EUR', limitCents: 200_000, messages: [] };
  expect(read(euros, { price: '1.234,50 €' })).toMatchObject({ action: 'offer', priceCents: 123_450 });
  expect(read({ ...euros, currency: 'JPY' }, { price: '99.50' })).toMatchObject({
    error: { message: 'Write the price in JPY, such as 1,250.' },
  });
});

test('an answer to "Which price?" closes at their price only if it is their price', () => {
  const text = '$480 or $490';
  expect(read(table, { text })).toMatchObject({ error: { candidatesCents: [48_000, 49_000] } });
  expect(read(table, { text, price: '490' })).toMatchObject({
    action: 'offer',
    priceCents: 49_000,
    conditional: true,
  });
  expect(read(table, { text, price: '480' })).toMatchObject({ action: 'accept', priceCents: 48_000 });
  expect(read(table, { price: '490' })).toMatchObject({ action: 'accept', priceCents: 48_000 });
});

test('a blank draft is no move', () => {
  expect(read(table, { text: ' \n', price: ' ' })).toBeNull();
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
  expect(readPriceBox(typed)).toBe(cents);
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

const THEIRS = { ...OPENING, delivery: 10 };
const contract: Table = {
  ...table,
  terms: TERMS,
  messages: [
    { from: 'b1', action: 'offer', priceCents: 40_000, terms: OPENING, text: '' },
    { from: 's1', action: 'offer', priceCents: 48_000, terms: THEIRS, text: '' },
  ],
};
const offers = (priceCents: number, terms = {}) => ({
  action: 'offer',
  priceCents,
  terms: { ...THEIRS, ...terms },
});
const WHICH_PRICE = { error: { code: 'ambiguous-price', candidatesCents: [40_000, 48_000] } };

test.each([
  ['unmentioned terms as last offered', { text: '$420' }, offers(42_000)],
  [
    'one term from the text and one from a control',
    { text: '$420 with a 12 month warranty', terms: { payment: 'transfer' } },
    offers(42_000, { warranty: 12, payment: 'transfer' }),
  ],
  [
    'a control over the text',
    { text: '$420 with a 12 month warranty', terms: { warranty: 6 } },
    offers(42_000),
  ],
  [
    'a control as the answer to an impossible value',
    { text: '$420 with a 99 month warranty', terms: { warranty: 24 } },
    offers(42_000, { warranty: 24 }),
  ],
  [
    'an impossible value that no control settles as an error',
    { text: '$420 with a 99 month warranty', terms: { delivery: 3 } },
    { error: { code: 'invalid' } },
  ],
  [
    'their price on other terms as a counter-offer',
    { price: '480', terms: { delivery: 3 } },
    offers(48_000, { delivery: 3 }),
  ],
  [
    'a yes on other terms as a counter-offer',
    { text: 'Deal.', terms: { delivery: 3 } },
    offers(48_000, { delivery: 3 }),
  ],
  [
    'their price on their terms as a yes',
    { price: '480', terms: { delivery: 10 } },
    { action: 'accept', terms: THEIRS },
  ],
  ['new terms alone as a question', { terms: { delivery: 3 } }, WHICH_PRICE],
  [
    'new terms with small talk as a question',
    { text: 'I am in a hurry.', terms: { delivery: 3 } },
    WHICH_PRICE,
  ],
  [
    'a correction to talk without its terms',
    { text: 'Hello', terms: { delivery: 3 }, action: 'talk' },
    { action: 'talk' },
  ],
] as const)('in a contract, a draft reads %s', (_why, draft, move) => {
  expect(readDraft(contract, draft, CONTRACT_READER)).toMatchObject(move);
});

test('controls that change nothing are no move', () => {
  expect(readDraft(contract, { terms: THEIRS }, CONTRACT_READER)).toBeNull();
});
