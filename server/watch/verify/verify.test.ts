import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { sharesOf, WORST_SHARE } from '../../../shared/ratings/results.ts';
import { form } from '../../agents/testing/mock-agent.ts';
import { verify } from '../../cli/verify.ts';
import { CAR, Client, seatTwo } from '../../testing/client.ts';
import { mockModel } from '../../testing/models.ts';
import { scratchFolder, serve } from '../../testing/server.ts';
import { runSql } from '../../testing/stored.ts';

async function run(dataDir: string) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await verify({ dataDir });
  const result = { lines: log.mock.calls.flat(), code: process.exitCode ?? 0 };
  log.mockRestore();
  process.exitCode = undefined;
  return result;
}

async function haggled(url: string, last = { action: 'accept' }) {
  const { buyer, seller, id } = await seatTwo(url);
  await buyer.move(id, { text: 'I offer $12,000.' });
  await seller.move(id, { text: 'Tell me why.' });
  await buyer.move(id, { text: 'It is old.' });
  await seller.move(id, { priceCents: 1_600_000 });
  await buyer.move(id, last);
  return { buyer, id };
}

test('honest matches of every kind pass while the server runs, even with a player erased', async () => {
  const { url, dataDir } = await serve();
  const host = await Client.guest(url);
  const { tasks } = await host.get('/tasks?set=basic');
  for (const { id, seats } of tasks.filter((_, index) => index % 3 === 0)) {
    for (const rules of ['standard', 'benchmark']) {
      const bots = Object.fromEntries(seats.map(({ seat }) => [seat, 'bot:conceder']));
      await host.until((await host.start(bots, { task: id, rules })).match.id, (view) => view.outcome);
    }
  }
  const { match } = await host.start({ b1: 'me', s1: 'bot:conceder' });
  const { limitCents } = match.you;
  await host.post(`/matches/${match.id}/delegate`, {
    agent: 'bot:linear',
    targetCents: limitCents,
    limitCents,
    mayClose: true,
  });
  await host.until(match.id, (view) => view.outcome);
  const reckless = await seatTwo(url);
  await reckless.buyer.move(reckless.id, { priceCents: 9_000_000, confirm: true });
  await (await haggled(url)).buyer.post('/me/delete', {});

  expect(await run(dataDir)).toEqual({
    lines: [expect.stringMatching(/^Replayed \d+ matches \(1 unfinished\): none differed/)],
    code: 0,
  });
});

test('retries pass, though they copy talk out of turn and a person’s offer past their limit', async () => {
  const { url, dataDir, services } = await serve();
  const { buyer, seller, id } = await seatTwo(url);
  await buyer.move(id, { priceCents: 1_200_000 });
  await seller.move(id, { priceCents: 1_300_000, confirm: true });
  await buyer.move(id, { action: 'quit' });
  expect((await buyer.post(`/matches/${id}/branches`, { index: 2 })).httpStatus).toBe(200);

  const { player } = await buyer.get('/me');
  const request = { task: CAR, seats: { b1: 'me', s1: 'bot:linear' } };
  const { match } = await services.lobby.start(player, request, { terms: { freeTalk: true } });
  await buyer.post(`/matches/${match.id}/moves`, {
    key: 'hello',
    moves: [{ action: 'talk', text: 'Hello.' }],
  });
  await buyer.move(match.id, { action: 'quit' });
  expect((await buyer.post(`/matches/${match.id}/branches`, { index: 1 })).httpStatus).toBe(200);

  expect((await run(dataDir)).lines).toEqual(['Replayed 4 matches (2 unfinished): none differed.']);
});

test("a raw model's deal beyond its limit is played, scored as overflow, ranked below no deal, and passes", async () => {
  const { agent } = await mockModel(() => form('accept', null, 'Deal!'), { guards: false });
  const { url, dataDir, services } = await serve({ config: { agents: [agent] } });
  const buyer = await Client.guest(url);
  const { id } = (await buyer.start({ b1: 'me', s1: 'mock' }, { task: CAR })).match;
  await buyer.move(id, { priceCents: 100_000 });
  const { outcome } = await buyer.until(id, (view) => view.outcome);
  expect(outcome).toMatchObject({ status: 'agreed', priceCents: 100_000, validDeal: false });
  const [, seller] = sharesOf((await services.matches.find(id)).state);
  expect(seller).toMatchObject({ ending: 'breach', share: WORST_SHARE });
  expect((await run(dataDir)).code).toBe(0);
});

test('a turn that says yes to two sellers closes one deal, and passes', async () => {
  const { agent } = await mockModel(
    ({ last }) => (last.includes('Round 1 ') ? form('offer', 1) : form('accept', null, 'Deal!')),
    { guards: false },
  );
  const { url, dataDir } = await serve({ config: { agents: [agent] } });
  const host = await Client.guest(url);
  const seats = { b1: 'mock', s1: 'bot:linear', s2: 'bot:linear' };
  const { match } = await host.start(seats, {
    task: '1b1pms/basic-parallel-two-sellers',
    firstMover: 'buyer',
  });
  const { outcome, messages } = await host.until(match.id, (view) => view.outcome);
  const accepted = messages.flatMap(({ action, priceCents }) => (action === 'accept' ? priceCents : []));
  expect([accepted.length, outcome.priceCents]).toEqual([2, Math.min(...accepted)]);
  expect((await run(dataDir)).lines.join()).toContain('none differed');
});

test('each tampered match is named, with what differs, and no other', async () => {
  const { url, dataDir } = await serve();
  const event = (from, to) =>
    `UPDATE "Event" SET body = replace(body, '${from}', '${to}') WHERE "matchId" = ?`;
  const limit = (cents) => `UPDATE "Match" SET setup = replace(setup, '1800000', '${cents}') WHERE id = ?`;
  const cases = [
    [event('1600000', '1500000'), 'outcome has reason'],
    [
      event('"accept","priceCents":1600000', '"accept","priceCents":1500000'),
      'The offer on the table is $16,000',
    ],
    [event('1200000', '1210000'), 'a move has changed'],
    [event('It is old', 'It is new'), 'words have changed'],
    [event('"moved"', '"flew"'), 'no known type'],
    [event('{', '['), 'cannot be read'],
    [limit(1_900_000), 'outcome has scores'],
    [limit(1_900_000), 'set-up or a move has changed', { action: 'quit' }],
    ['DELETE FROM "Event" WHERE sequence = 3 AND "matchId" = ?', 'Event 3 is missing'],
    ['DELETE FROM "Event" WHERE sequence = 6 AND "matchId" = ?', 'do not end it'],
    [
      `UPDATE "Match" SET outcome = replace(outcome, '"seatScores":{"b1":', '"seatScores":{"b1":9') WHERE id = ?`,
      'seatScores',
    ],
    ['UPDATE "Match" SET ended = FALSE WHERE id = ?', 'stored as unfinished'],
  ];
  await haggled(url);
  const named = [];
  for (const [sql, why, last] of cases) {
    const { id } = await haggled(url, last);
    runSql(dataDir, sql, id);
    named.push({ id, why });
  }

  const { lines, code } = await run(dataDir);
  for (const { id, why } of named) expect(lines.find((line) => line.includes(id))).toContain(why);
  expect(lines.at(-1)).toContain(`${cases.length} differed`);
  expect(code).toBe(1);
});

test('contracts pass, whoever played them, unless a term that nobody took was changed', async () => {
  const { url, dataDir } = await serve();
  const host = await Client.guest(url);
  const task = 'contract/used-car';
  for (const rules of ['standard', 'benchmark']) {
    const { match } = await host.start({ b1: 'bot:tactician', s1: 'bot:linear' }, { task, rules });
    await host.until(match.id, (view) => view.outcome);
  }
  const { id, you } = (await host.start({ b1: 'me', s1: 'bot:boulware' }, { task })).match;
  await host.move(id, { text: 'I offer $9,000 with a 7-month warranty.' });
  await host.post(`/matches/${id}/delegate`, {
    agent: 'bot:tactician',
    targetCents: you.limitCents,
    limitCents: you.limitCents,
    mayClose: true,
  });
  expect((await host.until(id, (view) => view.outcome)).outcome.validDeal).toBe(true);
  expect((await run(dataDir)).code).toBe(0);

  runSql(
    dataDir,
    `UPDATE "Event" SET body = replace(body, '"warranty":7', '"warranty":8') WHERE "matchId" = ?`,
    id,
  );
  expect((await run(dataDir)).lines.find((line) => line.includes(id))).toContain('a move has changed');
});

test('a folder with no database is refused, and none is made', async () => {
  const dataDir = join(scratchFolder(), 'typo');
  await expect(verify({ dataDir })).rejects.toThrow("holds no server's database");
  expect(existsSync(dataDir)).toBe(false);
});
