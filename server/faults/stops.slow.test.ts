import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counteroffer } from '../testing/cli.ts';
import { scratchFolder, spawnServer } from '../testing/server.ts';
import { talkers } from './testing/talk.ts';

const KILLS = Number(process.env.TEST_KILLS ?? 100);

/** Stops the server after each delay, while people talk, and gives its exit codes. */
async function interrupt(signal: NodeJS.Signals, delays: number[]) {
  const dataDir = scratchFolder();
  let server = await spawnServer(dataDir);
  const codes = [];
  for (const delay of delays) {
    const pairs = await Promise.all([1, 2, 3].map(() => talkers(server.url)));
    await Promise.all(pairs.map((pair) => pair.say()));
    const talking = Promise.allSettled(
      pairs.map(async (pair) => {
        for (let turn = 0; turn < 150; turn++) await pair.say();
      }),
    );
    await sleep(delay);
    codes.push((await server.kill(signal))[0]);
    await talking;
    server = await spawnServer(dataDir);
    for (const pair of pairs) {
      pair.moveTo(server.url);
      expect(await pair.say()).toHaveProperty('update');
      await pair.expectEachOnce();
    }
  }
  await server.kill();
  const { stdout } = await counteroffer(['verify', '--data-dir', dataDir]);
  expect(stdout).toMatch(new RegExp(`Replayed ${delays.length * 3} matches.*none differed`));
  return codes;
}

test('kill -9 at random points loses no acknowledged move, and doubles none', async () => {
  const delays = fc.sample(fc.noBias(fc.nat(150)), { seed: 9, numRuns: KILLS });
  expect(await interrupt('SIGKILL', delays)).toEqual(delays.map(() => null));
}, 900_000);

test('SIGTERM amid moves exits with 0, and keeps each move once', async () => {
  expect(await interrupt('SIGTERM', [60])).toEqual([0]);
});
