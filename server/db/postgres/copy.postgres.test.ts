import { expect, test } from 'vitest';
import { signUp } from '../../accounts/testing/sign-up.ts';
import { createAgents } from '../../agents/registry.ts';
import { copyInstallation } from '../../cli/copy-to-postgres.ts';
import { Config } from '../../config/schema.ts';
import { concede, startRanked } from '../../ratings/testing/ranked.ts';
import { startServer } from '../../server.ts';
import { Client } from '../../testing/client.ts';
import { psql } from '../../testing/postgres-server.ts';
import { scratchPostgres } from '../../testing/postgres.ts';
import { counteroffer } from '../../testing/cli.ts';
import { scratchFolder, serve } from '../../testing/server.ts';
import { runSql } from '../../testing/stored.ts';

async function onSqlite() {
  const [dataDir, config] = [scratchFolder(), Config.parse({})];
  const agents = createAgents(config, {});
  const options = { port: 0, host: '127.0.0.1', dataDir, rateLimitScale: 100, agents, config, log: console };
  const { port, close } = await startServer(options);
  return { url: `http://127.0.0.1:${port}`, dataDir, close };
}

test('an installation goes on in PostgreSQL as it was, with its people still signed in', async () => {
  const { url, dataDir, close } = await onSqlite();
  const databaseUrl = scratchPostgres('template0');
  const ada = await signUp(await Client.guest(url, 'Åda “😀” \\'), 'ada');
  const ranked = await concede(ada, await startRanked(ada));
  const { id } = (await ada.start({ b1: 'me', s1: 'bot:linear' }, { paceMs: 2000 })).match;
  await ada.move(id, { priceCents: 100 });
  const look = async () => [
    await ada.view(ranked.id),
    await ada.get('/me/account'),
    await ada.get(`/matches/${ranked.id}/rating`),
  ];
  const before = await look();
  await expect(copyInstallation(dataDir, databaseUrl)).rejects.toThrow('another Counteroffer process');
  await close();

  const run = (command: string) =>
    counteroffer([command, '--data-dir', dataDir], {
      env: { DATABASE_URL: databaseUrl },
    });
  const { stdout } = await run('copy-to-postgres');
  const inSchema = psql(databaseUrl, "SELECT count(*) - 1 FROM pg_tables WHERE schemaname = 'public'").trim();
  expect(stdout).toContain(`in ${inSchema} tables`);
  await expect(copyInstallation(dataDir, databaseUrl)).rejects.toThrow('is not empty');

  ada.url = (await serve({ databaseUrl })).url;
  expect(await look()).toEqual(before);
  expect((await ada.until(id, ({ turn }) => turn)).messages).toHaveLength(2);
  expect((await concede(ada, await startRanked(ada))).status).toBe('ended');
});

test('a row that PostgreSQL cannot hold is named by its table, and nothing is copied', async () => {
  const { url, dataDir, close } = await onSqlite();
  await Client.guest(url);
  await close();
  runSql(dataDir, 'INSERT INTO "TvModel" VALUES (?, ?)', 'a\0b', 'c');
  const databaseUrl = scratchPostgres();
  await expect(copyInstallation(dataDir, databaseUrl)).rejects.toThrow(
    'The table TvModel could not be copied',
  );
  expect(psql(databaseUrl, 'SELECT count(*) FROM "Player"').trim()).toBe('0');
});
