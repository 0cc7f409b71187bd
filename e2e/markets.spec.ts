import { expect } from '@playwright/test';
import { test } from './testing/fixtures.ts';
import {
  button,
  log,
  messageBox,
  myTurn,
  PHONE,
  result,
  say,
  sitDown,
  thread,
  turnBar,
} from './testing/table.ts';

const TWO_SHOPS = {
  limitsCents: { b1: 20_000, s1: 8000, s2: 9000 },
  askingCents: { s1: 15_000, s2: 16_000 },
};
const BOTS = { b1: 'me', s1: 'bot:linear', s2: 'bot:boulware' };

test('the browser filters the tasks, and seats a player among agents with personas', async ({ page }) => {
  await page.goto('/markets');
  await expect(page.getByText('111 tasks')).toBeVisible();
  await button(page, 'Rival buyers').click();
  await page.getByLabel('Mode').selectOption('parallel');
  await page.getByLabel('Scenario').selectOption('Used car');
  await expect(page.getByText('No task fits')).toBeVisible();
  await page.getByLabel('Scenario').selectOption('Basic tasks');
  await page.reload();
  await expect(page.getByText('2 tasks')).toBeVisible();

  await button(page, /Jacket: two buyers/).click();
  await page.getByLabel('Buyer 2', { exact: true }).selectOption('You');
  // Two soft bots can deal in the first round, and the reveal then shows every thread.
  for (const seat of ['Buyer 1', 'Seller'])
    await page.getByLabel(seat, { exact: true }).selectOption('bot:boulware');
  await page.getByLabel('Seller’s persona').selectOption('Friendly');
  await page.getByLabel('Benchmark').check();
  await button(page, 'Start as buyer 2').click();
  await expect(page.getByText('Buyer 2 · Benchmark rules · Casual')).toBeVisible();
  await expect(thread(page, 'Seller')).toContainText('(Friendly)');

  await say(page, 'I can do $20.');
  await expect(page.locator('.line.seller')).toHaveCount(1);
  await expect(log(page), "the rival's thread stays private").toHaveCount(1);
  await button(page, 'Forfeit').click();
  await button(page, 'Yes, forfeit').click();
  await expect(page.getByText('You have left.').or(result(page)).first()).toBeVisible();
  await expect(messageBox(page)).toHaveCount(0);
});

test('in a parallel market a turn goes to every seller, and accepting one declines the rest', async ({
  page,
}) => {
  await sitDown(page, { task: '1b1pms/basic-parallel-two-sellers', seats: BOTS, ...TWO_SHOPS });
  const [first, second] = [thread(page, 'Seller 1'), thread(page, 'Seller 2')];
  await messageBox(first).fill('Would you take $50?');
  await expect(button(page, 'Send to all')).toBeDisabled();
  await messageBox(first).press('Enter');
  await expect(messageBox(second)).toBeFocused();
  await messageBox(second).fill('$55, cash');
  await button(page, 'Send to all').click();

  await expect(first).toContainText('Best price');
  await expect(page.locator('.price-chart')).toContainText('$50 to S1');
  await expect(page.locator('.price-chart .mark')).toHaveCount(4);
  await button(first, /^Accept/).click();
  await expect(result(page)).toContainText('The buyer and seller 1 agreed');
  await expect(log(second)).toContainText('Declined');
});

test('in a sequential market on a phone, tabs choose whom a round goes to', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await sitDown(page, { task: '1b1pms/basic-sequential-two-sellers', seats: BOTS, ...TWO_SHOPS });
  await expect(turnBar(page)).toContainText('Choose one seller');
  await say(page, '$50');
  await expect(page.getByRole('tab', { name: /Seller 1/ })).toContainText('$');
  await expect(page.getByRole('tab', { name: /Seller 2/ })).toContainText('No offer');
  await messageBox(page).fill('For later');

  await page.getByRole('tab', { name: /Seller 1/ }).press('ArrowRight');
  await say(page, '$55');
  await expect(page.getByRole('tab', { name: /Seller 2/ })).toContainText('$');
  await page.getByRole('tab', { name: /Seller 1/ }).click();
  await expect(messageBox(page)).toHaveValue('For later');
  await button(page, /^Accept/).click();
  await expect(result(page)).toContainText('The buyer and seller 1 agreed');
});

test('a task with two legs is played and revealed part by part', async ({ page }) => {
  await sitDown(page, {
    task: '1bmp1s/basic-two-products-in-turn',
    seats: { b1: 'me', s1: 'bot:linear' },
    limitsCents: { b1: 20_000, s1: 8000 },
  });
  for (const part of [1, 2]) {
    await expect(page.getByText(`Part ${part} of 2`)).toBeVisible();
    await expect(page.getByText('No offer is on the table.')).toBeVisible();
    await say(page, `$${part}0`);
    await expect(myTurn(page)).toBeVisible();
    await button(page, /^Accept/).click();
  }
  await expect(result(page).getByText(/^You kept/)).toHaveCount(2);
  await expect(page.getByRole('cell', { name: '$20', exact: true })).toBeAttached();
  await page.getByRole('radio', { name: 'Part 1' }).check();
  await expect(page.getByRole('cell', { name: '$10', exact: true })).toBeAttached();
});

test('a spectator sees the whole of a market of agents, and nothing of one with a person in it', async ({
  page,
  stranger,
}) => {
  const task = 'mb1pms/basic-parallel-two-buyers-two-sellers';
  const seats = { b1: 'bot:linear', b2: 'bot:boulware', s1: 'bot:boulware', s2: 'bot:boulware' };
  await sitDown(page, { task, seats, paceMs: 600 });
  await expect(page.getByRole('tab')).toHaveCount(4);
  await page.getByRole('tab', { name: /Buyer 2 and Seller 1/ }).click();
  await expect(log(page)).toContainText('Private note');
  await expect(page.getByText('Seller 1 · round 3')).toBeAttached();
  await expect(page.locator('.line').last()).toBeInViewport();

  await sitDown(page, { task, seats: { ...seats, b1: 'me' } });
  await stranger.goto(page.url());
  await expect(stranger.getByText('These conversations are private')).toBeVisible();
});
