import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { counteroffer } from '../testing/cli.ts';
import { scratchFolder, serve } from '../testing/server.ts';

const node = (args, env = {}) =>
  promisify(execFile)(process.execPath, args, { env }).catch((failure) => failure);

test('a mistake in starting the server is one line that names it', async () => {
  const running = await serve();
  const file = join(scratchFolder(), 'file');
  writeFileSync(file, '');
  const cases = [
    [['--port', 'eighty'], 'whole number from 0 to 65535'],
    [['--port', new URL(running.url).port, '--data-dir', scratchFolder()], 'that port is in use'],
    [['--port', '0', '--data-dir', running.dataDir], 'another Counteroffer process'],
    [['--port', '0', '--data-dir', file], `Cannot use the folder ${file}`],
    [['--config', `${file}.yaml`], 'there is no such file'],
  ];
  for (const [flags, words] of cases) {
    const { code, stderr } = await counteroffer(['serve', ...flags]);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(words)]]);
  }
});

test('the example in the API’s manual runs', async () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/api.md', 'utf8'));
  const { stdout } = await node(['--input-type=module', '--eval', example], {
    COUNTEROFFER_URL: (await serve()).url,
  });
  expect(stdout).toBe('1050000\n');
});
