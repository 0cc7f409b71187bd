import { execFile, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../../../testing/server.ts';

export const has = (program: string): boolean => spawnSync(program, ['--version']).status === 0;

/** Unpacks an archive, runs a program there, and gives the lines that it prints. Any warning is a failure. */
async function runIn(
  files: Record<string, Uint8Array>,
  program: string,
  args: string[],
  env = {},
): Promise<string[]> {
  const cwd = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), bytes);
  }
  const { stdout, stderr } = await promisify(execFile)(program, args, {
    cwd,
    env: { ...process.env, ...env },
  });
  if (stderr) throw new Error(stderr);
  return stdout.trim().split('\n');
}

export const inR = (files: Record<string, Uint8Array>, code: string, locale = 'C.UTF-8') =>
  runIn(
    { ...files, 'check.R': Buffer.from(`invisible(capture.output(source("load.R")))\n${code}\n`) },
    'Rscript',
    ['check.R'],
    { LC_ALL: locale },
  );

export const inPython = (files: Record<string, Uint8Array>, code: string) =>
  runIn(files, 'python3', ['-c', `from load import study\n${code}`]);
