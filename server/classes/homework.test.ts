import { expect, test } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';
import { openClass, skip } from './testing/classroom.ts';

const HOUR = 3600;
const hoursAhead = (hours: number) => Date.now() + hours * HOUR * 1000;
const homework = (more = {}) => ({
  opensAt: 0,
  dueAt: hoursAhead(1),
  timeZone: 'Asia/Kolkata',
  tries: 2,
  ...more,
});

test('homework keeps to its times and tries, and an extension is for one student', async () => {
  const room = await openClass(await serve());
  const [ada, bo] = await room.fill(2);
  const times = { opensAt: hoursAhead(0.5), dueAt: hoursAhead(1) };
  const { at, run } = await room.add({ agent: 'bot:linear', sides: 'buyer', homework: homework(times) });
  const begin = (student = ada) => student.post(`${at}/tries`);
  expect((await begin()).error.message).toMatch(/not opened/);

  skip(0.6 * HOUR);
  const limits = new Set();
  async function walkAway() {
    const [{ matchId }, again] = await Promise.all([begin(), begin()]);
    expect(again.matchId).toBe(matchId);
    limits.add(
      (await ada.post(`/matches/${matchId}/leave`)).match.seats.map(({ limitCents }) => limitCents).join(),
    );
  }
  await walkAway();
  await walkAway();
  expect((await begin()).error.message).toMatch(/all of your tries/);
  const unfinished = await begin(bo);
  await run('extend', { studentId: (await ada.desk()).studentId, minutes: 60, tries: 1 });

  skip(0.5 * HOUR);
  expect((await begin(bo)).error.message).toMatch(/past its due time/);
  await walkAway();
  expect(limits.size).toBeGreaterThan(1);
  expect((await bo.until(unfinished.matchId, ({ outcome }) => outcome)).outcome.cause).toBe('time-called');
  expect((await room.teacher.get(`${room.path}/grades`)).students.map(({ grades }) => grades)).toEqual([
    [5],
    [null],
  ]);
  expect((await room.teacher.get(`${at}/debrief`)).tables).toHaveLength(1);
});

test("a provider's fault uses no try, the class's budget holds, and no name reaches the provider", async () => {
  let down = true;
  const price = { input: 1, output: 1 };
  const { provider, agent } = await mockModel((request) => (down ? { status: 500 } : sensible(request)), {
    price,
  });
  const room = await openClass(await serve({ config: { agents: [agent] } }));
  const [ada, bo] = await room.fill(2);
  const { at } = await room.add({ agent: 'mock', sides: 'seller', homework: homework({ tries: 1 }) });

  const failed = await ada.post(`${at}/tries`);
  await ada.until(failed.matchId, ({ fault }) => fault);
  down = false;
  const { matchId } = await ada.post(`${at}/tries`);
  expect((await ada.view(failed.matchId)).outcome.status).toBe('void');
  await ada.until(matchId, ({ turn }) => turn);
  expect(JSON.stringify(provider.requests)).not.toMatch(/Pupil|Number0/);
  expect((await room.teacher.get(room.path)).budget.spentUsd).toBeGreaterThan(0);

  await room.teacher.call('PATCH', room.path, { budgetUsd: 0 });
  expect((await bo.post(`${at}/tries`)).error.code).toBe('spending-cap');
  expect((await bo.desk()).assignments[0].homework.triesLeft).toBe(1);
  await (await room.add({ agent: 'mock' })).run('start');
  expect((await bo.view(await bo.tableId())).seats.map(({ kind }) => kind)).toContain('bot');
});
