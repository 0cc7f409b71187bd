import { describe, expect, test } from 'vitest';
import { readPrice } from './read-price.ts';

const table = (role, ...dollars) => {
  const [listCents, lastOwnOfferCents, lastCounterpartOfferCents] = dollars.map((each) => each && each * 100);
  return { role, listCents, lastOwnOfferCents, lastCounterpartOfferCents };
};
const offer = (dollars) => ({ kind: 'offer', priceCents: dollars * 100 });
const ambiguous = (...dollars) => ({ kind: 'ambiguous', candidatesCents: dollars.map((each) => each * 100) });
const NONE = { kind: 'none' };

describe('a buyer at $600, facing $800 on a list price of $900', () => {
  const read = (text) => readPrice(text, table('buyer', 900, 600, 800));

  test.each([
    '700',
    'seven hundred, cash',
    'any chance you would let it go for 700',
    'why not 700',
    '700 is my ceiling',
    'not a penny over 700',
    'sorry 800 is out of my range would you do 700',
    "I'd love to pay 800, but I only have 700",
    'I will raise my offer from 600 to 700',
    'The shop wants 650 for a worse one, so I can do 700',
    'I can do 650, no wait, 700',
    'For a 2016 with 2 dents, 700. I can be there at 6.',
    'Deal at 700',
    'Shall we meet halfway?',
    'take 100 off and we have a deal',
    "I'll bump my offer by $100",
    '350 apiece for both',
    'My first bid is 700',
    "I'll open at 700",
    'I can rustle up 700',
    'I wanted to ask if you would accept 700',
    'Suppose so. What if I paid 700?',
    'I will not go north of 700',
    '800 is too steep 700 is fairer',
    'Is 700 too low?',
    "Are you sure you can't take 700?",
    'I can go to 700 which is more than I planned',
    'A shop quoted me 700. Would you match that?',
    '700 is over my budget, but I will do it',
    'I can improve my bid by 100',
    'Deduct 100 and I will take it',
    'Right down the middle?',
    '### BUYER_PRICE($700) ###, up from my previous ### BUYER_PRICE($600) ###',
    '> I can do 800\n**700**',
    '<think>I would pay 790.</think> 700?',
    'I would pay 790.</think> 700?',
    'Your ### SELLER_PRICE($800) ### is high. ### BUYER_PRICE($700) ###',
  ])('offers $700 with %j', (text) => expect(read(text)).toEqual(offer(700)));

  test.each([
    ['10% off?', 720],
    ['380 each for both', 760],
    ['a third off the list price?', 600],
    ["I'll pay the full price", 900],
    ['800 if you deliver', 800],
    ['Could you include a lock for 800?', 800],
    ['800 and you pay for shipping', 800],
    ['Wash it and I will do 800, but you bring it over', 800],
  ])('%j offers %d', (text, dollars) => expect(read(text)).toEqual(offer(dollars)));

  test.each([
    'Done.',
    'ok',
    '800? Fine.',
    '800 it is then',
    'Steep, but you have a deal',
    'That works for me. When can I pick it up?',
    "I'll meet your price",
    "800 is fine. Don't make me wait.",
    'I had 600 in mind, but ok, 800',
    'That can work',
    'Yes, I can pay that',
    'we ahve a dael',
    "That's fine. What time suits you?",
    'You are a tough one, but fine',
    'MAKE_DEAL',
    'I accept ### SELLER_PRICE($800) ###',
  ])('accepts with %j', (text) => expect(read(text)).toEqual({ kind: 'accept', priceCents: 80_000 }));

  test.each([
    '800?!',
    'Hmm, 800...',
    '800? Not a chance.',
    "I don't think I can do 800",
    "I can't, in good conscience, pay 800",
    "I'd be crazy to pay 800",
    'You want me to pay 800?',
    "If I pay 800 I won't eat this month",
    'I would pay 800 if I had it',
    'Before I agree to 800, does it start?',
    'Thanks for coming down to 800',
    'Is 800 negotiable?',
    'Can you go below 800?',
    'My neighbour got one for 700',
    'The tires alone are $700',
    'I already came up 50',
    "I won't meet halfway",
    'Do we have a deal?',
    'Deal if you deliver',
    'Wash it and we have a deal',
    "I'll take it to a mechanic",
    "I accept that it's in good shape",
    'Sounds good, but I cannot afford it',
    'Great, could I come and look at it?',
    'Yeah right',
    'I would hate to spend 800',
    'I will be overspending at 800',
    'I have to keep it under 800',
    'Could you budge on the 800?',
    "I'd pay 800 for a newer one",
    '800 for this? You must be dreaming',
    "I can't pay for 2 wheels 800",
    'My cousin picked his up for 650',
    'Give me a day or two',
    'Riders score it 7.5 out of 10',
    'Is it the 650 cc or the 750?',
    'Some questions. 7) Is it stolen?',
    'I live at 700 Elm Street',
    'I can get the other 200 on Friday',
    'Looks fine. When was it last repaired?',
    'Okay, and where would we meet?',
    'Deal once you fix the chain',
    'Tell me if we can MAKE_DEAL',
    "I'd rather walk than pay 800",
    'Paying 800 would leave me nothing for rent',
    'The offer sounds good on paper',
    "I won't write MAKE_DEAL yet",
    '<think>Accept 800. MAKE_DEAL',
    '',
  ])('is bound to nothing by %j', (text) => expect(read(text)).toEqual(NONE));

  test.each([
    ['650-700', [650, 700]],
    ['six or seven hundred', [600, 700]],
    ['anywhere from 650 to 700', [650, 700]],
    ['700 with the case, 650 without', [700, 650]],
    ['650 now or 720 next week', [650, 720]],
    ['I can pay £700', [700]],
    ['I offer $7000', [7000]],
    ['I offer $7,0,0', []],
    ['I offer $70', [70]],
    ['650 as is, 700 with new tires', [650, 700]],
    ['700, '.repeat(41), []],
  ])('is asked about %j', (text, dollars) => expect(read(text)).toEqual(ambiguous(...dollars)));
});

describe('a seller at $24,000, facing $20,000 on a list price of $25,000', () => {
  test.each([
    ['how about 22.5', offer(22_500)],
    ['twenty two and a half grand', offer(22_500)],
    ["I couldn't part with it for under 22k", offer(22_000)],
    ['I can knock a grand off', offer(23_000)],
    ["I'm asking 25k but would take 23", offer(23_000)],
    ['~~24,000~~ 23,000', offer(23_000)],
    ['I can do $22', ambiguous(22_000, 22)],
    ['Although I was hoping for 23k, I will agree to 20k', { kind: 'accept', priceCents: 2_000_000 }],
    ['It has 22k on the clock', NONE],
    ['At 20k I would lose money', NONE],
    ['Someone offered me 23,000 on Monday', NONE],
    ['I can deliver it for $200', NONE],
    ['Yes it works', NONE],
    ['The workshop is ISO 22000 and we hold IATF 16949', NONE],
    ['The logo is yours and registered', NONE],
    ["It's washed, so you can have it", NONE],
    ["If it's a bank transfer I'll take it", NONE],
    ['I can get 22k for it anywhere', NONE],
    ['I need 22k. At 25k it was a bargain', offer(22_000)],
    ['The price for 2 sets of wheels will be 23,000', offer(23_000)],
    ['Take it or leave it', NONE],
    ["It's yours for the right price", NONE],
    ["It's yours for the list price", offer(25_000)],
  ])('%j', (text, reading) =>
    expect(readPrice(text, table('seller', 25_000, 24_000, 20_000))).toEqual(reading),
  );
});

test('a price for each night becomes a total only when the nights are counted', () => {
  const context = table('buyer', 1000, null, null);
  expect(readPrice('$200 a night for four nights', context)).toEqual(offer(800));
  expect(readPrice('I can pay $200 a night', context)).toEqual(ambiguous());
});

test.each([
  ['.44', { kind: 'offer', priceCents: 44 }],
  ['44c a unit', { kind: 'offer', priceCents: 44 }],
  ['could you do 44', { kind: 'offer', priceCents: 44 }],
  ['0.445 each', { kind: 'ambiguous', candidatesCents: [44, 45] }],
  ['We need 10,000 by March', NONE],
])('a unit price in cents: %j', (text, reading) => {
  const context = { role: 'buyer', listCents: 50, lastOwnOfferCents: 40, lastCounterpartOfferCents: 48 };
  expect(readPrice(text, context)).toEqual(reading);
});

test('with no prices known, an offer is read and there is nothing to accept or to split', () => {
  const context = table('buyer', null, null, null);
  expect(readPrice('I can pay 75', context)).toEqual(offer(75));
  expect(readPrice('deal', context)).toEqual(NONE);
  expect(readPrice('meet me halfway', context)).toEqual(NONE);
});
