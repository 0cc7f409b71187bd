import { expect, onTestFinished, test } from 'vitest';
import { psql } from '../../testing/postgres-server.ts';
import { scratchPostgres } from '../../testing/postgres.ts';
import { insertPlayer } from '../writes.ts';
import { openPostgres } from './database.ts';

const newcomer = (id) => insertPlayer({ id, name: id, tokenHash: id, createdAt: new Date() });

test('a job that has lost its lock cannot commit what it decided under it', async () => {
  const url = scratchPostgres();
  const [one, other] = [await openPostgres(url), await openPostgres(url)];
  onTestFinished(async () => void (await Promise.all([one.close(), other.close()])));

  await one.exclusively('door', async (whileHeld) => {
    psql(
      url,
      `SELECT pg_terminate_backend(pid, 5000) FROM pg_locks JOIN pg_database ON database = oid
       WHERE locktype = 'advisory' AND datname = current_database()`,
    );
    await other.exclusively('door', (held) => other.commit([...held, newcomer('second')]));
    await expect(one.commit([...whileHeld, newcomer('first')])).rejects.toThrow('division by zero');
  });
  await one.exclusively('door', (held) => one.commit([...held, newcomer('third')]));

  const players = await one.prisma.player.findMany({ orderBy: { id: 'asc' } });
  expect(players.map(({ id }) => id)).toEqual(['second', 'third']);
});
