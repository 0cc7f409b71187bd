import { expect } from '@playwright/test';
import { MOCK_NOTE, test } from './testing/fixtures.ts';
import { startServer } from './testing/server.ts';
import { button, closeTheDeal, log, result, say } from './testing/table.ts';

for (const sdk of ['openai', 'anthropic']) {
  test(`a match against a mock model on the ${sdk} SDK survives a fault, and is watched and ranked`, async ({
    page,
    stranger,
    provider,
  }) => {
    const name = `Mock on ${sdk}`;
    const board = await stranger.context().newPage();
    await board.goto('/leaderboard?kind=model');
    await page.goto('/');
    await page.getByLabel('Your counterpart').selectOption(name);
    await button(page, /Used smartphone/).click();
    await expect(page.locator('.party')).toHaveText(`Seller${name}Model`);
    await stranger.goto(page.url());

    provider.down = true;
    await say(page, 'Would you take $100?');
    await expect(page.getByRole('alert')).toContainText(/paused.*busy or down/);
    await expect(stranger.getByRole('alert')).toContainText('paused');
    await expect(button(stranger, 'Retry')).toBeHidden();
    provider.down = false;
    await button(page, 'Retry').click();

    for (const viewer of [page, stranger]) {
      await expect(viewer.locator('.line.seller')).toHaveCount(1);
      await expect(log(viewer)).not.toContainText(MOCK_NOTE);
    }
    expect(provider.fake.requests.at(-1)?.protocol).toBe(sdk);

    await closeTheDeal(page);
    for (const viewer of [page, stranger]) {
      await expect(result(viewer)).toContainText('Deal at');
      await expect(log(viewer)).toContainText(MOCK_NOTE);
      // The mock tried to accept $100.
      await expect(viewer.locator('.line.seller').first()).toContainText('Guard rail');
    }
    await expect(board.getByRole('row', { name })).toContainText('Model');
  });
}

test('a match that a spending cap refuses is one click from being played against a bot', async ({
  page,
  provider,
}) => {
  const price = { input: 500, output: 500 };
  const server = await startServer([
    { id: 'dear', provider: 'openai', model: 'mock', baseUrl: provider.fake.urls.openai, price },
  ]);
  try {
    await page.goto(server.url);
    await page.getByLabel('Your counterpart').selectOption('dear');
    await button(page, /Used car/).click();
    await expect(page.getByRole('alert')).toContainText('allowance');
    await button(page, 'Play Conceder Bot instead').click();
    await expect(page.locator('.table')).toContainText(/Used car.*Conceder Bot/);
  } finally {
    await server.stop();
  }
});
