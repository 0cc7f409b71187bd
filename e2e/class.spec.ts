import { expect } from '@playwright/test';
import { scriptedStudent } from '../server/classes/testing/crowd.ts';
import { signedIn } from './testing/accounts.ts';
import { test } from './testing/fixtures.ts';
import { button, limitOf, log, messageBox, PHONE, result, walkAway } from './testing/table.ts';

test('an instructor makes a class, lets a latecomer in, reveals the limits and has grades', async ({
  page,
  stranger: phone,
  server,
}) => {
  await signedIn(page, server, 'organiser', 'Instructor');
  await page.goto('/classes');
  await page.getByLabel('Name of the class').fill('Negotiation');
  await button(page, 'Make the class').click();
  const code = await page.locator('.class-code').innerText();
  const classUrl = page.url();
  const punctual = await scriptedStudent(server.url, code, 'Bo Birch');
  try {
    await button(page, 'New exercise').click();
    await button(page, 'Add the exercise').click();
    await button(page, 'Hand out briefs').click();
    await expect(page.getByText('0 of 1 have a plan')).toBeVisible();

    await phone.setViewportSize(PHONE);
    await phone.goto(`/join/${code}`);
    await phone.getByLabel('Your full name').fill('Ada Ash');
    await phone.keyboard.press('Enter');
    await expect(phone.getByText('Waiting to be let in')).toBeVisible();
    await button(page, 'Let in Ada Ash').click();
    const limit = await limitOf(phone);

    await button(page, 'Pair and start').click();
    await phone.setViewportSize({ width: 1100, height: 740 });
    await messageBox(phone).fill('Good morning.');
    await expect(phone.getByText('uses no turn')).toBeVisible();
    await phone.keyboard.press('Enter');
    await expect(log(phone)).toContainText('Good morning.');
    await expect(messageBox(phone)).toBeEmpty();
    await walkAway(phone);
    await expect(result(phone)).toContainText('when the reveal is released');
    await button(page, 'Finish').click();
    await page.getByRole('link', { name: 'Debrief' }).click();
    await button(page, 'Reveal the limits').click();
    await expect(page.locator('.dot-chart')).toContainText(limit);

    await page.goto(`${classUrl}?tab=grades`);
    await expect(page.getByRole('row', { name: 'Ada Ash' }).getByRole('cell')).toHaveText('5');
  } finally {
    punctual.vanish();
  }
});
