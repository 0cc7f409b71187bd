import { execSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { signIn, signUp } from '../accounts/testing/sign-up.ts';
import { DATABASE_FILE } from '../db/database.ts';
import { counteroffer } from '../testing/cli.ts';
import { Client, seatTwo } from '../testing/client.ts';
import { ON_POSTGRES, scratchPostgres } from '../testing/postgres.ts';
import { scratchFolder, serve } from '../testing/server.ts';
import { backUp } from './backup.ts';

async function copyFolder(dataDir: string) {
  const folder = join(scratchFolder(), 'backups', 'monday');
  const { code, stdout } = await counteroffer(['backup', folder, '--data-dir', dataDir]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Backed up 1 match')]);
  expect((await counteroffer(['verify', '--data-dir', folder])).stdout).toContain('none differed');
  return { dataDir: folder };
}

/** With the manual's own commands. */
async function dumpAndRestore() {
  const [commands, dump] = /^(pg_dump .*)\npg_restore .*/m.exec(readFileSync('docs/operating.md', 'utf8'));
  const env = { ...process.env, EMPTY_DATABASE_URL: scratchPostgres('template0') };
  expect(await counteroffer(['backup', 'monday'], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(dump),
  });
  execSync(commands.replace('\n', ' && '), { env, cwd: scratchFolder() });
  return { databaseUrl: env.EMPTY_DATABASE_URL };
}

test('a backup made during writes restores accounts, sessions and an unfinished match', async () => {
  const server = await serve();
  const ada = await signUp(await Client.guest(server.url), 'ada');
  const { buyer, seller, id } = await seatTwo(server.url);
  await buyer.move(id, { text: 'I offer $15,000.' });

  const copied = new AbortController();
  const copying = (ON_POSTGRES ? dumpAndRestore() : copyFolder(server.dataDir)).finally(() => copied.abort());
  while (!copied.signal.aborted) expect((await Client.guest(server.url)).token).toBeTruthy();
  const backup = await copying;
  await server.close();

  const { url } = await serve(backup);
  for (const client of [ada, buyer, seller]) client.url = url;
  expect((await ada.get('/me')).player.id).toBe(ada.id);
  expect((await signIn(url, 'ada')).id).toBe(ada.id);
  await seller.move(id, { action: 'accept' });
  expect((await buyer.view(id)).outcome).toMatchObject({ status: 'agreed', priceCents: 1_500_000 });
});

test('a backup that fails leaves nothing, and none replaces what is there', () => {
  const [dataDir, parent] = [scratchFolder(), scratchFolder()];
  expect(() => backUp(dataDir, join(parent, 'new'))).toThrow('Name its folder with --data-dir');
  writeFileSync(join(dataDir, DATABASE_FILE), 'not a database, but long enough to have a header');
  expect(() => backUp(dataDir, join(parent, 'new'))).toThrow(/^Cannot back up .*not a database/);
  expect(() => backUp(dataDir, join(dataDir, 'new'))).toThrow('would be lost with it');
  expect(() => backUp(dataDir, dirname(dataDir))).toThrow('is not empty');
  expect(readdirSync(parent)).toEqual([]);
});
