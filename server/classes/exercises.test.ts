import { expect, test, vi } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';
import { closeAt, openClass, skip } from './testing/classroom.ts';

const piano = (buyer: string, seller: string) => `
title: Piano ${buyer.length}
item: the piano
summary: An upright piano.
products: { piano: { name: Piano } }
buyers:
  - limit: ${buyer}
    brief: { headline: You are buying a piano., situation: 'Another costs {limit}.' }
sellers:
  - limit: ${seller}
    label: Teacher
    asking: 3500
    products: [piano]
    brief: { headline: You are selling a piano., situation: 'A shop would pay {limit}.' }
`;

const PATIENT = { timeout: 20_000 };

test('one click seats everyone on the same limits, and the next exercise changes sides, partners and limits', async () => {
  const room = await openClass(await serve());
  const students = await room.fill(7);
  async function play() {
    const exercise = await room.add({ firstMover: 'either' });
    await exercise.run('prepare');
    const briefs = await Promise.all(students.map(async (one) => (await one.desk()).assignments[0].brief));
    await Promise.all([exercise.run('start'), exercise.run('start')]);
    const views = await Promise.all(students.map(async (one) => one.view(await one.tableId())));
    expect(views.map(({ you }) => you)).toEqual(briefs.map(({ match }) => match.you));
    expect(new Set(views.map(({ id }) => id)).size).toBe(4);
    expect(views.filter(({ seats }) => seats.some(({ kind }) => kind === 'bot'))).toHaveLength(1);
    const limits = [...new Set(views.map(({ you }) => you.limitCents))].sort();
    expect(limits).toHaveLength(2);
    expect(new Set(views.map(({ opener }) => opener)).size).toBe(2);
    expect((await (await room.add()).run('start')).error.message).toMatch(/still in "Car"/);
    await exercise.run('end');
    return { views, limits };
  }
  const [first, second] = [await play(), await play()];
  expect(second.limits).not.toEqual(first.limits);
  expect(second.views.filter(({ you }, index) => you.role === first.views[index].you.role)).toEqual([]);
  const pairsIn = ({ views }) =>
    views.map(({ id }) => views.flatMap((other, index) => (other.id === id ? index : [])).join());
  expect(pairsIn(second).filter((pair) => pair.includes(',') && pairsIn(first).includes(pair))).toEqual([]);
});

test("nothing that a student or the projector gets holds the other side's limit before the reveal", async () => {
  const room = await openClass(await serve());
  const two = await room.fill(2);
  const exercise = await room.add();
  await exercise.run('prepare');
  const plan = { walkAwayCents: 101, targetCents: 1_500_001, openingCents: 103 };
  await two[0].post(`${exercise.at}/preparation`, plan);
  await exercise.run('start');
  const matchId = await two[0].tableId();
  const { buyer, seller, low, high, priceCents } = await closeAt(two, matchId, 0.25);
  expect((await room.teacher.get(`${exercise.at}/debrief`)).error.message).toMatch(
    /once the exercise has ended/,
  );
  await exercise.run('end');
  for (const path of [room.path, exercise.at, `${exercise.at}/debrief`, `/class-tables/${matchId}`])
    await room.teacher.get(path);
  for (const path of [
    `${room.path}/desk`,
    `/matches/${matchId}`,
    `/matches/${matchId}/review`,
    '/me/matches',
    '/me/data',
  ])
    await Promise.all([buyer.get(path), seller.get(path)]);
  // A drawn limit can chance to equal the asking price, which is public.
  const heard = ({ received }) =>
    [...received, ...room.teacher.received].join().replaceAll(/"askingCents":\d+/g, '');
  expect(heard(buyer)).not.toMatch(new RegExp(`\\b${low}\\b`));
  expect(heard(seller)).not.toMatch(new RegExp(`\\b${high}\\b`));
  expect(two[0].received.join()).not.toContain('Number1');

  await exercise.run('reveal');
  expect((await buyer.view(matchId)).seats.map(({ limitCents }) => limitCents)).toEqual([high, low]);
  const { tables, mistakes } = await room.teacher.get(`${exercise.at}/debrief`);
  expect(tables).toMatchObject([
    {
      priceCents,
      seats: [
        { limitCents: high, share: 0.75 },
        { limitCents: low, share: 0.25 },
      ],
    },
  ]);
  expect(tables[0].seats.map(({ targetCents }) => targetCents)).toContain(plan.targetCents);
  expect(mistakes.length).toBeGreaterThan(0);
  expect((await (await room.join('Some Body')).get(`/matches/${matchId}`)).error.code).toBe('not-found');
});

test('a pause stops the clocks through a restart, and extra time for one student is private', async () => {
  const server = await serve();
  const room = await openClass(server);
  const two = await room.fill(2);
  const exercise = await room.add({ minutes: 5, turnSeconds: 600 });
  const started = (await exercise.run('start')).exercise;
  const matchId = await two[0].tableId();
  const [mover, waiter] = (await two[0].view(matchId)).turn ? two : two.toReversed();
  await exercise.run('extend', { turnSeconds: 10 });
  await exercise.run('extend', { studentId: (await mover.desk()).studentId, turnSeconds: 30, minutes: 2 });
  expect((await mover.view(matchId)).deadline - (await waiter.view(matchId)).deadline).toBe(30_000);
  expect((await mover.desk()).assignments[0].endsAt).toBe(started.endsAt + 120_000);
  expect((await waiter.desk()).assignments[0].endsAt).toBe(started.endsAt);

  await exercise.run('pause');
  await server.close();
  skip(3600);
  const { url } = await serve({ dataDir: server.dataDir });
  for (const client of [room.teacher, ...two]) client.url = url;
  expect(await mover.view(matchId)).toMatchObject({ status: 'paused', suspended: true });
  await exercise.run('resume');
  skip(6 * 60);
  await exercise.run('extend', {});
  expect((await mover.view(matchId)).status).toBe('playing');
  skip(61);
  expect((await exercise.run('extend', {})).exercise.stage).toBe('ended');
  expect((await mover.view(matchId)).outcome.cause).toBe('time-called');
});

test('latecomers meet each other or, after a wait, a bot, and a bot stands in for a dropout', async () => {
  const room = await openClass(await serve());
  const two = await room.fill(2);
  const exercise = await room.add();
  await exercise.run('start');
  const matchId = await two[0].tableId();
  const [dropout, stayer] = (await two[0].view(matchId)).turn ? two : two.toReversed();
  const late = [await room.join('Late One'), await room.join('Late Two')];
  await room.admitAll();
  expect(await late[0].tableId()).toBe(await late[1].tableId());
  const last = await room.join('Late Three');
  await room.admitAll();
  await exercise.run('extend', {});
  expect((await last.desk()).assignments[0]).toMatchObject({ tries: [], brief: { preparation: null } });

  skip(61);
  await Promise.all([last, stayer].map((one) => one.post(`${room.path}/heartbeat`)));
  expect((await last.view(await last.tableId())).seats.map(({ kind }) => kind)).toContain('bot');
  await stayer.move(matchId, { text: 'Hello?', action: 'talk' });
  expect((await dropout.view(matchId)).delegation.standIn).toBe(true);
  skip(40);
  const { tables, students } = await room.teacher.get(exercise.at);
  expect(tables.map(({ late: isLate, stuck }) => [isLate, stuck])).toEqual([
    [false, false],
    [true, true],
    [true, false],
  ]);
  expect(students.filter(({ online }) => online)).toEqual([]);

  await exercise.run('end');
  const debrief = await room.teacher.get(`${exercise.at}/debrief`);
  expect(debrief.tables.map(({ flags }) => flags)).toEqual([['stand-in'], ['late'], ['bot', 'late']]);
  const { students: graded } = await room.teacher.get(`${room.path}/grades`);
  const gradeOf = async (one) => graded.find(({ id }) => id === one.studentId).grades;
  expect([await gradeOf(await dropout.desk()), await gradeOf(await stayer.desk())]).toEqual([[null], [5]]);
});

test('a student whose partner never opens is not marked absent', async () => {
  const room = await openClass(await serve());
  const two = await room.fill(2);
  const exercise = await room.add();
  await exercise.run('start');
  const matchId = await two[0].tableId();
  const opens = await Promise.all(two.map(async (one) => Boolean((await one.view(matchId)).turn)));
  await exercise.run('end');
  const { students } = await room.teacher.get(`${room.path}/grades`);
  expect(students.map(({ grades }) => grades[0])).toEqual(opens.map((idle) => (idle ? null : 5)));
});

test('limits that are not drawn are played once in a class, and never as homework', async () => {
  const room = await openClass(await serve());
  const taskOf = async (buyer: string, seller: string) => {
    const { scenarios } = await room.upload(piano(buyer, seller), '/scenarios');
    return scenarios[0].task.id;
  };
  const homework = { agent: 'bot:linear', homework: { opensAt: 0, dueAt: 5e12, timeZone: 'UTC' } };
  for (const [plan, remedy] of [
    [{ rules: 'benchmark' }, /standard rules/],
    [{ task: await taskOf('3000', '2000') }, /a range/],
  ] as const) {
    expect((await room.add({ ...plan, ...homework })).error.message).toMatch(remedy);
    expect((await room.add(plan)).error).toBeUndefined();
    expect((await room.add(plan)).error.message).toMatch(/would know these limits from "Car"/);
  }
  const task = await taskOf('2900 to 3100', '1900 to 2100');
  for (const plan of [{}, {}, homework]) expect((await room.add({ task, ...plan })).error).toBeUndefined();
});

test('a fixed limit stays known under other rules, in a later version, and as a range of one sum', async () => {
  const room = await openClass(await serve());
  const save = async (buyer: string, seller: string, to = '/scenarios') =>
    (await room.upload(piano(buyer, seller), to)).scenarios[0];
  const objection = async (plan: object) => (await room.add(plan)).error?.message ?? '';
  const { id, task } = await save('3000', '2000');
  const revised = async (buyer: string, seller: string) => ({
    task: (await save(buyer, seller, `/scenarios/${id}`)).task.id,
  });
  const known = /would know these limits/;
  expect(await objection({ task: task.id })).toBe('');
  expect(await objection({ task: task.id, rules: 'benchmark' })).toMatch(known);
  expect(await objection(await revised('3100', '2000'))).toMatch(known);
  expect(await objection(await revised('3200', '2100'))).toBe('');

  const narrow = { task: (await save('3000 to 3000', '1900 to 2100')).task.id };
  expect(await objection(narrow)).toBe('');
  expect(await objection(narrow)).toMatch(known);
});

test('a rehearsal of a contract plays thirty tables, which no student or gradebook sees', async () => {
  const room = await openClass(await serve());
  const [student] = await room.fill(1);
  const { tasks } = await room.teacher.get('/tasks?set=contracts&topology=1b1p1s');
  const { exercise } = await (await room.add({ task: tasks[0].id, maxRounds: 4 })).run('rehearse');
  const at = `/exercises/${exercise.id}`;
  await vi.waitUntil(async () => (await room.teacher.get(at)).exercise.stage === 'ended', {
    ...PATIENT,
    interval: 200,
  });
  await room.teacher.post(`${at}/reveal`);
  const { tables } = await room.teacher.get(`${at}/debrief`);
  expect(tables).toHaveLength(30);
  const joint = tables
    .filter(({ priceCents }) => priceCents)
    .map(({ seats }) => seats[0].share + seats[1].share);
  expect(Math.max(...joint)).toBeLessThan(1.001);
  expect(Math.min(...joint)).toBeGreaterThanOrEqual(0);
  expect((await student.desk()).assignments).toEqual([]);
  expect((await room.teacher.get(`${room.path}/grades`)).exercises).toEqual([]);
  expect((await room.teacher.get('/me/matches')).matches).toEqual([]);
});

test.each([
  [{ task: '1b1p1s/used-cat' }, /Did you mean 1b1p1s\/used-car/],
  [{ agent: 'bot:liner' }, /Did you mean bot:linear/],
  [{ sides: 'buyer' }, /cannot all be on one side/],
  [{ agent: 'bot:linear', homework: { opensAt: 0, dueAt: 1, timeZone: 'UTC' } }, /already passed/],
  [{ agent: 'bot:linear', homework: { opensAt: 0, dueAt: 5e12, timeZone: 'Paris' } }, /Name a time zone/],
])('the plan %j is refused when it is made', async (plan, why) => {
  const room = await openClass(await serve());
  expect((await room.add(plan)).error.message).toMatch(why);
});

test('a student can hand their seat to a model only where the instructor allows it', async () => {
  const { agent } = await mockModel(sensible);
  const handOver = async (allowsDelegation: boolean) => {
    const room = await openClass(await serve({ config: { agents: [agent] } }));
    const [student] = await room.fill(2);
    const { run } = await room.add({ allowsDelegation });
    await run('prepare');
    await run('start');
    const id = await student.tableId();
    const { limitCents } = (await student.view(id)).you;
    return student.post(`/matches/${id}/delegate`, { agent: 'mock', targetCents: limitCents, limitCents });
  };
  expect((await handOver(false)).error.code).toBe('forbidden');
  expect((await handOver(true)).match.delegation).toMatchObject({ agent: 'mock', kind: 'model' });
});
