import { expect, type Locator, type Page } from '@playwright/test';
import { test } from './testing/fixtures.ts';
import { tabTo } from './testing/keyboard.ts';
import { button, CAR, closeTheDeal, messageBox, myTurn, result, sitDown } from './testing/table.ts';

const dollarsIn = async (words: Locator) =>
  Number(/\$([\d,.]*\d)/.exec(await words.innerText())![1]!.replaceAll(',', ''));

test('a contract can be played by keyboard alone, and each reply is announced', async ({ page }) => {
  const { keyboard } = page;
  await page.goto('/');
  await tabTo(page.getByRole('radio', { name: /^Price/, checked: true }));
  await keyboard.press('ArrowRight');
  await tabTo(button(page, /Used car, with terms/));
  await keyboard.press('Enter');
  await expect(messageBox(page)).toBeFocused();

  await keyboard.type('I can do $9,000.');
  const warranty = page.getByRole('combobox', { name: 'Warranty' });
  await tabTo(warranty);
  await keyboard.type('6');
  await expect(warranty).toHaveValue('6');
  await tabTo(messageBox(page), 'Shift+Tab');
  await keyboard.press('Enter');
  await expect(page.locator('.near .changed')).toContainText(['warranty at 6 months']);
  await expect(page.locator('.table > [aria-live]')).toHaveText(
    /offers \$[\d,.]+ with (no )?warranty.* Your turn\.$/s,
  );

  const accept = button(page, /^Accept/);
  const mine = page.locator('.line.near .bubble:not(.pending)');
  while (!(await result(page).isVisible())) {
    const sent = await mine.count();
    const limit = await dollarsIn(page.getByText('Your limit on these'));
    if ((await dollarsIn(accept)) <= limit) await tabTo(accept, 'Shift+Tab');
    else await keyboard.type(`$${Math.floor(limit)}`);
    await keyboard.press('Enter');
    await expect(mine).toHaveCount(sent + 1);
    await expect(myTurn(page).or(result(page))).toBeVisible();
  }
  await expect(page.getByRole('heading', { name: /^Deal at/ })).toBeFocused();
});

/** How many things on the page are styled to move. */
const moving = (page: Page) =>
  page.evaluate(
    () =>
      [...document.querySelectorAll('*')]
        .flatMap((element) => [null, '::before', '::after'].map((part) => getComputedStyle(element, part)))
        .filter((style) => /[1-9]/.test(style.animationDuration + style.transitionDuration)).length,
  );

async function movesOnlyIfWelcome(page: Page) {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await moving(page)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await moving(page)).toBe(0);
}

test('reduced motion stills the start page, the table and the reveal', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, /Used car/)).toBeVisible();
  await movesOnlyIfWelcome(page);
  await sitDown(page, { ...CAR, seats: { b1: 'me', s1: 'bot:linear' }, maxRounds: 3 });
  await closeTheDeal(page);
  await movesOnlyIfWelcome(page);
});

test("someone signed out is asked to sign in at a class's page, and led back to it", async ({ page }) => {
  await page.goto('/classes/any');
  await expect(page.getByRole('heading', { name: 'You are not signed in' })).toBeVisible();
  await expect(page.getByRole('main').getByRole('link', { name: 'Sign in' })).toHaveAttribute(
    'href',
    '/sign-in?next=%2Fclasses%2Fany',
  );
});
