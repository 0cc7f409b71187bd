import { expect, test } from 'vitest';
import { remoteAgent, signedIn } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { giveIn, limitsOf, organise } from './testing/organise.ts';

test.each(['person', 'remote agent'])(
  'a %s plays one game at a time, on other limits, and learns nothing until both end',
  async (kind) => {
    const server = await serve();
    const player = kind === 'person' ? await Client.guest(server.url) : await remoteAgent(server);
    const spectator = new Client(server.url);
    const cup = await organise(server, { entrants: ['bot:conceder'], openTo: 'anyone' });
    await player.post(`${cup.path}/join`);
    await cup.step('start');
    expect((await (await Client.guest(server.url)).post(`${cup.path}/join`)).error.message).toContain(
      'locked',
    );

    const first = await cup.nextMatch(player);
    expect((await player.get('/me/turns?wait=10')).matches.map(({ id }) => id)).toEqual([first]);
    expect((await player.get('/me/matches')).matches).toHaveLength(1);
    expect(await giveIn(player, first)).toMatchObject({
      held: true,
      outcome: { status: 'agreed', scores: null },
    });

    const second = await cup.nextMatch(player, first);
    const between = await cup.until(({ progress }) => progress.played === 1, spectator);
    expect(between.standings.map(({ matches, share }) => [matches, share])).toEqual([
      [0, null],
      [0, null],
    ]);
    expect([between.latest, await cup.games(), between.crossTable.flat().filter(Boolean)]).toEqual([
      [],
      [],
      [],
    ]);
    for (const id of [first, second])
      expect(limitsOf(await spectator.view(id))).toEqual([undefined, undefined]);

    await giveIn(player, second);
    await cup.reaches('finished');
    const [one, other] = await Promise.all(
      [first, second].map((id) => player.until(id, ({ held }) => !held)),
    );
    expect(one.you.role).not.toBe(other.you.role);
    expect(limitsOf(one)[0]).not.toBe(limitsOf(other)[0]);
    expect(one.seats.map((seat) => seat.kind)).toContain(kind === 'person' ? 'human' : 'remote');
    expect(await cup.games()).toHaveLength(2);
    expect(server.logged).toEqual([]);
  },
);

test('someone in two tournaments has one match open between them', async () => {
  const server = await serve();
  const player = await Client.guest(server.url);
  for (const entrant of ['bot:linear', 'bot:conceder']) {
    const cup = await organise(server, { entrants: [entrant], openTo: 'people' });
    await player.post(`${cup.path}/join`);
    await cup.step('start');
  }
  for (let played = 0; played < 4; played++) {
    const [{ id }] = (await player.get('/me/turns?wait=10')).matches;
    expect((await player.get('/me/matches')).matches).toHaveLength(played + 1);
    await giveIn(player, id);
  }
});

test('two no-shows withdraw a player, and take all of their games out of a round robin', async () => {
  const server = await serve();
  const absent = await Client.guest(server.url);
  const cup = await organise(server, {
    entrants: ['bot:linear', 'bot:conceder'],
    openTo: 'people',
    turnSeconds: 1,
  });
  await absent.post(`${cup.path}/join`);
  await cup.step('start');
  const { standings, log, you, progress } = await cup.until(({ status }) => status === 'finished', absent);
  expect(log).toContainEqual(expect.objectContaining({ what: 'no-show', entrant: you.entrant }));
  expect(standings.map(({ rank, matches }) => [rank, matches])).toEqual([
    [1, 2],
    [2, 2],
    [null, 0],
  ]);
  expect(progress).toMatchObject({ played: 2, total: 2 });
  for (const { id } of (await absent.get('/me/matches')).matches)
    expect((await absent.until(id, ({ held }) => !held)).outcome.status).toBe('quit');
});

test('a withdrawal from a knockout is a walkover, and frees the opponent', async () => {
  const server = await serve();
  const [stays, goes] = await Promise.all([Client.guest(server.url), Client.guest(server.url)]);
  const cup = await organise(server, { format: 'knockout', openTo: 'people', maxEntrants: 2 });
  expect((await cup.step('start')).error.message).toContain('two entrants');
  expect((await (await remoteAgent(server)).post(`${cup.path}/join`)).error.message).toContain('not open');
  for (const player of [stays, goes, goes])
    expect((await player.post(`${cup.path}/join`)).httpStatus).toBe(200);
  expect((await cup.step('join')).error.message).toContain('full');
  await cup.step('start');
  const matchId = await cup.nextMatch(stays);
  await goes.post(`${cup.path}/withdraw`, {});
  const { meetings, standings, you } = await cup.until(({ status }) => status === 'finished', stays);
  expect(meetings).toMatchObject([{ state: 'walkover', winner: you.entrant }]);
  expect(standings[0]).toMatchObject({ entrant: you.entrant, rank: 1 });
  expect((await stays.view(matchId)).status).toBe('ended');
});

test('a hidden player has no name here, and an erased one is withdrawn', async () => {
  const server = await serve();
  const [player, admin] = await Promise.all([
    Client.guest(server.url, 'Marigold'),
    signedIn(server, 'admin'),
  ]);
  const cup = await organise(server, { entrants: ['bot:linear'], openTo: 'people' });
  await player.post(`${cup.path}/join`);
  await cup.step('start');
  expect(JSON.stringify(await cup.see())).toContain('Marigold');
  expect((await player.get('/me/data')).tournaments).toMatchObject([{ id: cup.made.id, entered: true }]);

  await admin.call('PATCH', `/admin/players/${player.id}`, { hidden: true });
  expect(JSON.stringify(await cup.see())).not.toContain('Marigold');
  await admin.post(`/admin/players/${player.id}/delete`, {});
  const { entrants } = await cup.reaches('finished');
  expect(entrants).toContainEqual({ id: player.id, name: 'Deleted player', kind: 'human', withdrawn: true });
});
