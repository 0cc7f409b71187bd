import { expect } from '@playwright/test';
import { audit } from './testing/audit.ts';
import { test as base } from './testing/fixtures.ts';
import { startServer } from './testing/server.ts';
import { becomeGuest, button, closeTheDeal, myTurn, PHONE, result } from './testing/table.ts';

// A server of its own, since a drawn match could land on a board that another test expects to be empty.
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async baseURL({}, provide) {
    const server = await startServer([]);
    await provide(server.url);
    await server.stop();
  },
});

test('one click plays a ranked match, which shows on the board and on a profile', async ({ page }) => {
  await becomeGuest(page, 'Ada');
  const { match } = await (await page.request.post('/api/matches', { data: { ranked: true } })).json();
  await page.goto('/leaderboard');
  await expect(page.getByText('The top spot is free')).toBeVisible();
  await button(page, 'Play ranked').click();
  await expect(page).toHaveURL(`/match/${match.id}`);
  await expect(myTurn(page)).toBeVisible();
  await closeTheDeal(page);
  const { change } = await (await page.request.get(`/api/matches/${match.id}/rating`)).json();
  const rating = String(Math.round(change.after));

  await page.goto('/leaderboard?period=week');
  const row = page.getByRole('row', { name: /Ada/ });
  await expect(row).toContainText(rating);
  await expect(row).toContainText('Provisional');
  await button(page, 'Global').click();
  await expect(page.getByRole('columnheader', { name: 'Global' })).toHaveAttribute('aria-sort', 'descending');
  await expect(row.getByRole('cell').first()).toHaveText('1');
  await audit(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await row.getByRole('link', { name: 'Ada' }).click();
  await expect(page.getByText('19 more ranked matches to earn a rank.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Rating over time' })).toContainText(rating);
  await expect(page.getByRole('region', { name: 'Strengths' })).toContainText(`As ${match.you.role}`);
  await audit(page);
  await page.getByRole('region', { name: 'Recent ranked matches' }).getByRole('link').first().click();
  await expect(page).toHaveURL(`/match/${match.id}`);
});

test('leaving a ranked match early is called a forfeit, and leads on to the next', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play ranked').click();
  await button(page, 'Walk away').click();
  await expect(page.getByRole('alertdialog')).toContainText('a forfeit, which costs your rating');
  await button(page, 'Yes, walk away').click();
  await expect(result(page)).toContainText('counts as −25% of the zone');
  await expect(button(page, 'Play again')).toBeHidden();
  await button(page, 'Next ranked match').click();
  await expect(page.getByText('Round 1 of 20')).toBeVisible();
});
