import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { signedIn } from './testing/accounts.ts';
import { audit, auditBothThemes } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, messageBox, myTurn, PHONE, result } from './testing/table.ts';

const DESIGN = {
  title: 'One offer',
  contact: 'The lab',
  seed: 1,
  target: 2,
  pay: { bonus: { from: 'share', centsPerUnit: 2, capCents: 200 } },
  match: {
    task: '1b1p1s/used-smartphone',
    buyerLimitCents: 60_000,
    sellerLimitCents: 30_000,
    askingCents: 54_000,
    counterpart: 'bot:conceder',
    side: 'buyer',
    firstMover: 'buyer',
  },
  steps: [
    { id: 'consent', kind: 'consent', text: 'Will you take part?' },
    { id: 'match', kind: 'match' },
  ],
};

test('someone from the plain link withdraws and is still paid, from a file that is given once', async ({
  page,
  stranger: phone,
  server,
}) => {
  await signedIn(page, server, 'organiser');
  const made = await page.request.post('/api/studies', { data: { source: JSON.stringify(DESIGN) } });
  const { study } = await made.json();
  await page.request.post(`/api/studies/${study.id}/launch`, { data: {} });

  await phone.setViewportSize(PHONE);
  await phone.goto(`${server.url}/s/${study.id}/lin`);
  await expect(phone.getByRole('alert')).toContainText('This link leads to no study');
  await phone.goto(server.url + study.links[0].path);
  for (const name of ['Begin', 'I agree', 'Begin the negotiation']) await button(phone, name).click();
  await expect(myTurn(phone)).toBeVisible();
  await messageBox(phone).fill('I offer $5400.');
  await messageBox(phone).press('Enter');
  await expect(phone.getByRole('alertdialog')).toContainText('limit');
  await phone.keyboard.press('Escape');
  await messageBox(phone).fill('I offer $540.');
  await messageBox(phone).press('Enter');
  await expect(result(phone)).toBeVisible();
  // The study moves on while the question is open, which must not take the question away.
  await phone.route('**/api/participation/next', async (route) => {
    await phone.getByRole('dialog').waitFor();
    await route.continue();
  });
  for (const name of ['Continue', 'Withdraw']) await button(phone, name).click();
  await expect(phone.getByText('Thank you for taking part')).toBeVisible();
  await button(phone, 'Withdraw and erase').click();
  await expect(phone.getByRole('heading', { name: 'Your data has been erased' })).toBeVisible();
  await phone.reload();
  const payCode = await phone.getByText(/^PAY-/).innerText();
  await audit(phone, 'withdrawn');

  await page.goto(`/studies/${study.id}?tab=bonuses`);
  await button(page, 'Make the bonus file').click();
  const take = async () => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(readFileSync(await file.path(), 'utf8')).toBe(`participantId,amount\n${payCode},0.40`);
    await expect(button(page, 'Download')).toBeHidden();
  };
  const confirm = async (action: string) => {
    await button(page, action).click();
    await page.getByRole('alertdialog').getByRole('button', { name: action }).click();
  };
  await take();
  await auditBothThemes(page, 'bonuses');
  await confirm('The file is lost');
  await take();
  await confirm('Mark as paid');
  await expect(page.getByText(/^Paid /)).toBeVisible();
});
