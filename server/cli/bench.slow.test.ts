import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { configIn, counteroffer, recordsIn, start, summaryIn } from '../bench/testing/cli.ts';
import { mockModel } from '../bench/testing/run.ts';
import { scratchFolder } from '../testing/server.ts';

const CONCURRENCY = 4;

test.each([
  { signal: 'SIGINT', code: 130, askedAgain: 0 },
  // A reply frees its place for the next call a moment before it is on disk, so a kill can catch both.
  { signal: 'SIGKILL', code: null, askedAgain: 2 * CONCURRENCY },
] as const)('after $signal the same command resumes', async ({ signal, code, askedAgain }) => {
  const { fake, mock } = await mockModel(
    (request) => (request.index === 40 && first.child.kill(signal), sensible(request)),
    { concurrency: CONCURRENCY },
    20,
  );
  const folder = scratchFolder();
  const out = join(folder, 'run');
  const command = [
    'bench',
    '--self-play',
    'mock',
    '--tasks',
    '*/used-car,1b1p1s/*',
    '--config',
    configIn(folder, [mock]),
    '--out',
    out,
  ];
  const first = start(command);
  expect((await first.ended).code).toBe(code);
  expect((await counteroffer(...command)).code).toBe(0);

  expect(summaryIn(out)).toMatchObject({ complete: true, matches: 20, voided: 0 });
  const moves = recordsIn(out).flatMap(({ messages }) => messages).length;
  // One request checked the key.
  expect(fake.requests.length - 1 - moves).toBeLessThanOrEqual(askedAgain);
});

test('a dry run estimates the cost, calls nothing and writes nothing', async () => {
  const { fake, mock } = await mockModel(sensible, { price: { input: 1, output: 4 } });
  const folder = scratchFolder();
  const out = join(folder, 'run');
  const { stdout } = await counteroffer(
    'bench',
    '--self-play',
    'mock',
    '--config',
    configIn(folder, [mock]),
    '--out',
    out,
    '--dry-run',
  );
  expect(stdout).toMatch(/Estimated cost: \$\d+\.\d\d to \$\d+\.\d\d/);
  expect([fake.requests.length, existsSync(out)]).toEqual([0, false]);
});

test.each([
  [['--repeat', '2'], /unknown option '--repeat'\s+\(Did you mean --repeats\?\)/],
  [['--rules', 'bench'], /Allowed choices are benchmark, standard/],
  [['--repeats', '0'], /whole number from 1/],
  [[], /^error: Name a folder for the results with --out\.\n$/],
])('%j is refused', async (flags, message) => {
  expect(await counteroffer('bench', '--self-play', 'bot:linear', ...flags)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
});
