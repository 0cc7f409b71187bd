import { expect } from '@playwright/test';
import { signedIn } from './testing/accounts.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, closeTheDeal, PHONE } from './testing/table.ts';

test('an organiser makes a tournament, a guest joins by its link and plays, and the page follows', async ({
  page,
  stranger,
  server,
}) => {
  await signedIn(page, server, 'organiser');
  await page.goto('/tournaments');
  await page.getByRole('link', { name: 'New tournament' }).click();
  await page.getByLabel('Import a file').setInputFiles({
    name: 'cup.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from('name: Cup\nfromat: swiss'),
  });
  await expect(page.getByRole('alert')).toContainText('line 2: fromat is not a setting');

  await page.getByLabel('Name', { exact: true }).fill('Friday <b>cup</b>');
  for (const bot of ['Linear', 'Tit-for-Tat', 'Boulware', 'Tactician'])
    await button(page, `Remove ${bot} Bot`).click();
  await page.getByLabel('Who may join').selectOption('people');
  for (const scenario of ['Used smartphone', 'Vacation rental']) await page.getByLabel(scenario).uncheck();
  await page.getByLabel('Pace').fill('0');
  await audit(page);
  await button(page, 'Create and see the estimate').click();
  await expect(page.getByRole('heading', { name: 'Friday <b>cup</b>' })).toBeVisible();

  await stranger.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await stranger.goto(page.url());
  await stranger.getByLabel('Your name').fill('Wren');
  await button(stranger, 'Join').click();
  await expect(button(page, 'Remove Wren')).toBeVisible();
  await button(page, 'Lock entries and start').click();

  const tile = page.locator('a.wall-tile');
  await expect(tile).toContainText('Wren');
  await expect(tile).not.toContainText(/(buyer|seller) limit/);
  await audit(page);
  for (let game = 0; game < 2; game++) {
    await expect(stranger).toHaveTitle(/^Your turn to play/);
    await expect(page.getByText('No results yet.')).toBeVisible();
    await stranger.getByRole('link', { name: 'Play your match' }).click();
    await closeTheDeal(stranger);
    await stranger.getByRole('link', { name: 'Back to the tournament' }).click();
  }

  await expect(page.getByText('wins, but first place is too close to call')).toBeVisible();
  await button(stranger, /against Conceder Bot/).waitFor();
  await stranger.setViewportSize(PHONE);
  await audit(stranger);
  await button(page, /against Wren/).click();
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(2);
});

test('a wall of live matches shares one socket', async ({ page, server }) => {
  await signedIn(page, server, 'organiser');
  const entrants = ['bot:linear', 'bot:boulware', 'bot:tit-for-tat', 'bot:tactician'];
  const data = { name: 'Wall', entrants, scenarios: ['used-car', 'saas-software'], paceSeconds: 0.5 };
  const { tournament } = await (await page.request.post('/api/tournaments', { data })).json();
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await page.goto(`/tournaments/${tournament.id}`);
  await button(page, 'Lock entries and start').click();

  const tiles = page.locator('a.wall-tile');
  await expect(tiles.filter({ hasText: /Round ([2-9]|\d\d) of/ }).nth(3)).toBeVisible();
  expect(sockets).toBe(1);
  await page.request.post(`/api/tournaments/${tournament.id}/stop`, { data: {} });
  await expect(tiles).toHaveCount(0);
});
