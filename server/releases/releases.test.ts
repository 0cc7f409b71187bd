import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { signIn } from '../accounts/testing/sign-up.ts';
import { counteroffer } from '../testing/cli.ts';
import { concede } from '../ratings/testing/ranked.ts';
import { serve } from '../testing/server.ts';
import { FIXTURES, readBack, unpackFixture } from './testing/fixture.ts';

const RELEASES = readdirSync(FIXTURES)
  .filter((file) => file.endsWith('.json'))
  .map((file) => basename(file, '.json'));

test.each(RELEASES)('a database of release %s opens, reads as it did, and plays on', async (release) => {
  const { dataDir, madeAt, username, matches, inPlay, places, answers } = unpackFixture(release);
  // Boards and deadlines follow the calendar.
  vi.useFakeTimers({ toFake: ['Date'], now: madeAt, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());

  const { url, logged, close } = await serve({ dataDir });
  const player = await signIn(url, username);
  expect(await readBack(player, places)).toMatchObject(answers);

  const open = await player.view(inPlay);
  expect(open.messages).toHaveLength(2);
  expect((await concede(player, open)).outcome).toMatchObject({ status: 'agreed' });
  await close();
  expect(logged).toEqual([]);

  const { stdout } = await counteroffer(['verify', '--data-dir', dataDir], {
    env: { DATABASE_URL: process.env.DATABASE_URL },
  });
  expect(stdout).toMatch(new RegExp(`^Replayed ${matches} matches.*: none differed`));
});
