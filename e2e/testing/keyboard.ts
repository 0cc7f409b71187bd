import { expect, type Locator } from '@playwright/test';

const MOST_PRESSES = 60;

/** Moves the focus to `target` with one key alone. */
export async function tabTo(target: Locator, key = 'Tab') {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press(key);
  }
  await expect(target).toBeFocused();
}
