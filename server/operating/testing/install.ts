import { execFile } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { scratchFolder } from '../../testing/server.ts';

export const run = async (cwd: string, [program, ...args]: string[], env = process.env) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;

export async function packed(): Promise<string> {
  const folder = scratchFolder();
  const printed = await run('.', ['npm', 'pack', '--silent', '--pack-destination', folder]);
  return join(folder, printed.trim().split('\n').at(-1));
}

/** A repository of the files that git tracks, as they are now: nothing built, and nothing installed. */
export async function gitUrl(): Promise<string> {
  const folder = scratchFolder();
  const files = (await run('.', ['git', 'ls-files', '-z'])).split('\0').filter(existsSync);
  for (const file of files) cpSync(file, join(folder, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Test']])
    await run(folder, ['git', ...args]);
  return `git+${pathToFileURL(folder)}`;
}

/** Offers this checkout's compiled SQLite as a prebuilt binary, which saves minutes. Every install script still runs. */
async function prebuilds(): Promise<string> {
  const [folder, sqlite] = [scratchFolder(), join('node_modules', 'better-sqlite3')];
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run(sqlite, ['tar', '-czf', join(folder, name), 'build/Release/better_sqlite3.node']);
  return folder;
}

/** Gives a new folder in which npm has installed this. */
export async function install(source: string): Promise<string> {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{}');
  await run(folder, ['npm', 'install', '--no-audit', '--no-fund', source], {
    ...process.env,
    npm_config_better_sqlite3_local_prebuilds: await prebuilds(),
    // Prisma would download an engine that nothing here runs.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  });
  return folder;
}
