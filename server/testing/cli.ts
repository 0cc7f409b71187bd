import { spawn, type ChildProcessWithoutNullStreams as Piped, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PACKAGE_ROOT } from '../package-root.ts';

export const CLI = join(PACKAGE_ROOT, 'dist', 'cli.js');

/** Starts the built command in an empty folder and with only `env`, so that no .env or real key reaches it. */
export function spawnCli(
  args: string[],
  { nodeFlags = [], ...options }: SpawnOptions & { nodeFlags?: string[] } = {},
) {
  const cwd = mkdtempSync(join(tmpdir(), 'counteroffer-cwd-'));
  const child = spawn(process.execPath, [...nodeFlags, CLI, ...args], { env: {}, cwd, ...options }) as Piped;
  return child.once('exit', () => rmSync(cwd, { recursive: true, force: true }));
}

/** All that a command printed, once it has ended. */
export const outputOf = (child: Piped) =>
  Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [code]]) => ({ stdout, stderr, code: code as number | null }),
  );

/** Runs the built command to its end. */
export const counteroffer = (...command: Parameters<typeof spawnCli>) => outputOf(spawnCli(...command));
