import { mkdirSync, rmSync, watch, writeFileSync, type FSWatcher } from 'node:fs';
import { join } from 'node:path';

// Another process tells a running server that a player's sessions have ended, by touching a file with their id.

function noticesIn(dataDir: string): string {
  const folder = join(dataDir, 'sign-outs');
  mkdirSync(folder, { recursive: true });
  return folder;
}

export function announceSignOut(dataDir: string, playerId: string): void {
  const file = join(noticesIn(dataDir), playerId);
  writeFileSync(file, '');
  rmSync(file);
}

export const watchSignOuts = (dataDir: string, signedOut: (playerId: string) => void): FSWatcher =>
  watch(noticesIn(dataDir), (_event, playerId) => playerId && signedOut(playerId));
