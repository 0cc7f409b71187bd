import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { signedIn } from './testing/accounts.ts';
import { audit, auditBothThemes } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, PHONE } from './testing/table.ts';

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

test('a researcher goes from a template to a launched study and its data, with no code', async ({
  page,
  server,
}) => {
  test.setTimeout(240_000);
  await signedIn(page, server, 'organiser');
  await page.goto('/studies');
  await button(page, /A person or a machine/).click();
  const file = page.getByLabel('The study file, in YAML');
  const check = page.getByRole('region', { name: 'Check' });

  await page.getByLabel('Contact').fill('The bargaining lab');
  await page.getByLabel('Completers in each cell').fill('3');
  await expect(check).toContainText(/Line \d+ target must be even/);
  await expect(page.getByLabel('Completers in each cell')).toHaveAccessibleDescription(/must be even/);
  await check.getByRole('button', { name: /^Line/ }).click();
  await page.keyboard.insertText('target: 4');
  await expect(page.getByLabel('Completers in each cell')).toHaveValue('4');
  await page.getByLabel('Base pay').fill('2.5');
  await button(page, 'Add a step').click();
  await page.getByRole('button', { name: 'Survey', exact: true }).click();
  await button(page, /^rating/).click();
  await page.getByLabel('Question').fill('I would bargain again.');
  await expect(file).toHaveValue(/baseCents: 250.*I would bargain again.*id: debrief/s);
  await expect(check).toContainText('No mistakes: 4 cells of 4 Saved');
  await auditBothThemes(page, 'design');

  await link(page, 'Try it').click();
  const [preview] = await Promise.all([page.waitForEvent('popup'), button(page, 'Open the preview').click()]);
  await expect(preview.getByText('You are invited to take part')).toBeVisible();
  await preview.close();
  await page.getByLabel('Simulated participants').fill('6');
  await button(page, 'Run the pilot').click();
  await expect(page.getByText('Base pay for 16')).toBeVisible({ timeout: 120_000 });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, "Download the pilot's data").click(),
  ]);
  expect(Buffer.from(unzipSync(readFileSync(await download.path()))['items.csv']).toString()).toContain(
    'I would bargain again.',
  );
  await link(page, 'See its results').click();
  await expect(page.getByRole('figure', { name: 'Deal rate' })).toBeVisible();
  await page.setViewportSize(PHONE);
  await audit(page, 'results');

  await link(page, 'Launch').click();
  await button(page, 'Launch the study').click();
  await expect(page.getByText('Intake is open.')).toBeVisible();
  const entry = await page.getByLabel('Entry link: Prolific').inputValue();
  expect(entry).toContain('?PROLIFIC_PID={{%PROLIFIC_PID%}}');
  await audit(page, 'launch');

  await link(page, 'Monitor').click();
  await expect(page.getByRole('region', { name: 'Steps reached' })).toContainText('0 of 4');
  await page.request.post(`/api/study-doors/${entry.split('/')[4]}`, {
    data: { recruiter: 'prolific', query: { PROLIFIC_PID: 'a'.repeat(24) } },
  });
  await expect(page.getByText('1 now')).toBeVisible();
  await button(page, 'Pause intake').click();
  await expect(page.getByText('Intake is paused.')).toBeVisible();
  await audit(page, 'monitor');
});
