import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPENING, TERMS } from '../../engine/testing/contracts.ts';
import { describeOffer } from './describe.ts';
import { readOffer } from './read-offer.ts';
import { readTerms } from './read-terms.ts';

const said = (from, dollars, text) => ({
  from,
  action: 'offer',
  priceCents: dollars * 100,
  terms: OPENING,
  text,
});

/** The buyer has offered $420 and the seller $500, both on the opening terms. */
const TABLE = {
  rules: 'standard',
  seat: 'b1',
  role: 'buyer',
  askingCents: 52_000,
  terms: TERMS,
  messages: [said('b1', 420, 'I can do $420.'), said('s1', 500, 'How about $500, with delivery in 7 days?')],
};

test.each([
  ['450', 450, {}],
  ['450 with delivery in 3 days', 450, { delivery: 3 }],
  ['Delivery in 3 days and I will pay $450.', 450, { delivery: 3 }],
  ["I'd pay 470 for two years' warranty", 470, { warranty: 24 }],
  ['$470 with a year and a half of cover', 470, { warranty: 18 }],
  ['460 with half a year warranty, shipped within a week', 460, {}],
  [
    '460, 3-day shipping, 12mo guarantee, 30 day returns, wire',
    460,
    { delivery: 3, warranty: 12, returns: '30-days', payment: 'transfer' },
  ],
  ['460 3 days delivery 30 days returns', 460, { delivery: 3, returns: '30-days' }],
  ['460 if I can return it within two weeks', 460, { returns: '14-days' }],
  ["460 with half a year's warranty", 460, {}],
  ['four sixty with twenty-four months warranty', 460, { warranty: 24 }],
  ['440, no warranty', 440, { warranty: 0 }],
  ["440 and I don't need the warranty", 440, { warranty: 0 }],
  ['450 with no returns and 12 months warranty', 450, { warranty: 12 }],
  ['warranty: 12, delivery=2, price 455', 455, { warranty: 12, delivery: 2 }],
  ['460 with 6 more months of warranty', 460, { warranty: 12 }],
  ['460 if it arrives 2 days sooner', 460, { delivery: 5 }],
  ['460 with next-day delivery', 460, { delivery: 1 }],
  ['460 with 24 months instead of 6', 460, { warranty: 24 }],
  ['460 if you raise the warranty from 6 to 12 months', 460, { warranty: 12 }],
  ['460 with delivery in 3 days rather than 7 days', 460, { delivery: 3 }],
  ['460 with delivery in no more than 3 business days', 460, { delivery: 3 }],
  ["I can't wait 14 days for delivery. 450.", 450, {}],
  ['14 days delivery is too slow. I offer 450.', 450, {}],
  ['450, but not by bank transfer', 450, {}],
  ["I can't do it without 12 months warranty. 460?", 460, { warranty: 12 }],
  ['The ad says "24 months warranty". I offer 450.', 450, {}],
  ['Another shop gives 24 months warranty. I can do 450.', 450, {}],
  ["I've been looking for 3 months. I can do 450.", 450, {}],
  ['My warranty ran out 3 months ago. 450?', 450, {}],
  ['Six months is a long time to search. Two years is a lot. 450?', 450, {}],
  ['I can do 450 for the warranty', 450, {}],
  ['Too high. My offer is $530 with 30-day returns.', 530, { returns: '30-days' }],
  ['450, the delivery is slow', 450, {}],
  ['450, and I care about the warranty', 450, {}],
  ['450 for the wires', 450, {}],
  ['540 with 24 months warranty', 540, { warranty: 24 }],
  ['deal, with 24 months', 500, { warranty: 24 }],
  ['Deal if you include a two-year warranty', 500, { warranty: 24 }],
  ['Deal, but with 30-day returns.', 500, { returns: '30-days' }],
  ['Ok, 500, but delivery in 2 days', 500, { delivery: 2 }],
  ['Same price, but 10 days for delivery', 420, { delivery: 10 }],
  ['### BUYER_PRICE($450) ### with a 12-month warranty', 450, { warranty: 12 }],
])('%j offers $%d with %j', (text, dollars, terms) => {
  expect(readOffer(text, TABLE)).toEqual({
    action: 'offer',
    priceCents: dollars * 100,
    terms: { ...OPENING, ...terms },
  });
});

test.each(['Deal.', 'Deal, $500 with delivery in 7 days', 'Deal, with 6 months warranty and no returns.'])(
  '%j accepts',
  (text) => {
    expect(readOffer(text, TABLE)).toEqual({ action: 'accept', priceCents: 50_000, terms: OPENING });
  },
);

test.each([
  'Could you deliver in 3 days?',
  'The warranty matters to me: I was hoping for 24 months.',
  'Is a 12 month warranty possible?',
  'I cannot take 14 days delivery.',
  'Which matters more to you, delivery or returns?',
])('%j is talk', (text) => {
  expect(readOffer(text, TABLE).action).toBe('talk');
});

test.each([
  ['450 with delivery in 3 or 4 days', '3 days or 4 days'],
  ['450 with returns', 'It can be “no returns”, “14-day returns” or'],
  ['450 and you speed up the delivery', 'what you offer on delivery'],
  ['450 with a longer warranty', 'what you offer on warranty'],
  ['450 with 14 days', 'delivery or returns'],
  ['450 with 60-day returns', 'not 60 days'],
  ['450 with a five year warranty', 'from 0 to 24 months'],
  ["450, and I can't accept 7 days delivery", 'Say what you offer instead'],
])('%j is asked about', (text, why) => {
  expect(readOffer(text, TABLE)).toEqual({ action: 'unclear-terms', why: expect.stringContaining(why) });
});

test.each([
  'Make it 24 months.',
  '24 months warranty',
  '7 days delivery works for me',
  'I accept 6 months warranty',
])('%j settles no price', (text) => {
  expect(readOffer(text, TABLE).action).toMatch(/ambiguous|talk/);
});

test.each([
  ['450 and you sort out the paperwork', 'and you sort out the paperwork'],
  ['450. Could you gift-wrap it?', 'Could you gift-wrap it'],
  ['I can pay 450 dollars', undefined],
])('%j is an offer on the same terms, and its author is shown %j', (text, rider) => {
  expect(readOffer(text, TABLE)).toEqual({ action: 'offer', priceCents: 45_000, terms: OPENING });
  expect(readTerms(text, TABLE.terms, OPENING).rider).toBe(rider);
});

test('terms that are given outrank the text, whose numbers are still not prices', () => {
  const reading = readOffer('450 with 24 months warranty', TABLE, { delivery: 2 });
  expect(reading).toEqual({ action: 'offer', priceCents: 45_000, terms: { ...OPENING, delivery: 2 } });
});

test('every offer reads back from its description, even at a price the size of a term', () => {
  const anyTerms = fc.record({
    delivery: fc.integer({ min: 1, max: 14 }),
    warranty: fc.nat(8).map((steps) => steps * 3),
    returns: fc.constantFrom('none', '14-days', '30-days'),
    payment: fc.constantFrom('card', 'transfer'),
  });
  const property = fc.property(fc.integer({ min: 10, max: 24 }), anyTerms, (dollars, terms) => {
    const offer = { priceCents: dollars * 100, terms };
    const reading = readOffer(`I offer ${describeOffer(TABLE, offer)}.`, {
      ...TABLE,
      askingCents: 2500,
      messages: [],
    });
    expect(reading).toEqual({ action: 'offer', ...offer });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('any jumble of words gives a reading, and never a term out of bounds', () => {
  const words =
    '450 $ 3 a half year days months warranty no returns with not " \' - , or by more and deal % wire'.split(
      ' ',
    );
  const property = fc.property(
    fc.array(fc.constantFrom(...words), { maxLength: 12 }),
    fc.constantFrom(' ', ''),
    (picked, gap) => {
      const { terms = OPENING } = readOffer(picked.join(gap), TABLE);
      expect(terms.delivery >= 1 && terms.delivery <= 14 && terms.warranty % 3 === 0).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 600 });
});
