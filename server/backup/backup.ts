import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { secretInFolder, SESSION_SECRET } from '../accounts/session-secret.ts';
import { DATABASE_FILE } from '../db/database.ts';
import { inspectSqlite, isSound } from '../operating/inspect-sqlite.ts';
import { noDatabaseIn } from '../operating/no-database.ts';
import { UserError } from '../user-error.ts';

/** Makes `to` a data folder as `dataDir` was at one moment. It appears whole or not at all. Gives its number of matches. */
export function backUp(dataDir: string, to: string): number {
  if (!existsSync(join(dataDir, DATABASE_FILE))) throw noDatabaseIn(dataDir);
  const target = resolve(to);
  if (`${target}${sep}`.startsWith(`${resolve(dataDir)}${sep}`))
    throw new UserError(`${to} is inside ${dataDir}, and would be lost with it. Name a folder elsewhere.`);
  let partial: string | undefined;
  try {
    if (existsSync(target) && readdirSync(target).length > 0)
      throw new UserError(`${to} is not empty. Name a new folder, since a backup never replaces another.`);
    mkdirSync(dirname(target), { recursive: true });
    // Only its owner can open a temporary folder.
    partial = mkdtempSync(`${target}.partial-`);
    const matches = copyDatabase(join(dataDir, DATABASE_FILE), join(partial, DATABASE_FILE));
    // The secret is made before the first session, so reading it last misses none.
    const secret = secretInFolder(dataDir);
    if (secret) writeFileSync(join(partial, SESSION_SECRET), secret, { mode: 0o600, flush: true });
    if (existsSync(target)) rmdirSync(target);
    renameSync(partial, target);
    return matches;
  } catch (error) {
    if (partial) rmSync(partial, { recursive: true, force: true });
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new UserError(`Cannot back up ${dataDir} to ${to}: ${error.message}.`, { cause: error });
  }
}

function copyDatabase(from: string, to: string): number {
  // It reads one snapshot, holds up no writer, and leaves out the free pages, where deleted text lingers.
  inspectSqlite(from, (sqlite) => sqlite.prepare('VACUUM INTO ?').run(to));
  const file = openSync(to, 'r+');
  fsyncSync(file);
  closeSync(file);
  return inspectSqlite(to, (copy) => {
    if (!isSound(copy)) throw new UserError(`The copy of ${from} is damaged. Run counteroffer doctor.`);
    return copy.prepare('SELECT count(*) FROM "Match"').pluck().get() as number;
  });
}
