import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signedIn } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { BOTS, limitsOf, organise } from './testing/organise.ts';

test('in a round robin each pair plays both sides of the same limits, and the table is their mean share', async () => {
  const server = await serve();
  const entrants = ['bot:linear', 'bot:linear+bargain-hunter', 'bot:conceder+busy-professional+friendly'];
  const cup = await organise(server, { entrants, scenarios: ['used-car', 'luxury-watch'] });
  expect(cup.made.forecast).toMatchObject({ matches: 12, costUsd: { low: 0, high: 0 } });
  await cup.step('start');
  const view = await cup.reaches('finished');
  expect(view.progress).toEqual({ round: 6, rounds: 6, played: 12, total: 12, voided: 0 });

  const spectator = new Client(server.url);
  const shares = [[], [], []];
  const boards = new Map();
  for (const { matchId, buyer, seller, priceCents } of await cup.games()) {
    const match = await spectator.view(matchId);
    const [high, low] = limitsOf(match);
    shares[buyer.entrant].push(priceCents ? (high - priceCents) / (high - low) : 0);
    shares[seller.entrant].push(priceCents ? (priceCents - low) / (high - low) : 0);
    const board = `${match.task} ${high} ${low}`;
    boards.set(board, [...(boards.get(board) ?? []), [buyer.entrant, seller.entrant]]);
    expect(match).toMatchObject({ counts: false, contest: { kind: 'tournament', id: view.id } });
  }
  expect(boards.size).toBe(6);
  for (const [one, other] of boards.values()) expect(one).toEqual(other.toReversed());
  for (const { entrant, share, matches } of view.standings) {
    expect(matches).toBe(8);
    expect(share.mean).toBeCloseTo(shares[entrant].reduce((sum, value) => sum + value) / 8, 9);
    expect(share.low).toBeLessThan(share.high);
  }
  const means = view.standings.map(({ share }) => share.mean);
  expect(means).toEqual(means.toSorted((one, other) => other - one));
  expect(view.tooCloseToCall).toBe(
    view.standings.slice(1).some(({ share }) => share.high >= view.standings[0].share.low),
  );
  expect(JSON.stringify(await cup.see(spectator))).not.toContain('secret');
  expect(server.logged).toEqual([]);
});

test.each([
  { format: 'swiss', rounds: 3, played: 12 },
  { format: 'knockout', rounds: 3, played: 8 },
])('a $format of five has three byes, and one winner', async ({ format, rounds, played }) => {
  const cup = await organise(await serve(), { format, entrants: BOTS, maxRounds: 4 });
  expect(cup.made.forecast.matches).toBe(played);
  await cup.step('start');
  const { progress, meetings, standings } = await cup.reaches('finished');
  expect(progress).toMatchObject({ rounds, played, total: played });
  expect(new Set(meetings.filter(({ state }) => state === 'bye').map(({ winner }) => winner)).size).toBe(3);
  expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5]);
});

test('thirty rounds play each game once, and a restart reads them all back', async () => {
  const server = await serve();
  const cup = await organise(server, { entrants: BOTS.slice(0, 4), scenarios: undefined, maxRounds: 2 });
  await cup.step('start');
  const { progress, standings } = await cup.reaches('finished');
  expect(progress).toEqual({ round: 30, rounds: 30, played: 120, total: 120, voided: 0 });
  await server.close();

  cup.organiser.url = (await serve({ dataDir: server.dataDir })).url;
  expect((await cup.see()).standings).toEqual(standings);
  const pages = [await cup.games()];
  while (pages.at(-1).length > 0) pages.push(await cup.games(`?before=${pages.at(-1).at(-1).matchId}`));
  expect(pages.map(({ length }) => length)).toEqual([50, 50, 20, 0]);
  expect(new Set(pages.flat().map(({ matchId }) => matchId)).size).toBe(120);
  expect(await cup.games('?entrant=bot:linear&opponent=bot:boulware')).toHaveLength(20);
});

test('a pause outlives a restart, and a stop leaves a balanced table', async () => {
  const server = await serve();
  const plan = {
    entrants: BOTS.slice(0, 4),
    scenarios: undefined,
    maxRounds: 2,
    paceSeconds: 0.03,
    matchesAtOnce: 2,
  };
  const cup = await organise(server, plan);
  await cup.step('start');
  const { live: early } = await cup.until(({ live, progress }) => live.length > 2 || progress.played >= 4);
  expect(early.length).toBeLessThanOrEqual(2);
  await cup.step('pause');
  await server.close();

  const again = await serve({ dataDir: server.dataDir });
  cup.organiser.url = again.url;
  const paused = await cup.until(({ live }) => live.length === 0);
  expect(paused.status).toBe('paused');
  await cup.step('resume');
  await cup.until(({ progress }) => progress.played >= paused.progress.played + 4);
  await cup.step('stop');
  const { standings, log, live } = await cup.see();
  const counts = standings.map(({ matches }) => matches);
  expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
  expect(log.map(({ what }) => what)).toEqual(['started', 'paused', 'resumed', 'stopped']);
  expect(live).toEqual([]);
  expect([...server.logged, ...again.logged]).toEqual([]);
});

test('only its own organiser or an admin runs a tournament', async () => {
  const server = await serve();
  const cup = await organise(server, { entrants: BOTS });
  const [rival, player, admin] = await Promise.all(
    (['organiser', 'player', 'admin'] as const).map((role) => signedIn(server, role)),
  );
  for (const outsider of [rival, player]) {
    const answers = await Promise.all([
      ...['start', 'pause', 'resume', 'stop', 'join'].map((step) => outsider.post(`${cup.path}/${step}`)),
      outsider.post(`${cup.path}/withdraw`, { entrant: 'bot:linear' }),
      outsider.call('PATCH', cup.path, { paceSeconds: 1 }),
      outsider.call('DELETE', cup.path),
    ]);
    expect(new Set(answers.map(({ httpStatus }) => httpStatus))).toEqual(new Set([403]));
  }
  expect((await admin.call('DELETE', cup.path)).httpStatus).toBe(200);
  expect((await admin.get(cup.path)).httpStatus).toBe(404);
});

test('a file makes a tournament, and a mistake in it is named with its line', async () => {
  const server = await serve();
  const { token } = await signedIn(server, 'organiser');
  const upload = (body: string) =>
    fetch(`${server.url}/api/tournament-files`, {
      method: 'POST',
      body,
      headers: { authorization: `Bearer ${token}` },
    }).then((response) => response.json());
  const { tournament } = await upload(readFileSync('tournament.example.yaml', 'utf8'));
  expect(tournament).toMatchObject({ status: 'entering', forecast: { matches: 90 } });

  const two = 'name: Cup\nentrants:\n  - bot:linear\n  - ';
  for (const [file, complaint] of [
    [
      `${two}bot:boulwar`,
      'line 4: entrants[1] cannot play. There is no agent "bot:boulwar". Did you mean bot:boulware',
    ],
    [`${two}bot:linear`, 'line 4: entrants[1] is listed twice.'],
    [`${two}bot:linear+friendly+aggressive`, 'two personas for the same side'],
    [`${two}bot:boulware\nfromat: swiss`, 'line 5: fromat is not a setting; did you mean format?'],
    [`${two}bot:boulware\nswissRounds: 3`, 'line 5: swissRounds is only for the swiss format.'],
    [`${two}bot:boulware\nscenarios: [car]`, 'line 5: scenarios[0] must be one of used-smartphone'],
    ['name: Cup\nentrants:', 'entrants must be at least two'],
    ['', 'line 1: name is missing.'],
  ]) {
    expect((await upload(file)).error.message).toContain(complaint);
  }
});
