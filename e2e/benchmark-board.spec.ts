import { expect } from '@playwright/test';
import { counteroffer, summaryIn } from '../server/bench/testing/cli.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';

test('a run is browsed in its report, and published beside the paper', async ({ page, server }, {
  outputDir: out,
}) => {
  const flags = ['--buyer', 'bot:linear', '--seller', 'bot:boulware', '--tasks', '*/used-car,*/luxury-watch'];
  expect((await counteroffer('bench', ...flags, '--out', out)).code).toBe(0);
  const global = summaryIn(out).scores.global.mean!.toFixed(1);

  await page.goto(`file://${out}/report.html`);
  await page.getByLabel('Task or words').fill('used-car');
  await page.getByRole('combobox', { name: 'Shape' }).selectOption('1b1p1s');
  await expect(page.getByRole('status')).toContainText('Showing 1 of 1');
  await page.locator('summary').click();
  await expect(page.locator('.said').first()).toContainText('Buyer to Seller');
  await expect(page.locator('.price-chart .label')).toContainText([/buyer limit/, /seller limit/]);
  await audit(page);

  expect((await counteroffer('publish', out, '--data-dir', server.dataDir)).code).toBe(0);
  await page.goto('/leaderboard');
  await page.getByRole('radio', { name: 'Benchmark' }).check();
  const ours = page.getByRole('row', { name: /Linear Bot.*buys from.*Boulware Bot/ });
  for (const words of ['Partial', '16 of 111 tasks', global]) await expect(ours).toContainText(words);
  await expect(page.getByRole('row', { name: /Claude Opus 4.5 Published/ })).toContainText('86.9');
  await audit(page);
});
