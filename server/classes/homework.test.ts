import { expect, test } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { openaiReply } from '../agents/testing/wire.ts';
import { signedIn } from '../testing/accounts.ts';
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

test('a try that falls due before the agent has opened earns nothing, and is not used up', async () => {
  const { agent } = await mockModel(() => new Promise(() => {}));
  const room = await openClass(await serve({ config: { agents: [agent] } }));
  const [ada] = await room.fill(1);
  const plan = { agent: 'mock', sides: 'seller', firstMover: 'buyer', homework: homework({ tries: 1 }) };
  const { at } = await room.add(plan);
  const { matchId } = await ada.post(`${at}/tries`);

  skip(HOUR);
  await ada.until(matchId, ({ outcome }) => outcome);
  expect((await room.teacher.get(`${room.path}/grades`)).students[0].grades).toEqual([null]);
  expect((await ada.desk()).assignments[0].homework.triesLeft).toBe(1);
});

test("a provider's fault uses no try, the class's budget holds, and no name reaches the provider", async () => {
  let down = true;
  const price = { input: 1, output: 1 };
  const { provider, agent } = await mockModel((request) => (down ? { status: 500 } : sensible(request)), {
    price,
  });
  const server = await serve({ config: { agents: [agent] } });
  const room = await openClass(server);
  const [ada, bo] = await room.fill(2);
  const { at } = await room.add({ agent: 'mock', sides: 'seller', homework: homework({ tries: 1 }) });

  const failed = await ada.post(`${at}/tries`);
  await ada.until(failed.matchId, ({ fault }) => fault);
  down = false;
  const { matchId } = await ada.post(`${at}/tries`);
  expect((await ada.view(failed.matchId)).outcome.status).toBe('void');
  await ada.until(matchId, ({ turn }) => turn);
  expect(JSON.stringify(provider.requests)).not.toMatch(/Pupil|Number0/);
  const { spentUsd } = (await room.teacher.get(room.path)).budget;
  expect(spentUsd).toBeGreaterThan(0);
  const [dollars] = (await (await signedIn(server, 'admin')).get('/admin/spending')).budgets;
  expect([dollars.today.spent, dollars.organised / 1e6]).toEqual([0, spentUsd]);
  const raised = await room.teacher.call('PATCH', room.path, { budgetUsd: 501 });
  expect(raised.error.message).toContain('organiserBudgetUsd');

  await room.teacher.call('PATCH', room.path, { budgetUsd: 0 });
  expect((await bo.post(`${at}/tries`)).error.code).toBe('spending-cap');
  expect((await bo.desk()).assignments[0].homework.triesLeft).toBe(1);
  await (await room.add({ agent: 'mock' })).run('start');
  expect((await bo.view(await bo.tableId())).seats.map(({ kind }) => kind)).toContain('bot');
});

test('homework stays with the model that first answered, until its instructor takes another', async () => {
  let served = 'mock-january';
  const { agent } = await mockModel(async (request) => ({
    status: 200,
    body: openaiReply({ ...request.body, model: served }, { text: (await sensible(request)) as string }),
  }));
  const server = await serve({ config: { agents: [agent] } });
  const room = await openClass(server);
  const [ada, bo, cy] = await room.fill(3);
  const plan = { agent: 'mock', sides: 'seller', outcomePercent: 100, homework: homework({ tries: 1 }) };
  const { at, run } = await room.add(plan);
  async function meet(student: typeof ada) {
    const { matchId } = await student.post(`${at}/tries`);
    return student.until(matchId, ({ turn, fault }) => turn ?? fault);
  }
  const leave = async (student: typeof ada) => student.post(`/matches/${(await meet(student)).id}/leave`);
  await leave(ada);

  served = 'mock-june';
  expect(await meet(bo)).toMatchObject({ fault: expect.stringMatching(/has changed/), messages: [] });
  expect(await room.teacher.get(at)).toMatchObject({
    model: expect.stringMatching(/^mock-january \(mock@/),
    strayModel: expect.stringMatching(/^mock-june /),
  });
  await run('repin');
  await leave(bo);
  expect((await room.gradebook('sheet')).csv).toMatch(/Number0.*mock-january.*\n.*Number1.*mock-june/);

  await server.close();
  const config = { agents: [{ ...agent, difficulty: 'hard' }] };
  const { url } = await serve({ dataDir: server.dataDir, config });
  cy.url = url;
  expect((await meet(cy)).fault).toMatch(/has changed/);
});
