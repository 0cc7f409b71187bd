import { expect, test } from 'vitest';
import { findAmounts } from './amounts.ts';
import { formatMoney, smallestStep } from './money.ts';
import { readPriceBox, writePriceBox } from './price-box.ts';
import { readMove } from './read-move.ts';
import { readPrice } from './read-price.ts';

/** What a buyer's text comes to against the seller's price: a price, the candidates, or null. */
function read(text, currency, asked) {
  const theirs = asked && asked * 100;
  const known = { listCents: theirs, lastOwnOfferCents: null, lastCounterpartOfferCents: theirs };
  const { priceCents, candidatesCents } = readPrice(text, { role: 'buyer', currency, ...known });
  return candidatesCents?.map((cents) => cents / 100) ?? (priceCents ? priceCents / 100 : null);
}

test.each([
  [1_450_000, undefined, '$14,500'],
  [-9950, 'USD', '-$99.50'],
  [123_450, 'EUR', '€1.234,50'],
  [-500, 'EUR', '-€5'],
  [1_200_000, 'JPY', '¥12,000'],
  [12_000_000, 'INR', '₹1,20,000'],
  [123_450, 'GBP', '£1,234.50'],
])('shows %d cents in %s as %s', (cents, currency, shown) =>
  expect(formatMoney(cents, currency)).toBe(shown),
);

test('every currency reads back what it writes, in a box and in a message', () => {
  const currencies =
    'USD EUR GBP JPY INR CNY KRW CHF SEK NOK DKK PLN CZK BRL MXN CAD AUD ZAR TRY EGP KWD IDR RUB';
  for (const currency of currencies.split(' ')) {
    for (const cents of [12_300, 123_400, 12_525_000, 123_456_700 + smallestStep(currency)]) {
      const shown = formatMoney(cents, currency);
      expect(readPriceBox(writePriceBox(cents, currency), currency), shown).toBe(cents);
      expect(readPriceBox(shown, currency), shown).toBe(cents);
      expect(read(`I can do ${shown} today`, currency, Math.round(cents / 90)), shown).toBe(cents / 100);
    }
  }
});

test.each([
  ['99.', 'USD', 9900],
  ['99.50', 'EUR', 9950],
  ['１２０００円', 'JPY', 1_200_000],
  ['1,234', 'EUR', undefined],
  ['1.234', 'USD', undefined],
  ['12,50', 'USD', undefined],
  ['$120', 'EUR', undefined],
  ['120.5', 'JPY', undefined],
  ['-5', 'USD', undefined],
  ['12k', 'USD', undefined],
  ['', 'USD', undefined],
])('a box with %j in %s holds %s', (typed, currency, cents) =>
  expect(readPriceBox(typed, currency)).toBe(cents),
);

test.each([
  ['would you take 1.234,50 €?', 'EUR', 1500, 1234.5],
  ['EUR 1200', 'EUR', 1500, 1200],
  ['I can do 1200 euros', 'EUR', 1500, 1200],
  ['€100 off?', 'EUR', 1500, 1400],
  ['no way am I paying €1.500', 'EUR', 1500, null],
  ['### BUYER_PRICE(€1.200) ###', 'EUR', 1500, 1200],
  ['€1.234', 'EUR', null, 1234],
  ['€1,234', 'EUR', 1500, 1234],
  ['€1,234', 'EUR', null, [1234, 1.23]],
  ['€1.234', 'EUR', 1.5, [1234, 1.23]],
  ['120 quid', 'GBP', 150, 120],
  ['I offer $120', 'CAD', 150, 120],
  ['Rs. 1,20,000/-', 'INR', 150_000, 120_000],
  ['I can pay 1.2 lakh', 'INR', 150_000, 120_000],
  ['1 crore 20 lakh rupees', 'INR', 15_000_000, 12_000_000],
  ['では1万2000円でどうですか', 'JPY', 15_000, 12_000],
  ['１．２万でお願いします', 'JPY', 15_000, 12_000],
  ['我出一万二千元', 'CNY', 15_000, 12_000],
  ['3만5천원 어때요?', 'KRW', 40_000, 35_000],
  ['أعرض ١٢٬٠٠٠ جنيه', 'EGP', 15_000, 12_000],
  ['Ich biete 1.200 dafür', 'EUR', 1500, 1200],
  ['Te doy 120 por la bici', 'USD', 150, 120],
  ['two nights at $60 each', 'USD', 150, 120],
  ['15% off?', 'JPY', 999, 849],
  ['I offer ¥900.50', 'JPY', 999, [900, 901]],
  ['1.500 € ist mir zu viel', 'EUR', 1500, [1500]],
  ['Nicht 1.400, ich zahle 1.200', 'EUR', 1500, [1400, 1200]],
  ['I offer $1200', 'EUR', 1500, [1200]],
  ['I offer 1200 bucks', 'EUR', 1500, [1200]],
  ['### BUYER_PRICE($1200) ###', 'EUR', 1500, [1200]],
  ['I offer 120 US dollars', 'CAD', 150, [120]],
  ['I offer 120 Chilean pesos', 'MXN', 150, [120]],
  ['I offer 120 PLN', 'USD', 150, [120]],
  ['12000ドルでどうですか', 'JPY', 15_000, [12_000]],
])('reads %j in %s against %s as %j', (text, currency, asked, price) =>
  expect(read(text, currency, asked)).toEqual(price),
);

test('a conversation and a list of amounts take the currency too', () => {
  const messages = [{ from: 's1', action: 'offer', priceCents: 140_000, text: 'I can do €1.400' }];
  const thread = { rules: 'standard', seat: 'b1', role: 'buyer', askingCents: 150_000, messages };
  expect(readMove('€1.400 works', { ...thread, currency: 'EUR' })).toEqual({
    action: 'accept',
    priceCents: 140_000,
  });
  expect(findAmounts('は1万円で', 'JPY')).toEqual([{ cents: 1_000_000, start: 1, end: 4, marked: true }]);
});
