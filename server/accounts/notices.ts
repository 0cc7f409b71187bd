import { mkdirSync, rmSync, watch, writeFileSync, type FSWatcher } from 'node:fs';
import { join } from 'node:path';
import { insertNotice } from '../db/cluster-writes.ts';
import type { Database } from '../db/database.ts';
import { EVICTED } from './players.ts';

// A command tells a running server that a player's sessions have ended. On SQLite it touches a file with their id.

function noticesIn(dataDir: string): string {
  const folder = join(dataDir, 'sign-outs');
  mkdirSync(folder, { recursive: true });
  return folder;
}

export async function announceSignOut(db: Database, dataDir: string, playerId: string): Promise<void> {
  if (db.postgres) return db.commit([insertNotice('', EVICTED, playerId)]);
  const file = join(noticesIn(dataDir), playerId);
  writeFileSync(file, '');
  rmSync(file);
}

export const watchSignOuts = (
  db: Database,
  dataDir: string,
  signedOut: (playerId: string) => void,
): FSWatcher | undefined =>
  db.postgres
    ? undefined
    : watch(noticesIn(dataDir), (_event, playerId) => playerId && signedOut(playerId)).unref();
