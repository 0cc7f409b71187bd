import { expect, test } from 'vitest';
import { readCatalog } from './catalog.ts';
import { catalogOf } from './testing/shop.ts';

test('reads prices, floors and stock, and says what it passed over', async () => {
  expect(
    await catalogOf(
      ';;;(EUR)',
      '007;Cap;Hats;19,99 €;17;1.200',
      'Bags',
      'B;Tote;;1.250;-;sold out',
      'Total;;;1269,99',
    ),
  ).toEqual({
    items: [
      { sku: '007', name: 'Cap', category: 'Hats', listCents: 1999, floorCents: 1700, stock: 1200 },
      { sku: 'B', name: 'Tote', category: '', listCents: 125_000, floorCents: null, stock: 0 },
    ],
    notices: ['Row 2 holds no item, and was skipped, with 2 more.'],
    currency: 'EUR',
  });
});

test.each([
  ['B;Tote;Bags;19.999', 'Row 3: the price "19.999" is finer than a cent'],
  ['B;Tote;Bags;20;17.005', 'Row 3: the floor "17.005" is finer than a cent'],
  ['a;Tote;Bags;20', 'Row 3: the SKU "a" is taken (Row 2)'],
  ['B;Tote;Bags;', 'Row 3 has no price'],
  [';Tote;Bags;20', 'Row 3 has no sku'],
  ['B;Tote;Bags;0', 'must be above zero'],
  ['B;Tote;Bags;20;21', 'is above the price'],
  ['B;Tote;Bags;20;0.15', 'looks like a percentage'],
  ['B;Tote;Bags;20;;2.5', 'is not a whole number'],
  ['B;Tote;Bags;€20', 'Use one currency'],
])('refuses the row %s', async (row, message) => {
  await expect(catalogOf('A;Cap;Hats;$9.50', row)).rejects.toThrow(message);
});

const read = (file: string) => readCatalog(Buffer.from(file), { bytes: 2 ** 20, rows: 10 });
const priced = (heading: string, price: string) => read(`sku;name;category;${heading}\nA;Cap;Hats;${price}`);

test.each([
  ['price', '$20', undefined],
  ['price', '£20', 'GBP'],
  ['price', 'CA$20', 'CAD'],
  ['Price (€)', '20', 'EUR'],
  ['Price (CAD)', '$20', 'CAD'],
  ['Price (SEK)', '20 kr', 'SEK'],
  ['price;currency', '¥20;jpy', 'JPY'],
  ['price', '20 KRW', 'KRW'],
  ['price', 'ZAR 20', 'ZAR'],
  ['price', 'R$ 20,00', 'BRL'],
  ['price', 'HK$20', 'HKD'],
  ['price', '20円', 'JPY'],
  ['price', '20 ₫', 'VND'],
  ['price', '20 Kč', 'CZK'],
  ['Price JPY', '20', 'JPY'],
  ['unit_price_krw', '20', 'KRW'],
  ['Price (R$)', '20', 'BRL'],
  ['Price (円)', '20', 'JPY'],
])('under %s, %s is in %s', async (heading, price, currency) => {
  const catalog = await priced(heading, price);
  expect([catalog.currency, catalog.items[0].listCents]).toEqual([currency, 2000]);
});

test.each([
  ['Price (JPY)', '¥4,500'],
  ['price', '4,500원'],
  ['Price (VND)', '4.500'],
])('under %s, %s has thousands, as there are no cents', async (heading, price) => {
  expect((await priced(heading, price)).items[0].listCents).toBe(450_000);
});

test('a key in JSON names the currency as a heading does', async () => {
  const { currency } = await read('[{"sku":"A","name":"Cap","category":"Hats","price_eur":20}]');
  expect(currency).toBe('EUR');
});

test.each([
  ['price', '20 kr', 'Put its code in the heading'],
  ['price', '¥20', 'Put its code in the heading'],
  ['price', '20元', 'Put its code in the heading'],
  ['price', '20 cup', 'is not a number'],
  ['price', '20k', 'is not a number'],
  ['Price (JPY)', '500.000', 'could have thousands'],
  ['price', '1.299 €', 'could have thousands'],
  ['Price (EUR)', '$20', 'Row 2: "$20" is not in EUR'],
  ['Price (JPY)', '20.50', 'must be whole'],
])('under %s, %s is refused', async (heading, price, message) => {
  await expect(priced(heading, price)).rejects.toThrow(message);
});
