import { expect, test, vi } from 'vitest';
import { calibrationRows } from '../../shared/ratings/calibration.ts';
import { Evidence } from '../../shared/ratings/evidence.ts';
import { Client } from '../testing/client.ts';
import { signedIn } from '../testing/accounts.ts';
import { serve, spawnServer } from '../testing/server.ts';
import { runSql } from '../testing/stored.ts';
import { concede, counterpartOf, leave, ratingOf, refitter, startRanked } from './testing/ranked.ts';

async function played() {
  const served = await serve();
  const [me, other] = await Promise.all([Client.guest(served.url, 'Me'), Client.guest(served.url, 'Other')]);
  const matches = [];
  for (const player of [me, other, me, other]) matches.push(await concede(player, await startRanked(player)));
  const refit = await refitter(served.dataDir);
  const fitted = (kind, id) => {
    const evidence = new Evidence(calibrationRows());
    for (const row of runSql(served.dataDir, 'SELECT * FROM "RatedResult"')) evidence.add(row);
    return evidence.fit().skillOf(kind, id).rating;
  };
  return { ...served, me, other, matches, refit, fitted };
}

test.each([
  ['from source', (dataDir) => serve({ dataDir })],
  ['from the build', spawnServer],
])('the worker refits %s', async (_name, restart) => {
  const { me, close, dataDir, fitted } = await played();
  await close();
  runSql(dataDir, 'UPDATE "Entry" SET rating = 0');
  me.url = (await restart(dataDir)).url;
  await vi.waitFor(
    async () => expect((await ratingOf(me)).value).toBeCloseTo(fitted('human', me.id), 0),
    25_000,
  );
  expect((await me.get('/leaderboard?period=week')).you.rating).toEqual(await ratingOf(me));
});

test('a match that ends during a refit keeps its change, and the next refit takes it in', async () => {
  const { me, refit, fitted } = await played();
  let expected = fitted('human', me.id);
  await refit(async () => {
    const { id } = await leave(me, await startRanked(me));
    const { change } = await me.get(`/matches/${id}/rating`);
    expected += change.after - change.before;
  });
  expect((await ratingOf(me)).value).toBeCloseTo(expected, 0);
  await refit();
  expect((await ratingOf(me)).value).toBeCloseTo(fitted('human', me.id), 0);
});

test('an erased player leaves the ratings as if they had never played', async () => {
  const { me, other, matches, dataDir, refit, fitted } = await played();
  await refit();
  expect((await other.get('/me/data')).ratedResults).toHaveLength(2);
  expect((await other.post('/me/delete', {})).httpStatus).toBe(200);
  matches.push(await concede(me, await startRanked(me)));
  await refit();

  expect((await me.get(`/players/${other.id}`)).httpStatus).toBe(404);
  for (const table of ['Standing', 'Entry', 'RatedResult', 'RatedTally'])
    expect(JSON.stringify(runSql(dataDir, `SELECT * FROM "${table}"`))).not.toContain(other.id);
  expect((await ratingOf(me)).value).toBeCloseTo(fitted('human', me.id), 0);
  const { agent } = counterpartOf(matches[1]);
  const { rating, sides } = await me.get(`/players/${agent}`);
  const mine = [0, 2, 4].filter((index) => counterpartOf(matches[index]).agent === agent).length;
  expect(rating).toMatchObject({ matches: mine, value: expect.closeTo(fitted('bot', agent), 0) });
  expect((sides.buyer?.matches ?? 0) + (sides.seller?.matches ?? 0)).toBe(mine);
});

test('hidden players and hidden matches stay off boards and profiles', async () => {
  const served = await played();
  const { me, other, matches } = served;
  const admin = await signedIn(served, 'admin');
  await admin.call('PATCH', `/admin/players/${other.id}`, { hidden: true });
  await admin.call('PATCH', `/admin/matches/${matches[0].id}`, { hidden: true });

  const stranger = new Client(served.url);
  for (const sort of ['score', 'global']) {
    expect((await stranger.get(`/leaderboard?sort=${sort}`)).rows).toMatchObject([{ id: me.id, rank: 1 }]);
  }
  expect(await other.get('/leaderboard?period=week')).toMatchObject({ rows: [{ id: me.id }], you: null });
  expect((await stranger.get(`/players/${other.id}`)).httpStatus).toBe(404);
  expect((await stranger.get(`/players/${me.id}`)).recent).toMatchObject([
    { matchId: matches[2].id },
    { matchId: null },
  ]);
  for (const match of matches) await stranger.get(`/players/${counterpartOf(match).agent}`);
  for (const secret of [other.id, matches[0].id, matches[1].id, matches[3].id])
    expect(stranger.received.join()).not.toContain(secret);

  await admin.call('PATCH', `/admin/players/${other.id}`, { hidden: false });
  expect((await stranger.get('/leaderboard')).rows).toHaveLength(2);
});
