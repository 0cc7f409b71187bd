import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { rowsXml, workbook } from '../tables/testing/workbook.ts';
import { CLI } from '../testing/cli.ts';
import { scratchFolder } from '../testing/server.ts';

const shop = (goal: string, ...flags: string[]) =>
  spawnSync(process.execPath, [CLI, 'shop', '--goal', goal, ...flags], {
    cwd: scratchFolder(),
    env: {},
    encoding: 'utf8',
  });

function catalogAt(price: number): string {
  const file = join(scratchFolder(), 'goods.xlsx');
  writeFileSync(
    file,
    workbook({
      Goods: rowsXml([
        ['SKU', 'Name', 'Category', 'Price'],
        [7, 'Kite', 'Toys', price],
      ]),
    }),
  );
  return file;
}

test('runs the sample N times and prints the close rate', () => {
  expect(shop('two snapbacks under $60', '--runs', '20').stdout).toMatch(
    /Closed 20 \(100%\) of 20: .* by agent, .* by fallback/,
  );
});

test('reads a workbook, and reports a raised budget', () => {
  const report = JSON.parse(
    shop('a kite under $1', '--catalog', catalogAt(19.990000000000002), '--json').stdout,
  );
  expect(report).toMatchObject({
    runs: 1,
    deals: 1,
    order: { budget: { source: 'raised', cents: 2699 } },
    outcomes: [{ accepted: true, receipt: { sku: '7', listCents: 1999 } }],
  });
});

test('a price finer than a cent fails with its row', () => {
  const { status, stderr } = shop('a kite', '--catalog', catalogAt(19.999), '--json');
  expect([status, stderr]).toEqual([
    1,
    expect.stringContaining('Row 2: the price "19.999" is finer than a cent'),
  ]);
});

test('a goal that starts no trip is reported as no deal', () => {
  const { deals, outcomes } = JSON.parse(shop('two CAP-999', '--json').stdout);
  expect([deals, outcomes]).toMatchObject([
    0,
    [
      {
        accepted: false,
        totalCents: null,
        cause: 'unknown-sku',
        reason: expect.stringContaining('Try Harbor Snapback (CAP-101)'),
      },
    ],
  ]);
});
