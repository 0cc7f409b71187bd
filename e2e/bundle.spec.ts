import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Page, type Route } from '@playwright/test';
import { test } from './testing/fixtures.ts';
import { button, CAR, myTurn, PHONE, say, sitDown } from './testing/table.ts';

/** Browsers take Brotli only over HTTPS and on localhost, so a classroom's plain HTTP gets gzip. */
const SCRIPT_BUDGET_BYTES = { br: 135_000, gzip: 150_000 };

const textOf = (folder: string, name: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');

test('the bundle holds no task, limit or brief of the catalog', () => {
  const bundle = textOf('dist/client', /\.(js|css|html|map|json)$/);
  const catalog = textOf('scenarios', /\.yaml$/);
  const ids = catalog.match(/[1m]b[1m]p[1m]s\/[\w-]+/g) ?? [];
  const phrases = catalog.match(/[a-z][a-z ,]{39,}/g) ?? [];
  expect(ids.length).toBeGreaterThanOrEqual(111);
  expect(phrases.length).toBeGreaterThan(200);

  expect([...ids, ...phrases].filter((secret) => bundle.includes(secret))).toEqual([]);
  expect(bundle.match(/\blimitCents\\?"?:\s*\d+/g)).toBeNull();
});

test('the start page and the table stay within the script budget, and call on no third party', async ({
  page,
  baseURL,
}) => {
  const requested = new Set<string>();
  page.on('request', (request) => requested.add(request.url()));
  await page.goto('/');
  await button(page, /Used car/).click();
  await say(page, '$5,000');
  await expect(myTurn(page)).toBeVisible();

  const urls = [...requested].map((url) => new URL(url));
  expect(new Set(urls.map(({ origin }) => origin))).toEqual(new Set([baseURL]));
  const scripts = urls.filter(({ pathname }) => pathname.endsWith('.js'));
  expect(scripts).not.toEqual([]);
  for (const [encoding, budget] of Object.entries(SCRIPT_BUDGET_BYTES)) {
    let sent = 0;
    for (const { href } of scripts) {
      const response = await page.request.head(href, { headers: { 'Accept-Encoding': encoding } });
      sent += Number(response.headers()['content-length']);
    }
    expect(sent, encoding).toBeLessThanOrEqual(budget);
  }
});

test('a cold table asks for all that it needs while the main script is still on its way', async ({
  page,
}) => {
  await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:linear' } });
  const table = page.url();
  await page.goto('about:blank');
  await page.setViewportSize(PHONE);

  const held: Route[] = [];
  let isLate = false;
  await page.route(/\/(assets\/.*\.(js|css|woff2)|api\/.*)$/, (route) => {
    if (route.request().url().includes('/assets/index-')) return void held.push(route);
    return isLate ? undefined : route.continue();
  });
  const early = [/\.woff2$/, /\/briefing$/, /\/api\/me$/].map((url) => page.waitForResponse(url));
  await page.goto(table, { waitUntil: 'commit' });
  await Promise.all(early);
  isLate = true;
  await Promise.all(held.map((route) => route.continue()));

  await say(page, '$9,000');
  await expect(page.locator('.near .tag')).toHaveText('$9,000');
});

for (const [outcome, settle] of [
  ['has come', (font: Route) => font.continue()],
  ['has failed', (font: Route) => font.abort()],
  ['has been waited for', (_font: Route, page: Page) => page.clock.runFor(1000)],
] as const) {
  test(`the page is shown once its font ${outcome}, and not before`, async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    const font = new Promise<Route>((held) => void page.route(/\.woff2$/, held));
    await page.goto('/', { waitUntil: 'commit' });
    await expect(page.getByRole('link', { name: 'Rankings' })).toBeAttached();
    await expect(page.locator('#root')).toHaveCSS('opacity', '0');
    await settle(await font, page);
    await expect(page.locator('#root')).toHaveCSS('opacity', '1');
  });
}
