import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

// The themes differ only in colour, so the second needs only the rules about colour.
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function violations(page: Page, rules?: string[]) {
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const results = await (rules ? axe.withRules(rules) : axe).analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** With SCREENSHOTS set to a folder, every audited state is saved there to be looked at. */
async function photograph(page: Page, state: string) {
  if (!process.env.SCREENSHOTS) return;
  const name = state
    .replace(/^http:\/\/[^/]+/, '')
    .replace(/\W+/g, '-')
    .slice(0, 80);
  const path = join(process.env.SCREENSHOTS, String(page.viewportSize()?.width), `${Date.now()}-${name}.png`);
  await page.screenshot({ path, fullPage: true });
}

/** Nothing on the page, as it stands, offends axe or scrolls sideways. */
export async function audit(page: Page, state = page.url()) {
  await expect(page.locator('.state.loading')).toHaveCount(0);
  expect.soft(await violations(page), state).toEqual([]);
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('dialog, .log, .table-aside')].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect.soft(Math.max(...overflow), `${state} scrolls sideways`).toBe(0);
  await photograph(page, state);
}

export async function auditBothThemes(page: Page, state: string) {
  await page.emulateMedia({ colorScheme: 'light' });
  await audit(page, state);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect.soft(await violations(page, COLOUR_RULES), `${state}, dark`).toEqual([]);
  await photograph(page, `dark ${state}`);
}
