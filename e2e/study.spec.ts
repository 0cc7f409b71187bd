import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { parse, stringify } from 'yaml';
import { signedIn } from './testing/accounts.ts';
import { audit, auditBothThemes } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, messageBox, myTurn, PHONE, result } from './testing/table.ts';

const heading = (page: Page, name: string) =>
  expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

async function passTheCheck(page: Page) {
  for (const name of ['I should pay no more than $200', '$150', 'The base pay and no bonus'])
    await choose(page, name);
  await button(page, 'Continue').click();
}

test('two participants go from a Prolific link to their codes, and see nothing but the study', async ({
  page,
  stranger,
  server,
}) => {
  test.setTimeout(180_000);
  // The phone's browser is the researcher's own, and must stay signed in as them.
  await signedIn(page, server, 'organiser');
  await page.setViewportSize(PHONE);
  const design = parse(readFileSync('study.example.yaml', 'utf8'));
  Object.assign(design.match, { counterpart: 'participant', turnSeconds: 600, firstMover: 'buyer' });
  const source = stringify({
    ...design,
    contact: 'The lab',
    factors: [],
    waitingRoom: { confirmSeconds: 120 },
  });
  const { study } = await (await page.request.post('/api/studies', { data: { source } })).json();
  await page.request.post(`/api/studies/${study.id}/launch`, { data: {} });
  const hosts = new Set<string>();
  for (const one of [page, stranger])
    one.on('request', (request) => hosts.add(new URL(request.url()).origin));

  await page.goto(study.links[0].path);
  await page.getByLabel('Your Prolific ID').fill('a'.repeat(24));
  await audit(page, 'door');
  await button(page, 'Begin').click();
  await heading(page, 'Before you take part');
  await audit(page, 'consent');
  await button(page, 'I agree').click();
  await button(page, 'Continue').click();
  for (const name of ['I must pay exactly $200', '$150', 'Nothing at all']) await choose(page, name);
  await button(page, 'Continue').click();
  await expect(page.getByText('You have 1 more try.')).toBeVisible();
  await auditBothThemes(page, 'check');
  await passTheCheck(page);
  await button(page, 'Find a partner').click();
  await heading(page, 'Waiting for a partner');
  await audit(page, 'waiting room');

  await stranger.goto(server.url + study.links[0].path.replace('{{%PROLIFIC_PID%}}', 'b'.repeat(24)));
  for (const name of ['Begin', 'I agree', 'Continue']) await button(stranger, name).click();
  await passTheCheck(stranger);
  await button(stranger, 'Find a partner').click();
  await expect(page).toHaveTitle(/A partner is here/);
  for (const one of [page, stranger]) await button(one, 'I am here').click();
  await heading(page, 'Read your brief');
  await audit(page, 'brief');
  for (const one of [page, stranger]) await button(one, 'I am ready').click();

  for (const one of [page, stranger]) await expect(one.locator('.turn-bar')).toBeVisible();
  const [buyer, seller] = (await myTurn(page).isVisible()) ? [page, stranger] : [stranger, page];
  await messageBox(buyer).fill('I can pay $430.');
  const noted = buyer.waitForResponse('**/move-note');
  await messageBox(buyer).press('Enter');
  expect((await noted).request().postDataJSON()).toMatchObject({
    readAs: 'offer',
    readPriceCents: 43_000,
    corrected: false,
  });
  await seller.reload();
  await expect(myTurn(seller)).toBeVisible();
  await audit(page, 'table');
  await expect(page.locator('a[href^="/"]')).toHaveCount(0);
  await button(seller, /^Accept/).click();
  await expect(result(page)).toBeVisible();
  await audit(page, 'result');
  await button(page, 'Continue').click();

  await button(page, 'Continue').click();
  await expect(page.getByText('Please answer this question.')).toHaveCount(6);
  for (const two of await page.getByRole('radio', { name: '2', exact: true }).all()) await two.check();
  await page.getByLabel(/limit was/).fill('$1,400');
  await audit(page, 'survey');
  await button(page, 'Continue').click();
  await button(page, 'Finish and get my code').click();
  await expect(page.getByText('Your bonus is £1.00.')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Return to Prolific' })).toHaveAttribute(
    'href',
    `https://app.prolific.com/submissions/complete?cc=${study.codes.complete}`,
  );
  await audit(page, 'code');

  const receipt = await stranger.goto(stranger.url()).then(async () => {
    await button(stranger, 'Continue').click();
    return stranger.locator('.study-receipt').innerText();
  });
  await stranger.goto(`${server.url}/receipt`);
  await stranger.getByLabel('Receipt code').fill(receipt);
  await button(stranger, 'Continue').click();
  await button(stranger, 'Withdraw').click();
  await button(stranger, 'Withdraw and erase my data').click();
  await heading(stranger, 'Your data has been erased');
  expect([...hosts]).toEqual([server.url]);
  expect((await (await page.request.get(`/api/studies/${study.id}`)).json()).study.completers).toBe(1);
});
