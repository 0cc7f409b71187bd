import { expect, type Page } from '@playwright/test';
import { audit, auditBothThemes } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, log, messageBox, myTurn, PHONE, result } from './testing/table.ts';

const term = (page: Page, name: string) => page.getByRole('combobox', { name });
const priceBox = (page: Page) => page.getByRole('textbox', { name: /^Price for/ });
const dollars = (text: string) => Number(/\$([\d,.]*\d)/.exec(text)![1]!.replaceAll(',', ''));
const limitOnTerms = async (page: Page) => dollars(await page.getByText('Your limit on these').innerText());

async function send(page: Page) {
  const mine = page.locator('.line.near .bubble:not(.pending)');
  const before = await mine.count();
  await messageBox(page).press('Enter');
  await expect(mine).toHaveCount(before + 1);
  await expect(myTurn(page).or(result(page))).toBeVisible();
}

test('a contract is bargained in words and with controls, and taken apart at the reveal', async ({
  page,
}) => {
  await page.goto('/');
  await page.getByRole('radio', { name: 'Price and terms' }).check();
  await page.getByLabel('Your counterpart').selectOption('bot:tactician');
  await button(page, /Used car, with terms/).click();
  await expect(page.getByRole('heading', { name: 'What terms are worth to you' })).toBeVisible();
  const listedLimit = await limitOnTerms(page);

  const reading = page.locator('.reading');
  await messageBox(page).fill('$9,000 if you wax it');
  await expect(reading).toContainText('Offer $9,000, terms unchanged');
  await expect(page.getByText('Not read as a term: “if you wax it”')).toBeVisible();
  await messageBox(page).fill('I can do $9,000 with a 6 month warranty.');
  await expect(term(page, 'Warranty')).toHaveValue('6');
  await term(page, 'Winter tires').selectOption('with');
  await expect(reading).toContainText('Offer $9,000 with warranty at 6 months and winter tires included');
  const limit = await limitOnTerms(page);
  expect(limit).toBeGreaterThan(listedLimit);
  expect(dollars(await reading.getByText('leaves you').innerText())).toBeCloseTo(limit - 9000);

  await term(page, 'Warranty').selectOption('9');
  await page.reload();
  await expect(term(page, 'Warranty')).toHaveValue('9');
  await button(page, 'Use warranty at 6 months, as written').click();
  await send(page);
  await expect(log(page).locator('.near .changed')).toHaveText([
    /^warranty at 6 months/,
    /^winter tires included/,
  ]);
  await expect(page.locator('.table > [aria-live]')).toContainText(/offers \$[\d,.]+ with (no )?warranty/);
  await auditBothThemes(page, 'a contract in play');

  await page.setViewportSize(PHONE);
  await expect(page.locator('.table-strip')).toContainText(/Leaves you|Past your limit/);
  await term(page, 'Warranty').selectOption('1');
  await expect(reading).toContainText('Which price?');
  await priceBox(page).fill(((await limitOnTerms(page)) + 10).toFixed(2));
  await priceBox(page).press('Enter');
  await expect(page.locator('.confirm')).toContainText(/with warranty at 1 month.* is \$10 past your limit/);
  await button(page, 'Go back').click();
  await audit(page, 'a contract on a phone');

  // One month of warranty wastes value, so that the reveal has a better deal to name.
  while (!(await result(page).isVisible())) {
    await term(page, 'Warranty').selectOption('1');
    await priceBox(page).fill(String(Math.floor(await limitOnTerms(page))));
    await send(page);
  }
  await expect(result(page)).toContainText(/Other terms would have made \$[\d,.]+ more/);
  await expect(result(page)).toContainText(/Better for both: \$/);
  await expect(result(page).getByRole('row', { name: 'Winter tires Both wanted the same' })).toBeVisible();
  await expect(result(page).getByRole('row', { name: /^A deal/ })).toContainText('10.0');
  await expect(page.locator('.value-chart')).toContainText('Pareto frontier');
  await auditBothThemes(page, 'the reveal of a contract');

  await button(page, 'Swap sides').click();
  await expect(page.locator('.table-title')).toContainText('Seller');
  await expect(term(page, 'Warranty')).toBeVisible();
});
