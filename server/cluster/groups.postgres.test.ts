import { expect, test, vi } from 'vitest';
import { closeAt, openClass } from '../classes/testing/classroom.ts';
import { launched, PAIRED, smallDesign } from '../studies/testing/lab.ts';
import { runSql } from '../testing/stored.ts';
import { behindNginx } from './testing/nginx.ts';
import { servePair, SOON } from './testing/pair.ts';

/** Each request goes to the next process. */
async function balanced() {
  const { leader, both } = await servePair();
  const logged = () => both.flatMap((server) => server.logged);
  return { url: await behindNginx(both), dataDir: leader.dataDir, logged };
}

test('a crowd at a study fills its places exactly, and its waiting room pairs each person once', async () => {
  const server = await balanced();
  const { enter } = await launched(server, smallDesign({ target: 12, match: PAIRED }));
  const arrivals = await Promise.all(Array.from({ length: 40 }, (_, number) => enter(number)));
  await Promise.all(arrivals.map((visitor) => visitor.next()));
  const admitted = arrivals.filter(({ screen }) => screen.ending !== 'full');
  expect(admitted).toHaveLength(12);

  await Promise.all(
    admitted.map(async (visitor) => {
      await visitor.next();
      await visitor.reach(({ confirmBy }) => confirmBy);
      await visitor.do('confirm');
      await visitor.reach(({ kind }) => kind === 'starting');
      await visitor.do('confirm', { ready: true });
      await visitor.reach(({ kind }) => kind === 'table');
    }),
  );
  const views = await Promise.all(admitted.map(async (visitor) => (await visitor.atTable()).match));
  const ids = [...new Set(views.map(({ id }) => id))].sort();
  expect(views.map(({ id, you }) => `${id} ${you.role}`).sort()).toEqual(
    ids.flatMap((id) => [`${id} buyer`, `${id} seller`]),
  );
  expect(runSql(server.dataDir, 'SELECT id FROM "Match"')).toHaveLength(6);
  expect(server.logged()).toEqual([]);
});

test('an exercise that is started at both processes seats its class once', async () => {
  const server = await balanced();
  const room = await openClass(server);
  const two = await room.fill(2);
  const exercise = await room.add();
  await Promise.all([exercise.run('start'), exercise.run('start')]);
  const id = await two[0].tableId();
  await closeAt(two, id, 0.5);
  expect(runSql(server.dataDir, 'SELECT "matchId" FROM "ClassTable"')).toEqual([{ matchId: id }]);

  await room.teacher.call('DELETE', room.path);
  const statuses = () => Promise.all(two.map(async () => (await two[0].get(`/matches/${id}`)).httpStatus));
  await vi.waitFor(async () => expect(await statuses()).toEqual([404, 404]), SOON);
  expect(server.logged()).toEqual([]);
});
