import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { CLI, scratchFolder, serve } from '../testing/server.ts';
import { resetPassword } from './reset-password.ts';
import { signIn, signUp, statusOf, watchSocket } from './testing/sign-up.ts';

test('the command resets a password beside a running server, which signs the account out', async () => {
  const { url, dataDir } = await serve();
  const ada = await signUp(new Client(url), 'ada');
  const { closed } = await watchSocket(ada);

  const args = [CLI, 'reset-password', 'Ada', '--data-dir', dataDir];
  const { stdout } = await promisify(execFile)(process.execPath, args, { env: {} });
  await closed;
  expect(await statusOf(ada)).toBe(401);
  await expect(signIn(url, 'ada')).rejects.toThrow('do not go together');
  expect((await signIn(url, 'ada', stdout.trim())).id).toBe(ada.id);

  await expect(resetPassword(dataDir, 'grace')).rejects.toThrow('No account has the username "grace"');
  await expect(resetPassword(scratchFolder(), 'ada')).rejects.toThrow('There is no database');
});
