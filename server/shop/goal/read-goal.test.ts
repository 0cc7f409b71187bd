import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Wish } from '../../../shared/protocol/shop.ts';
import { catalogOf, plan, SAMPLE } from '../testing/shop.ts';
import { readGoal } from './read-goal.ts';

const AWKWARD = await catalogOf(
  '1001;12 oz Mug;Kitchen;9',
  '1002;16 oz Mug;Kitchen;8',
  'G25;$25 Gift Card;Gifts;25',
  'P15;Phone 15 Pro Max;Phones;900',
  'P14;Phone 14;Phones;500',
  'PC;Phone Case;Extras;9',
  'SP;Salt and Pepper Mill;Kitchen;20',
  'K;Chef’s Knife;Kitchen;40',
  'C;Café Table;Furniture;90',
  'N;Notebook;Paper;4',
  'B;Book;Paper;6',
  'two;Lamp;Furniture;30',
  'T;緑茶;Tea;5',
);

function read(goal: string, catalog = SAMPLE) {
  const answer = readGoal(Wish.parse({ goal }), catalog);
  return 'error' in answer
    ? answer.error.cause
    : [answer.quantity, answer.items.map(({ sku }) => sku).join(), answer.budgetCents];
}

const SNAPBACKS = 'CAP-101,CAP-102';

test.each([
  'two snapbacks under $60',
  'a pair of snapbacks, max 60 bucks',
  '2x snapback $30 each',
  'snapbacks x2 <$60',
  'Two Snap Backs for 60',
  'two $30 snapbacks',
  '60$ for 2 snapbacks',
  'under 60 two snapbacks',
  'a couple of snapbakcs between $40 and $60',
  'I need 2 snapback hats for my kids, no more than sixty dollars please',
  "two snapbacks, don't spend more than $60",
  'looking for two snapbacks, each under $30',
  'snapbacks (2) budget: 60',
  'two snapbacks, I have 60 to spend',
  'My team plays Saturday, get two snapbacks at $35 apiece, $60 in total',
])('"%s" is two snapbacks for sixty dollars', (goal) => {
  expect(read(goal)).toEqual([2, SNAPBACKS, 6000]);
});

test.each([
  ['snapback', 1, SNAPBACKS],
  ['two snapbacks over $20', 2, SNAPBACKS],
  ['a snapback, not wool', 1, 'CAP-101'],
  ['a dozen pens, $2.20 each', 12, 'DSK-701', 2640],
  ['two dozen pens', 24, 'DSK-701'],
  ['half a dozen mugs', 6, 'DRK-601'],
  ['twenty-five pens', 25, 'DSK-701'],
  ['a pair of wool socks', 1, 'SOX-502'],
  ['three pairs of cotton socks', 3, 'SOX-501'],
  ['3 tshirts', 3, 'TOP-201'],
  ['one beenie', 1, 'CAP-104'],
  ['some stationery', 1, 'DSK-701,DSK-702'],
  ['2 cap-102 under 70', 2, 'CAP-102', 7000],
  ['SKU: AUD-802 under 1k', 1, 'AUD-802', 100_000],
])('reads "%s"', (goal, quantity, skus, budgetCents = undefined) => {
  expect(read(goal)).toEqual([quantity, skus, budgetCents]);
});

test.each([
  ['12 oz mug', 1, '1001'],
  ['two 12oz mugs', 2, '1001'],
  ['12 mugs', 12, '1001,1002'],
  ['3 x 1002', 3, '1002'],
  ['1002', 1, '1002'],
  ['two $25 gift cards under $48', 2, 'G25', 4800],
  ['phone 15 pro max $850', 1, 'P15', 85_000],
  ['phone 14 under 450', 1, 'P14', 45_000],
  ['a phone', 1, 'P15,P14'],
  ['a salt and pepper mill', 1, 'SP'],
  ["two chef's knives", 2, 'K'],
  ['cafe table', 1, 'C'],
  ['2 緑茶', 2, 'T'],
])('tells names from numbers in "%s"', (goal, quantity, skus, budgetCents = undefined) => {
  expect(read(goal, AWKWARD)).toEqual([quantity, skus, budgetCents]);
});

test.each([
  ['a wool sofa', 'no-match'],
  ['two CAP-999', 'unknown-sku'],
  ['two CAP-999 snapbacks', 'unknown-sku'],
  ['a snapback, sku NOPE', 'unknown-sku'],
  ['a snapback, CAP-999', 'unknown-sku'],
  ['two snapbacks and a beanie', 'unclear-goal'],
  ['CAP-101 and CAP-102', 'unclear-goal'],
  ['CAP-101 and a beanie', 'unclear-goal'],
  ['a few mugs', 'unclear-goal'],
  ['0 mugs', 'unclear-goal'],
  ['-2 mugs', 'unclear-goal'],
  ['2.5 mugs', 'unclear-goal'],
  ['under $60', 'unclear-goal'],
  ['two snapbacks, 60', 'unclear-goal'],
  ['', 'unclear-goal'],
])('refuses "%s" as %s', (goal, cause) => {
  expect(read(goal)).toBe(cause);
});

test('does not mend one product into another', () => {
  expect(['boots', 'phone 13', 'a cable'].map((goal) => read(goal, AWKWARD))).toEqual(
    Array(3).fill('no-match'),
  );
});

test('says what it mended and what it left out, and suggests what is near', () => {
  expect(plan('a purple snapbak').order.notices).toEqual([
    '"snapbak" was read as "snapback".',
    'Left out, as the catalog does not say it of this item: "purple".',
  ]);
  expect(plan('a raincoat jacket liner').error.suggestions[0].category).toBe('Jackets');
});

test('every item is found by its name and by its SKU', () => {
  for (const catalog of [SAMPLE, AWKWARD]) {
    for (const { sku, name } of catalog.items) {
      expect([read(name, catalog), read(`3 x sku ${sku}`, catalog)]).toEqual([
        [1, sku, undefined],
        [3, sku, undefined],
      ]);
    }
  }
});

test('any words give an order within its budget, or a reason', () => {
  const word = fc.oneof(
    fc.constantFrom(
      ...'two 3x dozen pair of snapbacks mugs under $ 60 $0 1,2,3 each and not sku CAP-101 - , 1e9'.split(
        ' ',
      ),
    ),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 8 }), (words) => {
      const { error, order, lowestCents } = plan(words.join(' '));
      expect(
        error ? error.message.length > 0 : Math.min(...Object.values(lowestCents)) <= order.budget.cents,
      ).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
