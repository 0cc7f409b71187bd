import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../user-error.ts';
import { DATABASE_FILE, openDatabase, type Database } from './database.ts';

/** DATABASE_URL, if it names PostgreSQL. Any other is some other program's. */
export function postgresUrl(): string | undefined {
  const url = process.env.DATABASE_URL;
  if (!url || !/^postgres(ql)?:/.test(url)) return undefined;
  if (URL.canParse(url)) return url;
  throw new UserError('DATABASE_URL must look like postgres://user:password@host:5432/database.');
}

export const hasServerDatabase = (dataDir: string): boolean =>
  postgresUrl() !== undefined || existsSync(join(dataDir, DATABASE_FILE));

/** PostgreSQL's libraries are loaded only where there is a URL. */
export const openEither = async (dataDir: string, url: string | undefined): Promise<Database> =>
  url ? (await import('./postgres/database.ts')).openPostgres(url) : openDatabase(dataDir);

/** The database that `serve` would use, for a command that may run beside it. */
export const openServerDatabase = (dataDir: string): Promise<Database> => openEither(dataDir, postgresUrl());
