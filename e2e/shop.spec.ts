import { expect, type Page } from '@playwright/test';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, log, PHONE, result } from './testing/table.ts';

async function send(page: Page, goal: string) {
  await page.getByLabel('What do you want to buy?').fill(goal);
  await button(page, 'Send my agent').click();
}

test.beforeEach(({ page }) =>
  page.route('**/api/shop/trips', (route) =>
    route.continue(
      route.request().method() === 'POST'
        ? { postData: { ...route.request().postDataJSON(), paceMs: 150 } }
        : {},
    ),
  ),
);

test('a shopper is asked before the budget is raised, watches, and gets a receipt', async ({
  page,
  stranger,
  baseURL,
}) => {
  await page.goto('/shop');
  await send(page, 'two snapbacks under $5');
  await expect(page.getByRole('alert')).toContainText('$5 cannot buy 2 × Harbor Snapback');
  await audit(page);
  await button(page, 'Raise it to $86.40').click();

  await expect(log(page)).toContainText('2 × Harbor Snapback, listed at $64');
  await expect(result(page)).toContainText('your budget of $86.40');
  const { pathname } = new URL(page.url());
  const { receipt } = await (
    await page.request.get(`/api/shop/trips/${pathname.split('/').at(-1)}/receipt`)
  ).json();
  await expect(result(page)).toContainText(`Discount, ${receipt.discountPercent}%`);
  await audit(page);

  await stranger.goto(`${baseURL}${pathname}`);
  await expect(stranger.getByText('There is no such shopping trip.')).toBeVisible();
  await page.goto(pathname.replace('shop', 'match'));
  await page.getByRole('link', { name: 'Shop again' }).click();
  await expect(page.getByRole('region', { name: 'Your trips' })).toContainText('Deal at');
});

test('a shopper on a phone brings a catalog, and is offered a cheaper item', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/shop');
  await page.getByLabel('My own').check();
  const upload = (price: string) => {
    const rows = `SKU;Name;Category;Price\nK1;Copper Kettle;Kitchen;80,00\nK2;<b>Tin</b> Pot;Kitchen;${price}`;
    return page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(rows) });
  };
  await upload('19,999');
  await expect(page.getByRole('alert')).toContainText('Row 3: the price "19,999" is finer than a cent');
  await upload('19,99');
  await expect(button(page, '<b>Tin</b> Pot $19.99')).toBeVisible();
  await audit(page);

  await send(page, 'a teakettle under $25');
  await button(page, 'Shop for Copper Kettle').click();
  await expect(log(page)).toContainText('Instead: 1 × <b>Tin</b> Pot');
  await expect(result(page)).toContainText('Copper Kettle was out of reach');
  await audit(page);
});
