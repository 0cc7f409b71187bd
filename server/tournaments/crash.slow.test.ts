import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { scratchFolder, spawnServer } from '../testing/server.ts';
import { runSql } from '../testing/stored.ts';
import { BOTS, giveIn, organise } from './testing/organise.ts';

test('after kill -9 a tournament goes on, plays no game twice, and keeps to its cap', async () => {
  const { agent } = await mockModel(sensible, { price: { input: 1, output: 1 }, maxTokens: 200 });
  const dataDir = scratchFolder();
  const config = join(dataDir, 'config.json');
  writeFileSync(
    config,
    JSON.stringify({ agents: [agent], spending: { playerDailyUsd: 0, guestsDailyUsd: 0 } }),
  );
  let server = await spawnServer(dataDir, '--config', config);
  const plan = {
    entrants: ['mock', ...BOTS],
    format: 'swiss',
    scenarios: ['used-car', 'luxury-watch', 'saas-software'],
  };
  const cup = await organise(
    { ...server, dataDir },
    { ...plan, maxRounds: 6, paceSeconds: 0.05, maxCostUsd: 0.15 },
  );
  const crash = async () => {
    await server.kill();
    server = await spawnServer(dataDir, '--config', config);
    cup.organiser.url = server.url;
  };
  const ask = (sql: string) => Object.values(runSql(dataDir, sql)[0])[0];

  await cup.step('start');
  for (const played of [1, 10]) {
    await cup.until(({ progress, status }) => progress.played >= played || status === 'paused');
    await crash();
  }
  await cup.reaches('paused');
  expect(ask('SELECT SUM(spent) FROM "Spend"')).toBeLessThanOrEqual(150_000);
  await crash();
  await cup.organiser.call('PATCH', cup.path, { maxCostUsd: 5 });
  await cup.step('resume');
  await crash();
  expect((await cup.reaches('finished')).progress).toMatchObject({ played: 54, total: 54, voided: 0 });
  expect(ask('SELECT COUNT(*) FROM "Match"')).toBe(54);
});

test('after kill -9 a person is back in the same match, and the first game is still held', async () => {
  const dataDir = scratchFolder();
  const server = await spawnServer(dataDir);
  const player = await Client.guest(server.url);
  const cup = await organise({ ...server, dataDir }, { entrants: ['bot:conceder'], openTo: 'people' });
  await player.post(`${cup.path}/join`);
  await cup.step('start');
  const first = await cup.nextMatch(player);
  await giveIn(player, first);
  const second = await cup.nextMatch(player, first);

  await server.kill();
  cup.organiser.url = player.url = (await spawnServer(dataDir)).url;
  expect(await cup.nextMatch(player)).toBe(second);
  expect((await player.view(first)).held).toBe(true);
  await giveIn(player, second);
  await cup.reaches('finished');
  expect((await player.until(first, ({ held }) => !held)).outcome.scores).not.toBeNull();
});
