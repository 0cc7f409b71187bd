import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

// No test may reach the database of whoever runs it.
delete process.env.DATABASE_URL;

const SLOW = '**/*.slow.test.ts';
const ONLY_POSTGRES = '**/*.postgres.test.ts';

/** Loading the server and compiling Prisma's WebAssembly anew would take longer than most files' tests. */
const SHARED_WORKERS = {
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
};

/** The tests that start a server, and so have a database. */
const serving = readdirSync('server', { recursive: true, encoding: 'utf8' })
  .filter((file) => /(?<!\.slow)\.test\.ts$/.test(file))
  .map((file) => `server/${file.replaceAll('\\', '/')}`)
  .filter((file) => /testing\/(server|client)\.ts/.test(readFileSync(file, 'utf8')));

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'quick',
          include: ['{shared,server,client}/**/*.test.{ts,tsx}'],
          exclude: [SLOW, ONLY_POSTGRES],
          ...SHARED_WORKERS,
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
      {
        test: {
          name: 'postgres',
          include: [...serving, 'server/tournaments/crash.slow.test.ts', `server/${ONLY_POSTGRES}`],
          // These are about SQLite.
          exclude: ['server/cli/cli.test.ts', 'server/db/database.test.ts'],
          globalSetup: 'server/testing/postgres-setup.ts',
          testTimeout: 120_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
