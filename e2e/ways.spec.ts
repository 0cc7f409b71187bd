import { expect } from '@playwright/test';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, result, walkAway } from './testing/table.ts';

test('the daily challenge is one try, with its reveal held', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Daily challenge' }).click();
  await expect(button(page, 'Take today’s try')).toBeVisible();
  await expect(page.getByRole('link', { name: 'sign up first' })).toHaveAttribute(
    'href',
    '/sign-up?next=%2Fdaily',
  );
  await audit(page);
  await button(page, 'Take today’s try').click();
  await walkAway(page);
  await expect(result(page)).toContainText('stay sealed');
  const table = page.url();
  await page.goto('/daily');
  await page.getByRole('link', { name: 'Open your match' }).click();
  await expect(page).toHaveURL(table);
});

test('quick match pairs two people, and offers a bot to one who is alone', async ({ page, stranger }) => {
  for (const person of [page, stranger]) {
    await person.goto('/');
    await button(person, 'Quick match').click();
  }
  await expect(page).toHaveURL(/\/match\//);
  await expect(stranger).toHaveURL(page.url());

  await page.clock.install();
  await page.goto('/');
  await button(page, 'Quick match').click();
  await expect(page.getByText('Looking for another person')).toBeVisible();
  await page.clock.fastForward(10_000);
  await button(page, /^Play .* Bot instead/).click();
  await expect(page.locator('.table')).toContainText('Bot');
});
