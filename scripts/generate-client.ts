import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { forPostgres, readSchema } from './schema.ts';

const POSTGRES_SCHEMA = 'server/generated/postgres.prisma';

/** Writes Prisma's clients for both databases into server/generated. */
export async function generateClient(): Promise<void> {
  mkdirSync('server/generated', { recursive: true });
  writeFileSync(
    POSTGRES_SCHEMA,
    forPostgres(readSchema()).replace('../server/generated/sqlite', './postgres'),
  );
  const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');
  // Generating needs no schema engine, but Prisma downloads one unless it is told of a file. This one is never run.
  const env = { ...process.env, CHECKPOINT_DISABLE: '1', PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  const generate = (schema: string) =>
    promisify(execFile)(process.execPath, [prisma, 'generate', '--schema', schema, '--no-hints'], { env });
  // SQLite's goes first, so that a mistake is reported in the file that holds it.
  await generate('prisma');
  await generate(POSTGRES_SCHEMA);
}
