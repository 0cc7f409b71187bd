import { defineConfig } from 'vitest/config';

delete process.env.DATABASE_URL;

// `npm run fixture` runs under vitest for the sake of the features' test helpers.
export default defineConfig({
  test: {
    include: ['server/releases/testing/make-fixture.ts'],
    testTimeout: 180_000,
    experimental: { fsModuleCache: true },
  },
});
