import { readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { expect } from '@playwright/test';
import { signedIn } from './testing/accounts.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button } from './testing/table.ts';

test('an organiser writes a scenario, checks it, shares it, and a guest plays it', async ({
  page,
  stranger,
  server,
}) => {
  await signedIn(page, server, 'organiser');
  await page.goto('/scenarios');
  await page.getByLabel('Import a file').setInputFiles({
    name: 'case.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from('title: Lamp\nsumary: A'),
  });
  await expect(page.getByRole('alert')).toContainText(
    'line 2: sumary is not a setting; did you mean summary?',
  );
  await audit(page);

  await page.getByRole('link', { name: 'New scenario' }).click();
  const [buyer, preview] = [page.getByRole('group', { name: 'The buyer' }), page.getByRole('complementary')];
  await page.getByLabel('Title').fill('Brass lamp');
  await page.getByLabel('Public brief').fill('**Rare**, and worth 1,000. ![seen](https://example.org/x.png)');
  await page.getByLabel('Add a picture').setInputFiles({
    name: 'lamp.png',
    mimeType: 'image/png',
    buffer: createCanvas(1600, 400).toBuffer('image/png'),
  });
  await buyer.getByLabel('Limit: pays').fill('plenty');
  await expect(buyer).toContainText('"plenty" is not a number');
  await buyer.getByLabel('Limit: pays').fill('1,000');
  await button(page, 'Add a numeric term').click();
  await buyer.getByLabel('Delivery, each further day').fill('-12');
  await buyer.getByLabel('What else they know', { exact: true }).fill('A day costs you ');
  await buyer.getByLabel('Insert a figure in “What else').selectOption('{worth.delivery}');
  await expect(preview).toContainText('A day costs you $12');
  await expect(preview.locator('strong')).toHaveText('Rare');

  await button(page, 'Check').click();
  await expect(preview).toContainText('“1,000”, which is the limit of the buyer', { timeout: 60_000 });
  await audit(page);
  await button(page, 'Save').click();
  await button(page, 'Share it').click();
  await expect(page.getByRole('heading', { name: 'Shared' })).toBeVisible();
  await audit(page);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as YAML').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toContain('picture: data:image/jpeg;base64,');

  const hosts = new Set<string>();
  stranger.on('request', (request) => hosts.add(new URL(request.url()).origin));
  await stranger.goto(page.url());
  await button(stranger, 'Play Brass lamp').click();
  await button(stranger, 'Start as buyer').click();
  await expect(stranger.getByText('Rare', { exact: true })).toBeVisible();
  await expect(stranger.locator('.product-picture')).toHaveJSProperty('naturalWidth', 800);
  expect([...hosts]).toEqual([server.url]);
});
