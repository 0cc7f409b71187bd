import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.ts';

const SLOW = '**/*.slow.spec.ts';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser() },
  },
  projects: [
    { name: 'quick', testIgnore: SLOW },
    { name: 'slow', testMatch: SLOW, timeout: 300_000 },
  ],
});
