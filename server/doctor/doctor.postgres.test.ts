import { expect, onTestFinished, test } from 'vitest';
import { newId } from '../ids.ts';
import { counteroffer } from '../testing/cli.ts';
import { psql, withDatabase } from '../testing/postgres-server.ts';
import { scratchPostgres } from '../testing/postgres.ts';

const verdictOn = async (DATABASE_URL: string) =>
  /^\w+ +database.*/m.exec(
    (await counteroffer(['doctor', '--port', '0'], { env: { DATABASE_URL } })).stdout,
  )?.[0];

test('an empty database is left empty', async () => {
  const url = scratchPostgres('template0');
  expect(await verdictOn(url)).toMatch(/^ok .*gets its tables at the first start/);
  expect(psql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'")).toBe('0\n');
});

test('a missing database and a user with no rights are told apart, with no password shown', async () => {
  const [url, username] = [scratchPostgres('template0'), `guest_${newId()}`];
  psql(url, `CREATE ROLE "${username}" LOGIN PASSWORD 'hunter2'`);
  onTestFinished(() => void psql(url, `DROP ROLE "${username}"`));
  const asGuest = Object.assign(new URL(url), { username, password: 'hunter2' }).href;
  const verdicts = [await verdictOn(withDatabase(asGuest, 'absent')), await verdictOn(asGuest)];
  expect(verdicts).toEqual([expect.stringMatching(/^FAIL.*createdb/), expect.stringMatching(/^FAIL.*owner/)]);
  expect(verdicts.join()).not.toContain('hunter2');
});
