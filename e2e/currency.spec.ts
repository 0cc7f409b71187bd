import { expect } from '@playwright/test';
import { signedIn } from './testing/accounts.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, log, messageBox, myTurn, result, sitDown } from './testing/table.ts';

const SCENARIO = `
title: Cargo bike
item: the bike
summary: A cargo bike, which cost {$2400} new.
currency: EUR
products: { bike: { name: Cargo bike } }
buyers:
  - limit: 1600
    brief: { headline: You are buying a bike., situation: 'Another costs {limit}.' }
sellers:
  - label: Neighbour
    limit: 1400
    asking: 1900
    products: [bike]
    brief: { headline: You are selling a bike., situation: 'A shop would pay {limit}.' }
`;

test('a scenario in euros is typed, shown and listed in euros', async ({ page, server }) => {
  await signedIn(page, server, 'organiser');
  const saved = await (await page.request.post('/api/scenarios', { data: Buffer.from(SCENARIO) })).json();
  expect(saved.error).toBeUndefined();
  await sitDown(page, { task: saved.scenarios[0].task.id, seats: { b1: 'me', s1: 'bot:linear' } });
  const main = page.getByRole('main');
  const priceBox = page.getByRole('textbox', { name: /^Price for/ });
  await expect(main).toContainText('Another costs €1.600.');
  await expect(main).toContainText('cost €2.400 new');

  await messageBox(page).fill('Would you take 1.234,50 €?');
  await expect(priceBox).toHaveAttribute('placeholder', '1.234,50');
  await priceBox.press('ArrowUp');
  await expect(priceBox).toHaveValue('1.240');
  await priceBox.fill('1.234,50 €');
  await button(page, 'Offer €1.234,50').click();
  await expect(log(page).locator('.tag')).toHaveText(['€1.234,50', /^€1\.\d{3}/]);
  await expect(main).not.toContainText('$');
  await audit(page);

  while (!(await result(page).isVisible())) {
    const said = await log(page).locator('.bubble').count();
    if (await page.getByText('Accepting leaves you').isVisible()) await button(page, /^Accept/).click();
    else {
      await priceBox.fill('1.600');
      await priceBox.press('Enter');
    }
    await expect(log(page).locator('.bubble:not(.pending)').nth(said)).toBeVisible();
    await expect(myTurn(page).or(result(page))).toBeVisible();
  }
  await expect(result(page)).toContainText(/Deal at €1\.\d{3}/);
  await expect(page.getByRole('region', { name: 'Your review' })).toBeVisible();
  await expect(main).not.toContainText('$');

  await page.goto('/matches');
  await expect(page.getByRole('link', { name: /Cargo bike/ })).toContainText('Deal at €1.');
});
