import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { startServer } from './testing/server.ts';
import { becomeGuest, button, CAR, sitDown } from './testing/table.ts';
import { signedIn } from './testing/accounts.ts';

const MATCH = { ...CAR, seats: { b1: 'me', s1: 'bot:linear' } };
const PASSWORD = 'correct horse';

async function choose(page: Page, item: string) {
  await button(page, /your menu/).click();
  await page.locator('.account-menu').getByText(item, { exact: true }).click();
}

async function fillCredentials(page: Page, username: string) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(PASSWORD);
}

test('a guest signs up, makes an agent, signs in again, and downloads and deletes their data', async ({
  page,
}) => {
  await sitDown(page, MATCH);
  await choose(page, 'Create an account');
  await fillCredentials(page, 'ada');
  await audit(page);
  await button(page, 'Create account').click();
  await expect(page.locator('.table')).toBeVisible();

  await choose(page, 'Account and agents');
  await button(page, 'Create an agent').click();
  await page.getByLabel('Its name').fill('Haggler');
  await page.keyboard.press('Enter');
  const headers = { authorization: `Bearer ${await page.getByLabel('Agent key').inputValue()}` };
  expect((await (await page.request.get('/api/me', { headers })).json()).player.name).toBe('Haggler');
  await audit(page);

  await choose(page, 'Sign out');
  await expect(page).toHaveURL('/');
  await sitDown(page, MATCH);
  await page.goto('/sign-in?next=/account');
  await expect(page.getByText('This browser has 1 match as the guest Tester')).toBeVisible();
  await fillCredentials(page, 'ada');
  await page.getByLabel('Leave this guest behind').check();
  await button(page, 'Sign in').click();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  const data = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(data).toMatchObject({ account: { username: 'ada' }, matches: [{ task: CAR.task }] });

  await button(page, 'Delete my data').click();
  await page.getByLabel('Password').fill(PASSWORD);
  await button(page, 'Delete for good').click();
  await expect(page).toHaveURL('/');
  expect((await page.request.get('/api/me', { headers })).status()).toBe(401);
});

test('the link of a new server makes its first admin, once', async ({ page }) => {
  const server = await startServer([]);
  try {
    const link = server.url + readFileSync(`${server.dataDir}/first-admin-link`, 'utf8');
    await page.goto(link);
    await page.getByLabel('Your name').fill('Root');
    await fillCredentials(page, 'root');
    await button(page, 'Become the admin').click();
    await expect(page.getByText('Only the bots are on offer')).toBeVisible();
    await page.goto(link);
    await expect(page.getByText('This link has been used')).toBeVisible();
  } finally {
    await server.stop();
  }
});

test('an admin checks a model, and hides a name from a table that is open', async ({
  page,
  stranger,
  server,
}) => {
  await signedIn(page, server, 'admin');
  await becomeGuest(stranger, 'Nuisance');
  const { match } = await (await stranger.request.post('/api/matches', { data: MATCH })).json();
  await stranger.context().clearCookies();
  await stranger.goto(`/match/${match.id}`);
  await expect(stranger.getByRole('main')).toContainText('Nuisance');

  await page.goto('/admin');
  await button(page, 'Check Mock on openai').click();
  await expect(page.getByText('It answered the check')).toBeVisible();
  await audit(page);

  await page.getByRole('link', { name: 'Players' }).click();
  await page.getByLabel('Name, username or id').fill('nuis');
  await button(page, 'Manage Nuisance').click();
  await page.getByRole('radio', { name: 'Hidden' }).check();
  await audit(page);
  await button(page, 'Save').click();
  await expect(stranger.getByRole('main')).toContainText('Hidden player');

  await page.getByRole('link', { name: 'Matches', exact: true }).click();
  await button(page, 'Hide a match by its link').click();
  await page.getByLabel('Its link or id').fill(stranger.url());
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 match is hidden')).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByText('There is no such match')).toBeVisible();
});

test('a start page that was opened by nobody plays as the guest that another tab has made', async ({
  page,
}) => {
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
  await expect(button(page, /Used car/)).toBeVisible();
  await page.waitForLoadState('networkidle');
  await page.request.post('/api/guests', { data: { name: 'From the other tab' } });
  await button(page, /Used car/).click();
  await expect(page.locator('.table')).toBeVisible();
  await expect(button(page, /your menu/)).toHaveText('From the other tab');
});
