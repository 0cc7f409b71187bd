import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { counteroffer, spawnCli } from '../testing/cli.ts';
import { scratchFolder } from '../testing/server.ts';
import { talkers } from './testing/talk.ts';

test.skipIf(spawnSync('prlimit', ['--version']).error)(
  'while no file can grow moves are refused, and afterwards they are taken',
  async () => {
    const dataDir = scratchFolder();
    const child = spawnCli(['serve', '--port', '0', '--data-dir', dataDir]);
    onTestFinished(() => void child.kill('SIGKILL'));
    const [line] = await once(createInterface(child.stdout), 'line');
    const url = line.split(' ').at(-1);
    const limitFiles = (bytes: string) =>
      execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${bytes}:`]);
    const pair = await talkers(url);
    await pair.say();

    limitFiles('1');
    for (let tries = 0; tries < 3; tries++) expect((await pair.say()).error.code).toBe('unavailable');
    expect(pair.acknowledged).toHaveLength(1);
    await pair.expectEachOnce();

    limitFiles('unlimited');
    expect(await pair.say()).toHaveProperty('update');
    await pair.expectEachOnce();
    expect((await counteroffer(['verify', '--data-dir', dataDir])).stdout).toContain('none differed');
  },
);
