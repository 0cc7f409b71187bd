import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './testing/fixtures.ts';
import { button, myTurn, say } from './testing/table.ts';

const SCRIPT_BUDGET_BYTES = 150_000;

const textOf = (folder: string, name: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => name.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');

test('the bundle holds no task, limit or brief of the catalog', () => {
  const bundle = textOf('dist/client', /\.(js|css|html|map|json)$/);
  const catalog =
    textOf('shared/catalog/tasks', /\.json$/) + textOf('shared/catalog/stories', /\.(json|ts)$/);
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
  const sizes = urls
    .filter(({ pathname }) => pathname.endsWith('.js'))
    .map(({ pathname }) => gzipSync(readFileSync(join('dist/client', pathname))).length);
  expect(sizes).not.toEqual([]);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(SCRIPT_BUDGET_BYTES);
});
