import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { DATABASE_FILE, openDatabase } from '../db/database.ts';
import { counteroffer } from '../testing/cli.ts';
import { Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { ON_POSTGRES } from '../testing/postgres.ts';
import { scratchFolder, serve } from '../testing/server.ts';

async function doctor(flags: string[], env = {}) {
  const { code, stdout } = await counteroffer(['doctor', '--port', '0', ...flags], { env });
  return { code, stdout, failures: stdout.match(/^FAIL.*/gm) ?? [] };
}

function fileWith(text: string, name = 'file', folder = scratchFolder()): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

async function folderAfter(sql: string): Promise<string> {
  const folder = scratchFolder();
  await (await openDatabase(folder)).close();
  new Sqlite(join(folder, DATABASE_FILE)).exec(sql).close();
  return folder;
}

const contentsOf = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'hex')]);

test('it makes no folder, and applies no migration', async () => {
  const empty = scratchFolder();
  expect(await doctor(['--data-dir', join(empty, 'new')])).toMatchObject({ code: 0, failures: [] });
  expect(readdirSync(empty)).toEqual([]);

  const old = await folderAfter('DELETE FROM _migrations WHERE name = (SELECT max(name) FROM _migrations)');
  const before = contentsOf(old);
  expect((await doctor(['--data-dir', old])).stdout).toMatch(
    /gets (1 migration at the next|its tables at the first) start/,
  );
  expect(contentsOf(old)).toEqual(before);
});

test('with --no-models, it still tells of a model that has no key', async () => {
  const config = fileWith('agents: [{ id: mine, provider: openai, model: m, apiKeyEnv: UNSET_KEY }]');
  const { stdout } = await doctor(['--no-models', '--config', config]);
  expect(stdout).toMatch(/^warn +models +mine is not offered, because UNSET_KEY is not set/m);
});

test('beside a running server, it finds the server, which goes on', async () => {
  const { url, dataDir } = await serve();
  const flags = ['--data-dir', dataDir, '--port', new URL(url).port];
  const { code, stdout } = await doctor(flags, { DATABASE_URL: process.env.DATABASE_URL });
  expect([code, stdout]).toEqual([0, expect.stringContaining(`The server is running at ${url}.`)]);
  expect(stdout).toMatch(ON_POSTGRES ? /PostgreSQL .* is up to date/ : /SQLite.* is up to date/);
  expect((await Client.guest(url)).token).toBeTruthy();
});

test.skipIf(ON_POSTGRES)('each failure says what to do', async () => {
  const other = createServer((_request, response) => response.end('hello')).listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  const damaged = scratchFolder();
  fileWith('not a database, but long enough to have a header', DATABASE_FILE, damaged);
  const cases = [
    [['--port', String(other.address().port)], 'choose another --port'],
    [['--data-dir', (await serve()).dataDir], 'Give its --port'],
    [['--data-dir', fileWith('')], 'is not a folder'],
    [['--data-dir', damaged], 'restore a backup'],
    [['--data-dir', await folderAfter("INSERT INTO _migrations VALUES ('later', '')")], 'Upgrade'],
    [['--config', fileWith('spending:\n  guestDailyUsd: 5')], 'line 2'],
    [['--catalog', join(damaged, 'none.csv')], 'no such file'],
    [[], 'from 0 to 9', { COUNTEROFFER_PROXIES: 'yes' }],
  ];
  for (const [flags, words, env] of cases)
    expect(await doctor(flags, env)).toMatchObject({ code: 1, failures: [expect.stringContaining(words)] });
});

test('each model is asked for one move, and no key is printed', async () => {
  const key = 'sk-a-key-that-must-stay-secret';
  const failing = (status: number) => () => ({ status, body: { error: { message: `No, ${key}.` } } });
  const models = await Promise.all([
    mockModel(() => '{"action":"reject"}', { id: 'good' }),
    mockModel(failing(401), { id: 'refused', apiKeyEnv: 'OWN_KEY' }),
    mockModel(failing(404), { id: 'misnamed', apiKeyEnv: 'OWN_KEY' }),
    mockModel(undefined, { id: 'keyless', apiKeyEnv: 'UNSET_KEY' }),
    mockModel(() => ({ mishap: 'dropped' }), { id: 'down' }),
  ]);
  const flags = ['--config', fileWith(JSON.stringify({ agents: models.map(({ agent }) => agent) }))];
  expect((await doctor([...flags, '--no-models'])).code).toBe(0);

  const { stdout, failures } = await doctor(flags, { OWN_KEY: key });
  expect(stdout).toMatch(/^ok +model good +mock answered/m);
  expect(failures).toEqual(
    [
      /refused.*OWN_KEY.*valid key/,
      /misnamed.*Correct its model/,
      /keyless.*Set UNSET_KEY/,
      /down.*Start the model's server/,
    ].map((line) => expect.stringMatching(line)),
  );
  expect(stdout).not.toContain(key);
  expect(models.map(({ provider }) => provider.requests.length)).toEqual([1, 1, 1, 0, 1]);
});
