import { expect, type Page } from '@playwright/test';
import { stringify } from 'yaml';
import { signedIn } from './testing/accounts.ts';
import { audit } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, messageBox, myTurn, result } from './testing/table.ts';

/** Seats a buyer whose limit is $300, before an offer above it. */
async function facingTooMuch(page: Page, server, settings = {}) {
  await signedIn(page, server, 'organiser');
  const source = stringify({
    title: 'Limits',
    contact: 'The lab',
    seed: 1,
    target: 1,
    recruiters: { prolific: {} },
    match: {
      task: '1b1p1s/used-smartphone',
      buyerLimitCents: 30_000,
      sellerLimitCents: 25_000,
      counterpart: 'bot:boulware',
      side: 'buyer',
      firstMover: 'seller',
      ...settings,
    },
    steps: [
      { id: 'consent', kind: 'consent', text: 'Do you agree?' },
      { id: 'match', kind: 'match' },
    ],
  });
  const { study } = await (await page.request.post('/api/studies', { data: { source } })).json();
  await page.request.post(`/api/studies/${study.id}/launch`, { data: {} });
  await page.goto(study.links[0].path.replace('{{%PROLIFIC_PID%}}', 'a'.repeat(24)));
  for (const name of ['Begin', 'I agree', 'Begin the negotiation']) await button(page, name).click();
  await expect(myTurn(page)).toBeVisible();
}

test('a study warns of a deal past the limit, unless it says otherwise', async ({ page, server }) => {
  await facingTooMuch(page, server);
  await expect(button(page, 'Delegate')).toBeHidden();
  await button(page, /^Accept/).click();
  await button(page, 'Accept anyway').click();
  await expect(result(page)).toBeVisible();
});

test('a study that allows it asks nothing', async ({ page, server }) => {
  await facingTooMuch(page, server, { pastLimit: 'allowed' });
  await button(page, /^Accept/).click();
  await expect(result(page)).toBeVisible();
});

test('a study that blocks it refuses a yes and an offer, and says why', async ({ page, server }) => {
  await facingTooMuch(page, server, { pastLimit: 'blocked' });
  await button(page, /^Accept/).click();
  await expect(page.getByText(/is above your limit of \$300\. You cannot pass it here/)).toBeVisible();
  await messageBox(page).fill('I can pay $310.');
  await expect(page.getByText('$310 is above your limit of $300.')).toBeVisible();
  await audit(page, 'blocked');
  await messageBox(page).fill('I can pay $300.');
  await messageBox(page).press('Enter');
  await expect(page.locator('.line.near .bubble:not(.pending)')).toHaveCount(1);
});

test('a participant hands the seat to a bot, where the study lets them', async ({ page, server }) => {
  await facingTooMuch(page, server, { allowsDelegation: true });
  await button(page, 'Delegate').click();
  await page.getByLabel('Target').fill('260');
  await button(page, 'Hand over').click();
  await button(page, /^Approve/).click();
  await expect(page.locator('.line.seller')).toHaveCount(2);
  await button(page, 'Take it back').click();
  await expect(myTurn(page)).toContainText('Your turn');
});

test("a participant hands the seat to the study's model, and to no other", async ({ page, server }) => {
  await facingTooMuch(page, server, { allowsDelegation: true, delegateModel: 'mock-openai' });
  await button(page, 'Delegate').click();
  const models = page
    .getByLabel('Agent', { exact: true })
    .locator('optgroup[label="Language models"] option');
  await expect(models).toHaveText(['Mock on openai']);
  await page.getByLabel('Target').fill('260');
  await page.getByLabel('Instructions').fill('Stay friendly.');
  await button(page, 'Hand over').click();
  await expect(page.getByRole('region', { name: 'Your agent' })).toContainText(
    'Mock on openai has your seat',
  );
  await button(page, /^Approve/).click();
  await expect(page.locator('.line.seller')).toHaveCount(2);
});
