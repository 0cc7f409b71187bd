import { expect } from '@playwright/test';
import { hasLlamaServer, startLlamaServer } from '../server/agents/testing/llama-server.ts';
import { test as base } from './testing/fixtures.ts';
import { startServer } from './testing/server.ts';
import { button, closeTheDeal, result, say } from './testing/table.ts';

const NAME = 'Tiny random weights';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async baseURL({}, provide) {
    const llama = await startLlamaServer();
    const agent = {
      id: 'tiny',
      name: NAME,
      provider: 'openai',
      model: llama.model,
      baseUrl: llama.urls.openai,
      apiKeyEnv: 'LLAMA_KEY',
    };
    try {
      const server = await startServer([agent], { LLAMA_KEY: llama.key });
      await provide(server.url);
      await server.stop();
    } finally {
      await llama.stop();
    }
  },
});

test.skip(!hasLlamaServer(), 'llama-server is not on PATH.');

test('a match against a real llama-server is played to its end, watched and ranked', async ({
  page,
  stranger,
}) => {
  await page.goto('/');
  await page.getByLabel('Your counterpart').selectOption(NAME);
  await button(page, /Used smartphone/).click();
  await say(page, 'Would you take $200?');
  await stranger.goto(page.url());
  await expect(stranger.locator('.line.seller')).toHaveCount(1);

  await closeTheDeal(page);
  await expect(result(stranger)).toContainText(/Deal at|No deal/);
  await expect(page.locator('.aside-note').first()).toBeVisible();
  await stranger.goto('/leaderboard?kind=model');
  await expect(stranger.getByRole('row', { name: NAME })).toContainText('Model');
});
