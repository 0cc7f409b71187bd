import { expect } from '@playwright/test';
import { audit, auditBothThemes } from './testing/audit.ts';
import { test } from './testing/fixtures.ts';
import { button, messageBox, myTurn, PHONE, result, say, thread, walkAway } from './testing/table.ts';

test('a student plans, fails a drill, reviews it, retries a round, and sees their progress', async ({
  page,
}) => {
  await page.goto('/learn');
  await expect(page.getByText('Nothing to show yet')).toBeVisible();
  await page.getByRole('link', { name: /Drop the anchor/ }).click();
  await audit(page, 'the lesson');
  await button(page, 'Start the drill').click();

  await button(page, 'Make a plan').click();
  await page.getByLabel('Target').fill('900');
  await page.getByLabel('Opening').fill('360');
  await button(page, 'Save my plan').click();
  await expect(page.getByText('It cannot be above your walk-away price.')).toBeVisible();
  await page.getByLabel('Target').fill('420');
  await button(page, 'Save my plan').click();
  await expect(thread(page, 'Your plan')).toContainText('aim for $420');

  await say(page, '$460');
  await expect(myTurn(page)).toBeVisible();
  await walkAway(page);
  await expect(thread(result(page), 'Drill')).toContainText('Not yet');
  await expect(thread(result(page), 'Your plan')).toContainText('$460');
  await page.getByRole('link', { name: 'Review every move' }).click();

  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText('Weak anchor');
  await expect(panel).toContainText('Tactician Bot');
  await auditBothThemes(page, 'the review');
  await page.getByRole('tab', { name: /Round 1/ }).press('ArrowRight');
  await expect(panel).toContainText('You walked away');
  await button(panel, 'Previous turn').click();
  await button(page, 'Retry from here').click();

  await button(page, 'Get a hint').click();
  await button(page, 'Show me a move').click();
  await button(page, 'Use these words').click();
  await expect(messageBox(page)).toHaveValue(/\$360/);

  await page.setViewportSize(PHONE);
  await page.goto('/learn');
  await expect(thread(page, 'Your progress')).toContainText('Weak anchor');
  await expect(page.getByRole('link', { name: /Drop the anchor/ }).first()).toContainText('1 try');
  await auditBothThemes(page, 'the course');
});

test('a student trades terms by the hints, and the review weighs each package', async ({ page }) => {
  await page.goto('/learn');
  await page.getByRole('link', { name: /Trade what is cheap/ }).click();
  await button(page, 'Start the drill').click();
  for (let round = 1; round <= 2; round++) {
    await expect(myTurn(page)).toBeVisible();
    await button(page, 'Get a hint').click();
    await button(page, 'Show me a move').click();
    await button(page, 'Use these words').click();
    await messageBox(page).press('Enter');
    await expect(button(page, 'Get a hint')).toBeVisible();
  }
  await expect(myTurn(page)).toBeVisible();
  await say(page, '$15,000 with no warranty');
  await expect(myTurn(page)).toBeVisible();
  await walkAway(page);
  await page.getByRole('link', { name: 'Review every move' }).click();

  const panel = page.getByRole('tabpanel');
  await page.getByRole('tab', { name: /Round 2/ }).click();
  await expect(panel).toContainText('Traded a term');
  await expect(thread(panel, 'What Tactician Bot would do')).toContainText(/With warranty at .* to you/);
  await page.getByRole('tab', { name: /Round 3/ }).click();
  await expect(panel).toContainText('Gave a dear term away');
  await auditBothThemes(page, 'the review of a contract');
});
