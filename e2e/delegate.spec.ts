import { expect } from '@playwright/test';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, CAR, log, messageBox, myTurn, result, sitDown } from './testing/table.ts';

const seats = { b1: 'me', s1: 'bot:linear' };

test('a player hands over, approves and changes proposals, takes the seat back, and lets the agent close', async ({
  page,
  stranger,
}) => {
  await sitDown(page, { ...CAR, seats });
  await stranger.goto(page.url());
  await button(page, 'Delegate').click();
  await page.getByLabel('Target').fill('15,900');
  await page.getByLabel('Limit', { exact: true }).fill('16,500');
  await button(page, 'Hand over').click();
  await expect(page.getByText('It cannot be above your own limit.')).toBeVisible();
  await audit(page);
  await page.getByLabel('Target').fill('12,000');
  await page.getByLabel('Limit', { exact: true }).fill('15,950');
  await button(page, 'Hand over').click();

  const panel = page.getByRole('region', { name: 'Your agent' });
  await expect(panel).toContainText(/wants to offer.*Limit \$15,950 · Asks first/s);
  await expect(messageBox(page)).toBeHidden();
  await expect(stranger.getByText('Played by Tactician Bot')).toBeVisible();
  await expect(stranger.locator('.line')).toHaveCount(0);
  await expect(stranger.locator('body')).not.toContainText('15,950');
  await audit(page);

  const proposed = /\$[\d,]+/.exec(await button(page, /^Approve/).innerText())![0];
  await button(page, /^Approve/).click();
  await expect(stranger.locator('.line.buyer .tag')).toHaveText([proposed]);
  await expect(page.locator('.line.seller')).toHaveCount(1);
  await button(panel, 'Change').click();
  await expect(messageBox(page)).toBeFocused();
  await messageBox(page).fill('Make it $12,345.');
  await messageBox(page).press('Enter');
  await expect(stranger.locator('.line.buyer .tag')).toHaveText([proposed, '$12,345']);

  await expect(button(page, /^Approve/)).toBeVisible();
  await button(page, 'Take it back').click();
  await expect(panel).toBeHidden();
  await expect(myTurn(page)).toContainText('Your turn');
  await expect(messageBox(page)).toBeVisible();

  await button(page, 'Delegate').click();
  await page.getByLabel('Target').fill('15,000');
  await page.getByLabel('Let it close').check();
  await button(page, 'Hand over').click();
  await expect(result(page)).toContainText('Deal at');
  await expect(log(page)).toContainText('Your agent');
  await expect(log(stranger)).toContainText('Tester’s agent');
});

test('it is not offered under benchmark rules or in a ranked match', async ({ page }) => {
  await sitDown(page, { task: CAR.task, seats, rules: 'benchmark' });
  await expect(button(page, 'Forfeit')).toBeVisible();
  await expect(button(page, 'Delegate')).toBeHidden();
  await sitDown(page, { ranked: true } as never);
  await expect(page.locator('.table-title')).toContainText('· Ranked');
  await expect(button(page, 'Walk away')).toBeVisible();
  await expect(button(page, 'Delegate')).toBeHidden();
});
