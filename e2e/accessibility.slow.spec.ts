import { expect, type Page } from '@playwright/test';
import { auditBothThemes as audit } from './testing/audit.ts';
import { test as base } from './testing/fixtures.ts';
import { startServer } from './testing/server.ts';
import { populate } from './testing/site.ts';
import {
  becomeGuest,
  button,
  CAR,
  closeTheDeal,
  messageBox,
  myTurn,
  PHONE,
  result,
  say,
  sitDown,
  walkAway,
} from './testing/table.ts';

const test = base.extend<{ unclaimed: Awaited<ReturnType<typeof startServer>> }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async unclaimed({}, provide) {
    const server = await startServer([]);
    await provide(server);
    await server.stop();
  },
});

async function auditDialog(page: Page, opener: string | RegExp) {
  await button(page, opener).first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page, `the dialog behind ${opener}`);
  await page.keyboard.press('Escape');
}

for (const [device, viewport] of Object.entries({ desktop: { width: 1366, height: 768 }, phone: PHONE })) {
  test.describe(`on a ${device}, nothing offends axe or scrolls sideways in`, () => {
    test.use({ viewport });

    test('every route', async ({ page, stranger, server, unclaimed }) => {
      await page.setViewportSize({ width: 1366, height: 768 });
      const stops = await populate(page, server, unclaimed);
      for (const one of [page, stranger]) await one.setViewportSize(viewport);
      for (const { address, forStrangers } of stops) {
        const visitor = forStrangers ? stranger : page;
        await visitor.goto(address);
        await expect(visitor.getByRole('heading', { level: 1 }), address).toBeVisible();
        await audit(visitor, address);
        expect.soft(await visitor.locator('.state.failed').count(), address).toBe(0);
      }
    });

    test('empty pages, dialogs and failures', async ({ page }) => {
      await page.goto('/matches');
      await audit(page, 'an empty list');
      await becomeGuest(page, 'W'.repeat(40));
      await sitDown(page, { task: CAR.task, seats: { b1: 'me', s1: 'bot:linear' } });
      await walkAway(page);
      await expect(result(page)).toBeVisible();
      await audit(page, 'the reveal with no deal');
      await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:linear' } });

      for (const path of ['/watch', '/matches', '/admin', '/match/none', '/markets?scenario=used-car']) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await audit(page, path);
      }
      await auditDialog(page, /Accord marketplace/);
      await page.goto('/');
      await button(page, /your menu/).click();
      await auditDialog(page, 'Change your name');
      await audit(page, 'the start page');

      await page.route('**/api/leaderboard*', (route) => route.abort());
      await page.goto('/leaderboard');
      await expect(button(page, 'Try again')).toBeVisible();
      await audit(page, 'a failed load');
    });

    test('a match', async ({ page, provider }) => {
      await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'mock-openai' }, turnSeconds: 600 });
      await audit(page, 'an empty table');
      provider.down = true;
      await say(page, `$9,000 ${'w'.repeat(200)}`);
      await expect(button(page, 'Retry')).toBeVisible();
      provider.down = false;
      await audit(page, 'a paused match');
      await button(page, 'Retry').click();
      await expect(myTurn(page)).toBeVisible();
      await messageBox(page).fill('$11,000 or $12,000');
      await audit(page, 'an ambiguous price');
      for (const opener of device === 'phone' ? ['Brief', 'Chart'] : ['Keyboard shortcuts'])
        await auditDialog(page, opener);
      await messageBox(page).fill('$20,000');
      await messageBox(page).press('Enter');
      await audit(page, 'a confirmation');
      await button(page, 'Go back').click();
      await page.setViewportSize({ width: 1366, height: 768 });
      await closeTheDeal(page);
      await page.setViewportSize(viewport);
      await audit(page, 'the reveal');
    });

    test('an invite and a market', async ({ page, stranger }) => {
      const seats = { b1: 'me', s1: 'bot:linear', s2: 'bot:boulware', s3: 'invite' };
      const { invites } = await sitDown(page, {
        task: '1b1pms/basic-parallel-three-sellers',
        seats,
        maxRounds: 5,
      });
      await audit(page, 'the waiting room');
      await stranger.goto(`/invite/${invites.s3}`);
      await expect(button(stranger, 'Take the seat')).toBeVisible();
      await audit(stranger, 'an invitation');
      await button(stranger, 'Take the seat').click();

      await messageBox(page).first().fill('$20');
      await button(page, 'Copy to all').first().click();
      await button(page, 'Send to all').click();
      await say(stranger, '$300');
      await expect(myTurn(page)).toBeVisible();
      await audit(page, 'a market');
      await walkAway(page);
      await expect(result(page)).toBeVisible();
      await audit(page, "a market's reveal");
    });
  });
}

test('every route that waits for the server says so, and then says when it has failed', async ({
  page,
  stranger,
  server,
  unclaimed,
}) => {
  const needNothing = ['/sign-in', '/sign-up', '/join', '/receipt', '/how-it-works'];
  const stops = await populate(page, server, unclaimed);
  for (const one of [page, stranger]) await one.routeWebSocket(/socket\.io/, (socket) => socket.close());
  for (const { address, forStrangers } of stops.filter((stop) => !needNothing.includes(stop.address))) {
    const visitor = forStrangers ? stranger : page;
    let fail;
    const failing = new Promise((resolve) => (fail = resolve));
    await visitor.route(/\/(api\/(?!me$)|socket\.io\/)/, (route) => failing.then(() => route.abort()));
    await visitor.goto(address);
    await expect(visitor.locator('.state.loading').first(), address).toBeVisible();
    fail();
    await expect(visitor.getByText(/cannot be reached/).first(), address).toBeVisible();
    await expect(visitor.locator('.state.loading'), address).toHaveCount(0);
    await visitor.unrouteAll({ behavior: 'ignoreErrors' });
  }
});
