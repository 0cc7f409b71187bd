import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { scratchPostgres } from '../testing/postgres.ts';
import { ENTRANTS, ENTRANTS_QUERY, storeAndMigrate } from './testing/before-entrants.ts';

test('the migration finds the players of stored tournaments', async () => {
  const client = new pg.Client(scratchPostgres('template0'));
  await client.connect();
  onTestFinished(() => client.end());
  for (const sql of storeAndMigrate('postgres')) await client.query(sql);
  expect((await client.query(ENTRANTS_QUERY)).rows).toEqual(ENTRANTS);
});
