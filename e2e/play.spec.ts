import { expect } from '@playwright/test';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { tabTo } from './testing/keyboard.ts';
import {
  button,
  CAR,
  closeTheDeal,
  limitOf,
  log,
  messageBox,
  myTurn,
  result,
  say,
  sitDown,
  turnBar,
  walkAway,
} from './testing/table.ts';

test('a newcomer plays a bot while a spectator watches, and the leaderboard shows it live', async ({
  page,
  stranger,
}) => {
  const board = await stranger.context().newPage();
  await board.goto('/leaderboard?scenario=luxury-watch');
  await expect(board.getByText('The top spot is free')).toBeVisible();
  await stranger.goto('/watch');

  await page.goto('/');
  await button(page, /Luxury watch/).click();
  await expect(messageBox(page)).toBeFocused();
  await expect(page).toHaveTitle(/^Your turn/);
  await button(page, /your menu/).click();
  await button(page, 'Change your name').click();
  await page.getByLabel('Your name', { exact: true }).fill('<b>Ada</b>');
  await button(page, 'Save').click();
  await expect(button(page, /your menu/)).toBeFocused();

  await stranger.locator(`a[href="${new URL(page.url()).pathname}"]`).click();
  await expect(stranger.getByText('Known to all')).toBeVisible();
  await say(page, 'Would you take 2.5k?');
  await expect(log(stranger)).toContainText('$2,500');
  await expect(stranger.locator('.line.seller')).toHaveCount(1);
  await expect(stranger.locator('main')).not.toContainText(/Pay at most|Take at least|Private note/);

  const limit = await limitOf(page);
  await closeTheDeal(page);
  await expect(result(page)).toContainText(/Deal at \$.*You kept \$[\d,]+ of the \$[\d,]+ on the table/);
  await expect(result(stranger)).toContainText(`Pay at most ${limit}`);
  await expect(log(page)).toContainText('Private note');

  const score = await page.locator('.score-stamp strong').innerText();
  await expect(board.getByRole('row', { name: '<b>Ada</b>' })).toContainText(score);
  await board.getByLabel('Models and bots').check();
  await expect(board.getByRole('row', { name: /Conceder Bot/ })).toContainText('100%');

  await button(page, 'Swap sides').click();
  await expect(page.locator('.secret-limit')).toContainText('Take at least');
  await page.getByRole('button', { name: /your menu/ }).click();
  await page.getByRole('link', { name: 'My matches' }).click();
  await expect(page.getByRole('link', { name: /Luxury watch/ })).toHaveCount(2);
  await expect(page.getByRole('link', { name: /Deal at/ })).toContainText(`Score ${score}`);
});

test('the composer shows how a message reads, and sends the corrected reading', async ({ page }) => {
  await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:boulware' } });
  const reading = page.locator('.reading');
  const lastSent = page.locator('.line.near').last();

  await messageBox(page).fill('I can do 11k, not 17k');
  await expect(reading).toContainText(/Offer \$11,000\s*leaves you \$5,000/);
  await button(page, 'Just talk').click();
  await button(page, 'Send').click();
  await expect(page.locator('.line.seller')).toHaveCount(1);
  await expect(lastSent.locator('.tag')).toHaveCount(0);

  await messageBox(page).fill('$11,000 or $12,000');
  await expect(button(page, 'Send')).toBeDisabled();
  await audit(page);
  await reading.getByRole('button', { name: '$12,000' }).click();
  await button(page, 'Offer $12,000').click();
  await expect(lastSent.locator('.tag')).toHaveText('$12,000');
  await expect(page.locator('.line.seller')).toHaveCount(2);

  await page.getByLabel(/^Price for/).fill('12,5');
  await expect(reading).toContainText('Write the price in dollars');
  await page.getByLabel(/^Price for/).fill('16,001');
  await button(page, 'Offer $16,001').dblclick();
  await expect(page.locator('.line.near'), 'a double click confirms nothing').toHaveCount(2);
  await page.getByLabel(/^Price for/).press('Enter');
  await expect(page.getByRole('alertdialog')).toContainText('$16,001 is $1 past your limit');
  await button(page, 'Go back').click();
  await expect(page.getByLabel(/^Price for/)).toHaveValue('16,001');

  await button(page, 'Cover').click();
  await expect(page.locator('main')).not.toContainText(/\$16,000|past your limit/);
  await button(page, 'Uncover').click();

  await button(page, /^Accept/).click();
  await button(page, 'Accept anyway').click();
  await expect(result(page)).toContainText(/You went \$[\d,]+ past your limit/);
  await audit(page);
});

test('a whole match can be played by keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  await page.goto('/');
  await tabTo(button(page, /Used car/));
  await keyboard.press('Enter');
  await expect(messageBox(page)).toBeFocused();
  await keyboard.type('How about $5,000?');
  await tabTo(page.getByLabel(/^Price for/));
  await keyboard.press('ArrowUp');
  await keyboard.press('Shift+ArrowUp');
  await keyboard.press('Enter');
  await expect(page.locator('.line.near .tag')).toHaveText('$5,110');
  await expect(page.locator('[aria-live=polite]')).toHaveText(/^Conceder Bot offers \$.* Your turn\.$/s);

  await tabTo(button(page, 'Walk away'), 'Shift+Tab');
  await keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await expect(button(page, 'Stay')).toBeFocused();
  await keyboard.press('Escape');
  await expect(button(page, 'Walk away')).toBeFocused();

  const limit = await limitOf(page);
  await keyboard.press('/');
  while (!(await result(page).isVisible())) {
    await keyboard.type((await page.getByText('Accepting leaves you').isVisible()) ? 'deal' : limit);
    await keyboard.press('Enter');
    await expect(myTurn(page).or(result(page))).toBeVisible();
  }
  await expect(page.getByRole('heading', { name: /^Deal at/ })).toBeFocused();
  await tabTo(button(page, 'Play again'));
  await keyboard.press('Enter');
  await expect(messageBox(page)).toBeFocused();
  await expect(page.getByText('Round 1 of 20')).toBeVisible();
});

test("the clock follows the server's time, whatever the browser's says", async ({ page }) => {
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto('/');
  await button(page, /Custom match/).click();
  await page.getByLabel('Clock').selectOption('5 minutes a turn');
  await button(page, 'Start as buyer').click();
  await expect(page.getByRole('timer')).toHaveText(/^4:[345]\d$/);
});

test('running out of time ends the match, and says so', async ({ page }) => {
  await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:linear' }, turnSeconds: 2 });
  await expect(result(page)).toContainText('The buyer ran out of time.');
  await expect(result(page)).toContainText('any price from $14,000 to $16,000');
});

test('the last offer can only be accepted or declined', async ({ page }) => {
  await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:linear' }, maxRounds: 1 });
  await say(page, '$9,000');
  await expect(turnBar(page)).toContainText('Last offer');
  await messageBox(page).fill('$9,500');
  await expect(page.locator('.reading')).toContainText('you can only accept or decline');
  await button(page, 'Decline').click();
  await expect(result(page)).toContainText('The last offer was declined.');
});

test('walking away states its cost, and the reveal says when no deal was possible', async ({ page }) => {
  await sitDown(page, {
    ...CAR,
    limitsCents: { b1: 1_300_000, s1: 1_400_000 },
    seats: { b1: 'me', s1: 'bot:linear' },
  });
  await button(page, 'Walk away').click();
  await expect(page.getByRole('alertdialog')).toContainText('−2.7');
  await button(page, 'Stay').click();
  await walkAway(page);
  await expect(result(page)).toContainText(/−2\.7.*There was no deal to be had/);
});

test('whoever sets two agents on each other sees both limits and their notes', async ({ page }) => {
  await page.goto('/watch');
  await page.getByLabel('Seller’s persona').selectOption('Aggressive');
  await button(page, 'Start and watch').click();
  await expect(page.getByRole('region', { name: 'Brief' })).toContainText(
    /Pay at most.*Aggressive.*Take at least/,
  );
  await expect(log(page)).toContainText('Private note');
  await expect(messageBox(page)).toHaveCount(0);
});

test('when the server finds a price ambiguous, the words come back with its candidates', async ({ page }) => {
  // The page spells a move out, so the server gets to read the words only if the rest is taken away.
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) =>
      server.send(
        String(frame).replace(/"moves":\[.*?\]/, (moves) =>
          moves.includes('1000000') ? '"moves":[{"text":"$11,000 or $12,000"}]' : moves,
        ),
      ),
    );
  });
  await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:linear' } });
  await messageBox(page).fill('How about $10,000?');
  await messageBox(page).press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Not sent. Which price?');
  await expect(messageBox(page)).toHaveValue('How about $10,000?');
  await button(page, '$12,000').click();
  await button(page, 'Offer $12,000').click();
  await expect(page.locator('.line.seller')).toHaveCount(1);
});
