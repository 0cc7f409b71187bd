import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { ENTRANTS, ENTRANTS_QUERY, storeAndMigrate } from './testing/before-entrants.ts';
import { organise } from './testing/organise.ts';

test('the migration finds the players of stored tournaments', () => {
  const sqlite = new Sqlite(':memory:');
  for (const sql of storeAndMigrate('sqlite')) sqlite.exec(sql);
  expect(sqlite.prepare(ENTRANTS_QUERY).all()).toEqual(ENTRANTS);
});

test('a player’s data lists a tournament for as long as they are in it', async () => {
  const server = await serve();
  const player = await Client.guest(server.url, 'Marigold');
  const cup = await organise(server, { openTo: 'people' });
  const listed = async (client = player) => (await client.get('/me/data')).tournaments;
  expect(await listed(cup.organiser)).toMatchObject([{ organised: true, entered: false }]);

  await player.post(`${cup.path}/join`);
  expect(await listed()).toMatchObject([{ id: cup.made.id, organised: false, entered: true }]);
  await player.post(`${cup.path}/withdraw`, {});
  expect(await listed()).toEqual([]);
  await player.post(`${cup.path}/join`);
  expect((await cup.organiser.call('DELETE', cup.path)).httpStatus).toBe(200);
  expect(await listed()).toEqual([]);
});
