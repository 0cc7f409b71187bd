import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { counteroffer } from '../testing/cli.ts';
import { scratchFolder, serve } from '../testing/server.ts';
import { resetPassword } from './reset-password.ts';
import { signIn, signUp, statusOf, watchSocket } from './testing/sign-up.ts';

test('the command resets a password beside a running server, which signs the account out', async () => {
  const { url, dataDir } = await serve();
  const ada = await signUp(new Client(url), 'ada');
  const { closed } = await watchSocket(ada);

  const args = ['reset-password', 'Ada', '--data-dir', dataDir];
  const { stdout } = await counteroffer(args, {
    env: { DATABASE_URL: process.env.DATABASE_URL },
  });
  await closed;
  expect(await statusOf(ada)).toBe(401);
  await expect(signIn(url, 'ada')).rejects.toThrow('do not go together');
  expect((await signIn(url, 'ada', stdout.trim())).id).toBe(ada.id);

  await expect(resetPassword(dataDir, 'grace')).rejects.toThrow('No account has the username "grace"');
  delete process.env.DATABASE_URL;
  await expect(resetPassword(scratchFolder(), 'ada')).rejects.toThrow("holds no server's database");
});
