import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The files in prisma/ as one text. They are written for SQLite. */
export const readSchema = (): string =>
  readdirSync('prisma')
    .filter((file) => file.endsWith('.prisma'))
    .sort()
    .map((file) => readFileSync(join('prisma', file), 'utf8'))
    .join('\n');

export const forPostgres = (schema: string): string =>
  schema.replace('provider = "sqlite"', 'provider = "postgresql"');
