import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';

/** Writes Prisma's client into server/generated. */
export function generateClient(): void {
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Generating needs no schema engine, but Prisma downloads one unless it is told of a file. This one is never run.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  execFileSync(process.execPath, [prisma, 'generate', '--schema', 'prisma', '--no-hints'], {
    env,
    stdio: 'pipe',
  });
}
