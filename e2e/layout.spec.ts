import { expect } from '@playwright/test';
import { signedIn } from './testing/accounts.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, PHONE } from './testing/table.ts';

for (const role of ['guest', 'admin'] as const)
  test(`the ${role}'s header keeps its links on one line, and room for a long name`, async ({
    page,
    server,
  }) => {
    await signedIn(page, server, role, 'Wilhelmina Featherstonehaugh');
    await page.goto('/how-it-works');
    const links = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
    await expect(button(page, /your menu/)).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    for (const width of [360, 640, 768, 960, 1100, 1120, 1200, 1366]) {
      await page.setViewportSize({ width, height: 700 });
      const tops = await links.evaluateAll((all) => all.map((link) => link.getBoundingClientRect().top));
      expect(new Set(tops).size, `lines at ${width} px`).toBe(1);
      expect((await button(page, /your menu/).boundingBox())?.width).toBeGreaterThan(130);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
    await audit(page);
  });

test('the links in a phone’s header stand apart', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/');
  const links = page.getByRole('navigation', { name: 'Main' }).getByRole('link');
  await expect(links).toHaveText(['Play', 'Watch', 'Learn', 'Rankings', 'Tournaments', 'Classes']);
  await page.evaluate(() => document.fonts.ready);
  const [first, second] = await links.evaluateAll((all) =>
    all.map((link) => link.getBoundingClientRect().toJSON()),
  );
  expect(second.left - first.right).toBeGreaterThanOrEqual(10);
});

test('every way to play is on the first screen, beside the first scenario', async ({ page }) => {
  await page.goto('/');
  for (const viewport of [{ width: 1366, height: 768 }, PHONE]) {
    await page.setViewportSize(viewport);
    for (const name of [/Used smartphone/, 'Play ranked', 'Quick match'])
      await expect(button(page, name)).toBeInViewport();
    for (const name of ['Daily challenge', 'How it works', 'Learn', 'Join a class'])
      await expect(page.getByRole('link', { name })).toBeInViewport();
    await audit(page);
  }
});
