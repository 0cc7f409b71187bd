import { expect, type Locator, type Page } from '@playwright/test';
import type { NewMatch } from '../../shared/protocol/api.ts';

export const PHONE = { width: 360, height: 740 };

/** A car that the buyer may pay $16,000 for, from a seller who asks $17,000 and needs $14,000. */
export const CAR = {
  task: '1b1p1s/used-car',
  limitsCents: { b1: 1_600_000, s1: 1_400_000 },
  askingCents: 1_700_000,
};

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) => scope.getByRole('button', { name });
export const messageBox = (scope: Scope) => scope.getByRole('textbox', { name: /^Message to/ });
export const log = (scope: Scope) => scope.getByRole('log');
export const result = (page: Page) => page.getByRole('region', { name: 'Result' });
export const thread = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const turnBar = (page: Page) => page.locator('.turn-bar');
export const myTurn = (page: Page) => page.locator('.turn-bar.yours');

export const becomeGuest = (page: Page, name: string) => page.request.post('/api/guests', { data: { name } });

/** Starts a match through the API, with no pacing, and opens its table. */
export async function sitDown(page: Page, match: NewMatch) {
  const { player } = await (await page.request.get('/api/me')).json();
  if (!player) await becomeGuest(page, 'Tester');
  const started = await (await page.request.post('/api/matches', { data: match })).json();
  expect(started.error).toBeUndefined();
  await page.goto(`/match/${started.match.id}`);
  await expect(page.locator('.table')).toBeVisible();
  return started;
}

/** Sends a message, and waits until the server has it. */
export async function say(page: Page, text: string, scope: Scope = page) {
  await expect(myTurn(page)).toBeVisible();
  const mine = scope.locator('.line.near .bubble:not(.pending)');
  const before = await mine.count();
  await messageBox(scope).fill(text);
  await messageBox(scope).press('Enter');
  await expect(mine).toHaveCount(before + 1);
}

export async function limitOf(page: Page): Promise<string> {
  return /\$[\d,.]+/.exec(await page.locator('.secret-limit').innerText())![0];
}

/** Holds at the player's own limit, which any counterpart can meet, and takes the first offer within it. */
export async function closeTheDeal(page: Page) {
  const limit = await limitOf(page);
  for (;;) {
    await expect(myTurn(page).or(result(page))).toBeVisible();
    if (await result(page).isVisible()) return;
    if (await page.getByText('Accepting leaves you').isVisible()) await button(page, /^Accept/).click();
    else if (await turnBar(page).getByText('Last offer').isVisible()) await button(page, 'Decline').click();
    else await say(page, `I can do ${limit}.`);
  }
}

export async function walkAway(page: Page) {
  await button(page, 'Walk away').click();
  await button(page, 'Yes, walk away').click();
}
