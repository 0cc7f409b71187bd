import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { CLI } from '../../testing/cli.ts';
import { scratchFolder } from '../../testing/server.ts';

/** A server on a free port until the test ends, with all that it has printed. */
export async function serving(
  args: string[] = [],
  { env = {}, cwd = scratchFolder(), command = [process.execPath, CLI] } = {},
) {
  const [program, ...rest] = [...command, '--port', '0', ...args];
  // A group of its own, since npx passes no signal on.
  const child = spawn(program, rest, { env, cwd, detached: true });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (printed[name] += text));
  const closed = once(child, 'close');
  const hasEnded = () => child.exitCode !== null || child.signalCode !== null;
  const stop = async () => {
    if (!hasEnded()) process.kill(-child.pid, 'SIGTERM');
    await closed;
  };
  onTestFinished(stop);
  await vi.waitUntil(() => printed.stdout.includes('\n') || hasEnded(), 60_000);
  const url = /ready at (\S+)/.exec(printed.stdout)?.[1];
  if (!url) throw new Error(printed.stderr);
  return { url, printed, stop };
}
