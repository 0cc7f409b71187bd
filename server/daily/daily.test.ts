import { expect, onTestFinished, test, vi } from 'vitest';
import { Dailies } from '../../shared/protocol/daily.ts';
import { DAY_MS } from '../calendar.ts';
import { remoteAgent, signedIn } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { runSql } from '../testing/stored.ts';

const NOON = Date.parse('2030-05-05T12:00Z');

function setClock(now) {
  vi.useFakeTimers({ toFake: ['Date'], now });
  onTestFinished(() => vi.useRealTimers());
}

const enter = async (player) => (await player.post('/daily', {})).match;

/** Takes the bot's first offer, however bad. */
async function takeFirstOffer(player, { id }) {
  await player.move(id, { text: 'Hello.' });
  return (await player.move(id, { action: 'accept', confirm: true })).update.outcome;
}

test('everyone gets the same match, once, and learns nothing until the day is over', async () => {
  setClock(NOON);
  const server = await serve();
  const [taker, quitter, guest] = [
    await signedIn(server, 'player', 'Taker'),
    await signedIn(server, 'player', 'Quitter'),
    await Client.guest(server.url),
  ];
  const [first, again, second, third] = await Promise.all([taker, taker, quitter, guest].map(enter));
  expect(again.id).toBe(first.id);
  for (const { task, you, contest } of [second, third]) {
    expect({ task, you, contest }).toEqual({
      task: first.task,
      you: first.you,
      contest: { kind: 'daily', id: '2030-05-05' },
    });
  }

  const deal = await takeFirstOffer(taker, first);
  expect(deal).toMatchObject({ status: 'agreed', scores: null, seatScores: null, validDeal: null });
  expect((await takeFirstOffer(guest, third)).priceCents).toBe(deal.priceCents);
  expect(
    (
      await quitter.post(`/matches/${second.id}/delegate`, {
        agent: 'bot:linear',
        targetCents: 1,
        limitCents: 1,
      })
    ).error.code,
  ).toBe('forbidden');
  expect((await quitter.get(`/matches/${first.id}`)).httpStatus).toBe(404);
  expect((await quitter.get('/matches')).matches).toEqual([]);
  await quitter.post(`/matches/${second.id}/leave`);
  expect((await enter(taker)).seats.map(({ limitCents }) => limitCents)).toEqual([undefined, undefined]);
  expect((await taker.get(`/matches/${first.id}/briefing`)).briefing.briefs).toHaveLength(1);
  expect((await taker.get('/me/matches')).matches[0].outcome.scores).toBeNull();
  expect((await taker.get('/leaderboard')).rows).toEqual([]);
  expect(Dailies.parse(await taker.get('/daily'))).toMatchObject({
    today: { entrants: 3, matchId: first.id },
    earlier: null,
  });

  await server.close();
  setClock(NOON + DAY_MS);
  taker.url = quitter.url = guest.url = (await serve({ dataDir: server.dataDir })).url;
  const resultsFor = (player) =>
    vi.waitUntil(async () => (await player.get('/daily')).earlier.results, 10_000);
  const kept = (first.you.limitCents - deal.priceCents) * (first.you.role === 'buyer' ? 1 : -1);
  const { top, placed, you } = await resultsFor(taker);
  expect([placed, you]).toMatchObject([2, { name: 'Taker', surplusCents: kept, place: kept < 0 ? 2 : 1 }]);
  expect(top.map(({ name }) => name)).toEqual(kept < 0 ? ['Quitter', 'Taker'] : ['Taker', 'Quitter']);
  expect((await resultsFor(guest)).you).toMatchObject({ placed: false, place: you.place });
  runSql(server.dataDir, 'UPDATE "Player" SET hidden = TRUE WHERE id = ?', quitter.id);
  expect(await resultsFor(taker)).toMatchObject({ placed: 1, top: [{ name: 'Taker', place: 1 }] });
  expect((await quitter.view(first.id)).outcome.scores).not.toBeNull();
  expect((await enter(taker)).contest.id).toBe('2030-05-06');
  expect((await taker.get('/leaderboard')).rows).toEqual([]);
});

test('a day is not revealed while one of its matches goes on', async () => {
  setClock(NOON);
  const server = await serve();
  const [done, slow] = [await Client.guest(server.url), await Client.guest(server.url)];
  const [ended] = await Promise.all([done, slow].map(enter));
  await done.post(`/matches/${ended.id}/leave`);
  await server.close();
  setClock(NOON + DAY_MS);
  // Stopping waits for the release that a start begins.
  await (await serve({ dataDir: server.dataDir })).close();
  done.url = (await serve({ dataDir: server.dataDir })).url;
  expect([(await done.view(ended.id)).held, (await done.get('/daily')).earlier.results]).toEqual([
    true,
    null,
  ]);
});

test('a remote agent cannot enter', async () => {
  expect((await (await remoteAgent(await serve())).post('/daily', {})).error.code).toBe('forbidden');
});
