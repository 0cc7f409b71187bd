import { accessSync, constants, existsSync, readdirSync, statfsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UserError } from '../user-error.ts';

const LEAST_FREE_BYTES = 100e6;

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

function mustBeWritable(path: string): void {
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
  } catch {
    throw new UserError(`This user cannot write to ${path}. Change its owner, or choose another --data-dir.`);
  }
}

export function checkFolder(dataDir: string): string {
  const folder = resolve(dataDir);
  const existing = nearestExisting(folder);
  if (!existsSync(existing) || !statSync(existing).isDirectory())
    throw new UserError(`${existing} is not a folder. Choose another --data-dir.`);
  mustBeWritable(existing);
  if (existing === folder) {
    const own = readdirSync(folder).filter((name) => /^(counteroffer\.|session-secret$)/.test(name));
    for (const name of own) mustBeWritable(join(folder, name));
  }

  const { bavail, bsize } = statfsSync(existing);
  const free = `${((bavail * bsize) / 1e9).toFixed(1)} GB free`;
  if (bavail * bsize < LEAST_FREE_BYTES)
    throw new UserError(`${folder} has ${free}, and a full disk refuses moves. Make room.`);
  return `${folder} ${existing === folder ? 'is writable' : 'will be made at the first start'}, with ${free}.`;
}
