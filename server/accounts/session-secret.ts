import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../db/database.ts';

/** The name of its file, and of its row. */
export const SESSION_SECRET = 'session-secret';

const newSecret = () => randomBytes(32).toString('base64url');

export function secretInFolder(dataDir: string): string | undefined {
  const file = join(dataDir, SESSION_SECRET);
  return (existsSync(file) && readFileSync(file, 'utf8')) || undefined;
}

/**
 * It signs every session's token, so that the database alone lets nobody in. Processes that share only PostgreSQL
 * have to keep it there, unless they are all given one.
 */
export async function sessionSecret({ prisma, postgres }: Database, dataDir: string): Promise<string> {
  if (process.env.COUNTEROFFER_SESSION_SECRET) return process.env.COUNTEROFFER_SESSION_SECRET;
  if (postgres) {
    const name = SESSION_SECRET;
    const create = { name, value: newSecret() };
    return (await prisma.secret.upsert({ where: { name }, create, update: { name } })).value;
  }
  const secret = secretInFolder(dataDir) ?? newSecret();
  if (!secretInFolder(dataDir))
    writeFileSync(join(dataDir, SESSION_SECRET), secret, { mode: 0o600, flush: true });
  return secret;
}
