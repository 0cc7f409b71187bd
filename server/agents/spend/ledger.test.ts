import { expect, test } from 'vitest';
import { Config } from '../../config/schema.ts';
import { Client } from '../../testing/client.ts';
import { mockModel } from '../../testing/models.ts';
import { serve } from '../../testing/server.ts';
import { createAgents } from '../registry.ts';
import { sensible } from '../testing/mocks.ts';

const SEATS = { b1: 'me', s1: 'mock' };
const PRICE = { price: { input: 1, output: 5 } };

/** A server whose caps are so many times the worst case of one match with the model. */
async function serverWith({ own = 10, pool = 10, rateLimitScale = 1, reply = sensible } = {}) {
  const { agent, provider } = await mockModel(reply, PRICE);
  const worstUsd =
    createAgents(Config.parse({ agents: [agent] }), {})
      .find('mock')
      .billing.worstCase(20, 1) / 1e6;
  const config = {
    agents: [agent],
    spending: { playerDailyUsd: own * worstUsd, guestsDailyUsd: pool * worstUsd },
  };
  return { ...(await serve({ config, rateLimitScale })), config, provider };
}

test('a guest has one paid match at a time, of at most 30 rounds, and bots stay free', async () => {
  const me = await Client.guest((await serverWith()).url);
  expect((await me.start(SEATS, { maxRounds: 31 })).error.message).toContain('at most 30 rounds');
  const { match } = await me.start(SEATS);
  expect((await me.start(SEATS)).error).toMatchObject({ code: 'spending-cap', matchId: match.id });
  expect((await me.start({ b1: 'me', s1: 'bot:linear' }, { maxRounds: 100 })).match.status).toBe('playing');
  await me.post(`/matches/${match.id}/leave`);
  expect((await me.start(SEATS)).match.status).toBe('playing');
});

test('guests who arrive together cannot pass the pool, whatever the rate-limit scale, even after a restart', async () => {
  const { url, close, config, dataDir } = await serverWith({ pool: 3.5, rateLimitScale: 1000 });
  const guests = await Promise.all(Array.from({ length: 10 }, () => Client.guest(url)));
  const started = await Promise.all(guests.map((guest) => guest.start(SEATS)));
  expect(started.map(({ error }) => error?.code).sort()).toEqual([
    ...Array(7).fill('spending-cap'),
    undefined,
    undefined,
    undefined,
  ]);
  await close();
  const late = await Client.guest((await serve({ config, dataDir })).url);
  expect((await late.start(SEATS)).error.message).toContain('daily budget');
});

test('an ended match gives back all but what it spent', async () => {
  const me = await Client.guest((await serverWith({ own: 1.0000001 })).url);
  const unplayed = (await me.start(SEATS)).match;
  await me.post(`/matches/${unplayed.id}/leave`);
  const { match } = await me.start(SEATS);
  await me.move(match.id, { text: 'Hello there.' });
  await me.move(match.id, { action: 'quit' });
  expect((await me.start(SEATS)).error.message).toContain("today's allowance");
  expect((await me.start(SEATS, { maxRounds: 19 })).match.status).toBe('playing');
});

test('a delegate is paid for by whoever hands over the seat', async () => {
  const me = await Client.guest((await serverWith({ own: 0.5 })).url);
  const { match } = await me.start({ b1: 'me', s1: 'bot:linear' });
  const mandate = { agent: 'mock', targetCents: 100, limitCents: match.you.limitCents };
  expect((await me.post(`/matches/${match.id}/delegate`, mandate)).error.code).toBe('spending-cap');
});

test('a provider’s fault pauses the match, a retry resumes it, and leaving a pause is no loss', async () => {
  let down = true;
  const reply = (request) =>
    down ? { status: 500, body: { error: { message: 'secret-host.internal' } } } : sensible(request);
  const me = await Client.guest((await serverWith({ reply })).url);
  const { id } = (await me.start(SEATS)).match;
  const paused = () => me.until(id, (view) => view.status === 'paused');
  await me.move(id, { text: 'Hello there.' });
  expect(await paused()).toMatchObject({
    messages: [{ from: 'b1' }],
    outcome: null,
    fault: expect.any(String),
  });

  down = false;
  expect((await me.post(`/matches/${id}/retry`)).match.status).toBe('playing');
  await me.until(id, (view) => view.turn);
  down = true;
  await me.move(id, { text: 'Let me think.' });
  await paused();
  expect((await me.post(`/matches/${id}/leave`)).match.outcome).toMatchObject({
    status: 'void',
    scores: null,
  });
  expect((await me.get('/leaderboard')).rows).toEqual([]);
  expect(me.received.join()).not.toContain('secret-host');
});

test('a match with a provider that reports no usage can still be played to its last round', async () => {
  const choice = { index: 0, finish_reason: 'stop', message: { role: 'assistant', content: '' } };
  const me = await Client.guest(
    (await serverWith({ reply: () => ({ status: 200, body: { choices: [choice] } }) })).url,
  );
  const { id } = (await me.start(SEATS, { maxRounds: 4 })).match;
  for (let round = 1; round <= 4; round++) await me.move(id, { text: 'Tell me more.' });
  expect((await me.until(id, (view) => view.turn ?? view.outcome)).messages).toHaveLength(8);
});

test('taking a seat back gives back what its delegate had reserved', async () => {
  const me = await Client.guest((await serverWith({ own: 1.5 })).url);
  const { match } = await me.start({ b1: 'me', s1: 'bot:linear' });
  const mandate = { agent: 'mock', targetCents: 100, limitCents: match.you.limitCents };
  await me.post(`/matches/${match.id}/delegate`, mandate);
  expect((await me.start(SEATS)).error.code).toBe('spending-cap');
  await me.post(`/matches/${match.id}/reclaim`);
  expect((await me.start(SEATS)).match.status).toBe('playing');
});
