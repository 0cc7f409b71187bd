import { expect, test } from 'vitest';
import { marketOf } from '../../shared/catalog/task.ts';
import { drawMatch } from './bot-matches.ts';
import { scenarioJsonSchema } from './json-schema.ts';
import { readScenarios } from './read-scenarios.ts';
import { EXAMPLE, example, plain, png, read } from './testing/files.ts';

test('the example gives its figures in cents', () => {
  expect(marketOf(read(EXAMPLE)[0].task)).toMatchObject({
    currency: 'EUR',
    asStated: true,
    seats: [
      {
        limitCents: 450_000,
        limitRangeCents: [420_000, 480_000],
        valuation: { handover: -1200, transport: { installed: [40_000, 60_000] } },
      },
      { limitCents: 310_050, askingCents: 490_000 },
    ],
  });
});

test.each([
  ['1200', '', 120_000],
  ['$1,200.50', '', 120_050],
  ['1,200', '', 120_000],
  ['1.200', 'locale: de\ncurrency: EUR', 120_000],
  ['1.234,50 €', 'locale: de\ncurrency: EUR', 123_450],
  ['12.5', 'locale: de', 1250],
  ['1\u202f234,50', 'locale: fr', 123_450],
  ['￥12,000', 'locale: ja\ncurrency: JPY', 1_200_000],
  ['₹1,20,000', 'locale: en-IN\ncurrency: INR', 12_000_000],
  ['R$ 1.500', 'locale: pt_BR\ncurrency: BRL', 150_000],
  ['١٬٢٠٠', 'locale: ar-EG\ncurrency: EGP', 120_000],
  ['12,000円', 'currency: JPY', 1_200_000],
  ['900 usd', '', 90_000],
  ['901 to 1000', 'currency: JPY', 95_100],
  ['1000-1400', '', 120_000],
  ['$1,400 – $1,000', '', 120_000],
])('a limit of %s is read by its locale (%j)', (limit, more, cents) => {
  expect(read(plain(limit, more))[0].task.buyers[0].limitCents).toBe(cents);
});

test.each([
  ['1.200', 'is "1.200". Write 1200 for thousands'],
  ['€900', `is "€900", but the scenario's currency is USD`],
  ...['900 kr', '900 eur', '900円'].map((sum) => [sum, `is "${sum}", but the scenario's currency is USD`]),
  ['lots', '"lots" is not a number'],
  ['0 to 5', 'must be more than zero'],
  ['9.9999', '"9.9999" is finer than a cent'],
  ['[900, 1000]', 'must be a sum, or a range'],
  ['99999999999999', 'must be at most'],
])('a limit of %s is refused with its line and field', (limit, why) => {
  expect(() => read(plain(limit))).toThrow(`case.yaml, line 8: buyers[0].limit ${why}`);
});

test.each([
  ['line 8: buyers[0].limit', plain('900.50', 'currency: JPY')],
  ['line 8: buyers[0].limit', plain('900 to 1000.50', 'currency: JPY')],
  ['line 5: sellers[0].asking', plain('900', 'currency: JPY').replace('1300', '1300.50')],
])('a fraction of a yen is refused at %s', (place, text) => {
  expect(() => read(text)).toThrow(`${place} must be whole, as JPY has no cents`);
});

test.each<[string, (scenario) => unknown]>([
  ['sellers[0].askng is not a setting; did you mean asking?', (s) => (s.sellers[0].askng = 1)],
  ['buyers[0].limit is missing', (s) => delete s.buyers[0].limit],
  ['buyers[0].brief.situation is missing', (s) => delete s.buyers[0].brief],
  ['summary cannot hold {limit}', (s) => (s.summary = 'Up to {limit}.')],
  ['arguments[0] cannot hold {limit}', (s) => (s.buyers[0].brief.arguments = ['I have {limit}.'])],
  ['aim holds {limt}. It can hold {limit}, {worth.handover}', (s) => (s.buyers[0].brief.aim = '{limt}')],
  ['aim holds {asking}', (s) => (s.buyers[0].brief.aim = '{asking}')],
  ['aim holds {worth.transport}', (s) => (s.buyers[0].brief.aim = '{worth.transport}')],
  ['worth.colour is not the id of any term', (s) => (s.buyers[0].worth.colour = 5)],
  ['worth.transport must give a sum by option', (s) => (s.buyers[0].worth.transport = 5)],
  ['terms[0].opening cannot be used', (s) => (s.terms[0].opening = 9)],
  ['terms[0].unit is missing', (s) => delete s.terms[0].unit],
  ['sellers[0].products[0] must be one of machine', (s) => (s.sellers[0].products = ['grinder'])],
  ['locale must be a language tag', (s) => (s.locale = 'German please')],
  ['currency must be an ISO 4217 code', (s) => (s.currency = 'EUO')],
  ['limit cannot be a range in a scaled scenario', (s) => (s.scaled = true)],
  ['variants[0].summary cannot hold {limit}', (s) => (s.variants = [{ summary: '{limit}' }])],
  ['picture must be the picture itself', (s) => (s.products.machine.picture = 'machine.png')],
  ['picture must be at most 4000 pixels', (s) => (s.products.machine.picture = png(4001))],
  ['picture must be at most 500 kB', (s) => (s.products.machine.picture = `data:;base64,${'A'.repeat(7e5)}`)],
  [
    'picture must be a PNG, JPEG or WebP',
    (s) => (s.products.machine.picture = `data:image/png;base64,${btoa('<svg width="8" height="8"/>')}`),
  ],
])('%s', (message, change) => {
  expect(() => read(example(change))).toThrow(message);
});

test('a scaled scenario refuses a sum that a match could not scale', () => {
  const withFee = (fee: string) => read(plain('1000', `scaled: true\nmarket: { Fee: '${fee}' }`));
  expect(withFee('{$80}')[0].task.market).toEqual({ Fee: '{$80}' });
  expect(() => withFee('$80')).toThrow('line 10: market.Fee must write a sum as {$1200}');
});

test('a fact keeps its spelling', () => {
  const { market } = read(plain('1000', 'market: { Code: 007, Rating: 4.50, Year: 2019 }'))[0].task;
  expect(market).toEqual({ Code: '007', Rating: '4.50', Year: '2019' });
});

test.each([
  ['CRLF and a byte order mark', Buffer.from(`\ufeff${EXAMPLE.replaceAll('\n', '\r\n')}`)],
  ['CR', Buffer.from(EXAMPLE.replaceAll('\n', '\r'))],
  ['UTF-16', Buffer.from(`\ufeff${EXAMPLE}`, 'utf16le')],
  ['decomposed accents', Buffer.from(EXAMPLE.normalize('NFD'))],
])('a file with %s gives the same scenario', (_, bytes) => {
  expect(readScenarios(bytes, 'case.yaml')).toEqual(read(EXAMPLE));
});

test.each([
  ['Windows-1252', 'Caf\xe9'],
  ['Windows-1251', '\xcb\xe0\xec\xef\xe0'],
  ['Shift JIS', '\x83\x89\x83\x93\x83\x76'],
])('text in %s is refused, and never garbled', (_, title) => {
  const bytes = Buffer.from(`# ${title}\ntitle: ${title}`, 'latin1');
  expect(() => readScenarios(bytes, 'case.yaml')).toThrow(/line 2: .*Save it as UTF-8/);
});

test('a brief holds its own seat’s drawn figures', () => {
  const { words, seats } = drawMatch(read(EXAMPLE)[0].task, 1);
  const [situation, alternative] = words.briefs[0].paragraphs;
  expect(situation).toMatch(
    new RegExp(`\\D${seats[0].valuation.transport.installed / 100}\\*\\*.*sooner \\D12\\.`),
  );
  expect(alternative).toContain(`€${(seats[0].limitCents / 100).toLocaleString('de')}`);
});

test('a brief in another language gets no English', () => {
  const rivals = example((s) => Object.assign(s, { locale: 'he', buyers: [s.buyers[0], s.buyers[0]] }));
  const { words } = drawMatch(read(rivals)[0].task, 1);
  expect(JSON.stringify(words)).not.toMatch(/asking price|The market has|competing|conversation/);
  expect(words.locale).toBe('he');
});

test('the published JSON Schema is current', async () => {
  await expect(`${JSON.stringify(scenarioJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    '../../scenarios/scenario.schema.json',
  );
});
