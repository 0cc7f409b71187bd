import { expect, type Page } from '@playwright/test';
import { test } from './testing/fixtures.ts';
import { button, CAR, log, messageBox, myTurn, say, sitDown } from './testing/table.ts';

const MATCH = { ...CAR, seats: { b1: 'me', s1: 'bot:boulware' } };
const lines = (page: Page) => page.locator('.line');

/** Stands between the page and its socket, to lose or change what a bad network or a race would. */
async function tapSocket(page: Page) {
  const tap = { deaf: false, alter: (frame: string) => frame, drop: async () => {} };
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    server.onMessage((frame) => tap.deaf || socket.send(frame));
    socket.onMessage((frame) => server.send(tap.alter(String(frame))));
    tap.drop = () => socket.close();
  });
  return tap;
}

test('a reload and a second tab keep the match and the half-typed message', async ({ page, context }) => {
  await sitDown(page, MATCH);
  await say(page, '$10,000');
  await messageBox(page).fill('The tires are worn, so');
  await page.reload();
  await expect(lines(page)).toHaveCount(2);
  await expect(messageBox(page)).toHaveValue('The tires are worn, so');

  const tab = await context.newPage();
  await tab.goto(page.url());
  await expect(messageBox(tab)).toHaveValue('The tires are worn, so');
  await say(tab, 'The tires are worn, so $10,500.');
  await expect(lines(page)).toHaveCount(4);
  await expect(messageBox(page)).toHaveValue('');
});

test('a move whose acknowledgement is lost with the connection is played once', async ({
  page,
  stranger,
}) => {
  const tap = await tapSocket(page);
  await sitDown(page, MATCH);
  await say(page, '$10,000');
  await expect(myTurn(page)).toBeVisible();
  await stranger.goto(page.url());

  tap.deaf = true;
  await messageBox(page).fill('$10,500');
  await messageBox(page).press('Enter');
  await expect(log(page)).toContainText('sending…');
  await messageBox(page).fill('And another thing');
  await expect(lines(stranger)).toHaveCount(4);
  await tap.drop();
  tap.deaf = false;

  await expect(lines(page)).toHaveCount(4);
  await expect(messageBox(page)).toHaveValue('And another thing');
  await say(page, '$11,000');
  await expect(page.locator('.line.near .tag')).toHaveText(['$10,000', '$10,500', '$11,000']);
});

test('a refused move comes back to the composer with the reason', async ({ page }) => {
  const tap = await tapSocket(page);
  await sitDown(page, MATCH);
  tap.alter = (frame) => frame.replace(/"turnId":"[^"]+"/, '"turnId":"earlier"');
  await messageBox(page).fill('Would you take $10,000?');
  await messageBox(page).press('Enter');
  await expect(page.getByRole('alert')).toContainText('Not sent. The match has moved on');
  await expect(messageBox(page)).toHaveValue('Would you take $10,000?');
  await expect(lines(page)).toHaveCount(0);
});

test('a server that is killed loses neither the move sent meanwhile nor the next draft', async ({
  page,
  server,
}) => {
  await sitDown(page, MATCH);
  await say(page, '$10,000');
  await expect(myTurn(page)).toBeVisible();

  await server.crash(async () => {
    await expect(page.getByText('Connection lost')).toBeVisible();
    await messageBox(page).fill('$10,500');
    await messageBox(page).press('Enter');
    await messageBox(page).fill('Half a thou');
  });

  await expect(lines(page)).toHaveCount(4);
  await expect(page.getByText('Connection lost')).toBeHidden();
  await expect(page.locator('.line.near .tag')).toHaveText(['$10,000', '$10,500']);
  await expect(messageBox(page)).toHaveValue('Half a thou');
});

test('a reader who has scrolled up is left there, and told of a new offer', async ({ page, stranger }) => {
  const { invites } = await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'invite' } });
  await stranger.goto(`/invite/${invites.s1}`);
  await stranger.getByRole('button', { name: 'Take the seat' }).click();
  await say(page, 'Tell me more.\n'.repeat(40));
  await expect(page.locator('.line-about')).not.toBeInViewport();
  await log(page).press('Home');
  await expect(page.locator('.line-about')).toBeInViewport();

  await say(stranger, '$16,500');
  await page.getByRole('button', { name: 'New offer' }).click();
  await expect(log(page).locator('.tag')).toBeInViewport();
});

test('a table whose parser does not arrive says so, and opens on a second try', async ({ page }) => {
  await page.goto('/');
  const scripts = await page
    .locator('#early-reader')
    .evaluate(({ content }: HTMLTemplateElement) =>
      [...content.querySelectorAll('link')].map((link) => link.getAttribute('href')),
    );
  await page.route(
    ({ pathname }) => scripts.includes(pathname),
    (route) => route.abort(),
  );
  await button(page, /Used car/).click();
  await expect(page.getByRole('alert')).toContainText('Your matches are safe');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await say(page, '$5,000');
});
