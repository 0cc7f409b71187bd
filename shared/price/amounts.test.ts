import { expect, test } from 'vitest';
import { findAmounts } from './amounts.ts';

test.each([
  ['$1,250.75', 1250.75],
  ['1.250,75', 1250.75],
  ['$7 400', 7400],
  ["7'400", 7400],
  ['7.400', 7400],
  ['$42,50', 42.5],
  ['$.40', 0.4],
  ['＄７４', 74],
  ['74 USD', 74],
  ['€74', 74],
  ['7.4k', 7400],
  ['7k4', 7400],
  ['$2.125M', 2_125_000],
  ['seven grand', 7000],
  ['half a million', 500_000],
  ['three and a half thousand', 3500],
  ['six hundred and forty-two dollars', 642],
  ['one million two hundred thousand', 1_200_000],
  ['three twenty five', 325],
  ['nine dollars and 20 cents', 9.2],
  ['nine dollars twenty', 9.2],
])('finds %s with its span', (written, dollars) => {
  const text = `İ “think” ${written} is right.`;
  const found = findAmounts(text).map(({ cents, start, end }) => [cents, text.slice(start, end)]);
  expect(found).toEqual([[Math.round(dollars * 100), written]]);
});

test('lists every sum whatever is meant by it, and says which have a currency', () => {
  expect(findAmounts('Not $90. I paid 300, so 2 or 3k is silly.')).toMatchObject([
    { cents: 9000, marked: true },
    { cents: 30_000, marked: false },
    { cents: 200_000, marked: false },
    { cents: 300_000, marked: false },
  ]);
});

test.each([
  'a 2018 with 61,000 miles',
  'the 256GB one at 91%',
  'from 9:15 on 3/4/2026',
  'ring 555-010-0199',
  'a grand piano, 10 to 12 years old',
  '$0',
  '$99999999999999999',
])('finds no money in "%s"', (text) => {
  expect(findAmounts(text)).toEqual([]);
});
