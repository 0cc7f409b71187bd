import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NumberReader } from './numbers.ts';

const cents = (cell, ...others) => new NumberReader([cell, ...others]).cents(cell, 'Row 2: the price');

test.each([
  [1999, 19.990000000000002],
  [1999, '19.990000000000002'],
  [10, 100.1 - 100],
  [1999, '19,99 €'],
  [1999, 'US$19.99'],
  [1999, '1.999E+01'],
  [1999, '１９．９９'],
  [50, '.5'],
  [2500, '25,-'],
  [129_950, '1.299,50'],
  [129_950, "CHF 1'299.50"],
  [129_900, '$1,299'],
  [129_900, '1 299'],
  [12_345_600, '1,23,456'],
  [129_900, '1,299', '5.50'],
  [129_900, '1.299', '5,50'],
  [1999, '19.990', '5.50'],
])('reads %i cents from %j', (expected, ...cells) => {
  expect(cents(...cells)).toBe(expected);
});

test.each([
  ['finer than a cent', 19.999],
  ['finer than a cent', '19.999', '5.50'],
  ['finer than a cent', '$19.999'],
  ['finer than a cent', '0,001'],
  ['finer than a cent', '19.9900001'],
  ['Row 2: the price "1,299" could have thousands, or decimals finer than a cent. Write 1299', '1,299'],
  ['could have thousands', '1.299', '5,50', '5.50'],
  ['below zero', '-5'],
  ['below zero', '($5.00)'],
  ['below zero', -5],
  ['not a number', '12 34'],
  ['not a number', '1.2.3'],
  ['not a number', '10-12'],
  ['not a number', '15%'],
  ['not a number', '2026-01-05'],
])('says "%s" of %j', (message, ...cells) => {
  expect(() => cents(...cells)).toThrow(message);
});

test('reads any sum back from the way that a locale writes it', () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'nl-NL', 'sv-SE');
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e12 }), locale, (sum, name) => {
      const written = new Intl.NumberFormat(name, { style: 'currency', currency: 'EUR' }).format(sum / 100);
      expect([cents(written), cents(sum / 100)]).toEqual([sum, sum]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
