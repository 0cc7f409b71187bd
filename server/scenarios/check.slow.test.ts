import { expect, test } from 'vitest';
import { checkScenario } from './check.ts';
import { EXAMPLE, example, plain, read } from './testing/files.ts';

const check = (text: string) => checkScenario(read(text)[0]);
const kindsIn = async (text: string) => (await check(text)).findings.map(({ kind }) => kind);

test('the example is sound, and other work goes on while it is played', async () => {
  let turns = 0;
  const timer = setInterval(() => turns++);
  const report = await check(EXAMPLE);
  clearInterval(timer);
  expect(report).toMatchObject({ matches: 300, findings: [] });
  expect(report.dealRate).toBeGreaterThan(0.9);
  expect(turns).toBeGreaterThan(0);
});

test('limits that do not meet leave no zone', async () => {
  expect(await check(plain('600'))).toMatchObject({ dealRate: 0, findings: [{ kind: 'no-zone' }] });
});

test('a buyer who could pay ten times the asking price makes it lopsided', async () => {
  const { findings } = await check(plain('13000'));
  expect(findings).toMatchObject([{ kind: 'lopsided', message: expect.stringContaining('the buyer takes') }]);
});

test('a term may matter to nobody, or be only a second price', async () => {
  const flat = example(({ buyers: [buyer], sellers: [seller] }) => {
    buyer.worth = { handover: -0.1, transport: { installed: 300 } };
    seller.worth = { transport: { installed: -300 } };
  });
  expect(await kindsIn(flat)).toEqual(['idle-term', 'no-trade']);
});
