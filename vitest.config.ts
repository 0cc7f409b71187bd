import { defineConfig } from 'vitest/config';

const SLOW = '**/*.slow.test.ts';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'quick',
          include: ['{shared,server,client}/**/*.test.{ts,tsx}'],
          exclude: [SLOW],
          testTimeout: 30_000,
          hookTimeout: 30_000,
        },
      },
      {
        test: {
          name: 'slow',
          include: [`{shared,server}/${SLOW}`],
          testTimeout: 300_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
