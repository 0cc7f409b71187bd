import { expect } from '@playwright/test';
import { test } from './testing/fixtures.ts';
import { button, CAR, limitOf, log, messageBox, result, say, sitDown, turnBar } from './testing/table.ts';

test('two people meet by an invite link and close a deal', async ({ page, stranger }) => {
  await page.goto('/');
  await page.getByLabel('Your counterpart').selectOption('A friend, by link');
  await button(page, /Vacation rental/).click();
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const link = await page.getByLabel('Invite link for Seller').inputValue();

  await stranger.goto(link);
  await expect(stranger.getByRole('heading', { name: 'You are invited to be the seller' })).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Invite link for Seller')).toHaveValue(link);
  await stranger.getByLabel('Your name').fill('Grace');
  await button(stranger, 'Take the seat').click();

  await expect(stranger.locator('.secret-limit')).toContainText('Take at least');
  await say(page, 'Is there parking?');
  await expect(turnBar(page)).toContainText('Waiting for Grace.');
  await messageBox(stranger).fill('There is');
  await expect(log(page)).toContainText('Grace is typing');

  const floor = await limitOf(stranger);
  await say(stranger, `There is. I can do ${floor}.`);
  await button(page, `Accept ${floor}`).click();
  await expect(result(stranger)).toContainText('You kept $0 of the');
  await expect(result(page)).toContainText(`Deal at ${floor}`);
});

test('an invitee is told what the host changed, and when the match is off', async ({ page, stranger }) => {
  const { invites } = await sitDown(page, { ...CAR, seats: { b1: 'invite', s1: 'me' } });
  await stranger.goto(`/invite/${invites.b1}`);
  await expect(stranger.getByText('The host set the limits')).toBeVisible();

  await button(page, 'Call it off').click();
  await expect(result(page)).toContainText('Nobody is scored');
  await button(stranger, 'Take the seat').click();
  await expect(stranger.getByRole('alert')).toHaveText('This match is over.');
  await stranger.reload();
  await expect(stranger.getByText('This seat is no longer open')).toBeVisible();
});
