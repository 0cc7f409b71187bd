import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { closeAt, openClass } from './testing/classroom.ts';
import { CANVAS, MOODLE } from './testing/rosters.ts';

test('a student claims a roster entry without being shown anyone else', async () => {
  const room = await openClass(await serve());
  await room.upload(CANVAS);
  const maria = await room.join('maria garcia');
  expect((await maria.desk()).name).toBe('García López, María Elena');

  const refused = await Promise.all(
    ['Maria Garcia', 'Chen Wei', 'Sam', '_ a%'].map((name) => room.join(name)),
  );
  expect(refused.map(({ joined }) => joined.error.message)).toEqual([
    expect.stringMatching(/already joined/),
    expect.stringMatching(/More than one/),
    expect.stringMatching(/nobody by that name/),
    expect.stringMatching(/nobody by that name/),
  ]);
  await maria.get(`/class-codes/${room.code.toLowerCase()}`);
  expect([maria, ...refused].flatMap(({ received }) => received).join()).not.toMatch(/Neil|Wei|cwei/);

  const racers = await Promise.all([room.join('CWEI2'), room.join('00734')]);
  expect(racers.filter(({ joined }) => !joined.error)).toHaveLength(1);
  await room.teacher.call('PATCH', room.path, { locked: true });
  expect((await room.join("Sam O'Neil")).joined.error.message).toMatch(/locked/);
});

test('joining a second time gets nobody a second brief, until staff let them in', async () => {
  const room = await openClass(await serve());
  await room.upload(CANVAS);
  const [maria, unlisted] = [await room.join('maria garcia'), await room.join('Mia G', { offRoster: true })];
  const exercise = await room.add();
  await exercise.run('prepare');
  const absentee = await room.join("Sam O'Neil");
  await exercise.run('start');
  await maria.tableId();
  for (const second of [unlisted, absentee])
    expect(await second.desk()).toMatchObject({ waiting: true, assignments: [{ brief: null, tries: [] }] });

  await exercise.run('end');
  const between = await room.join('CWEI2');
  const next = await room.add();
  await next.run('prepare');
  const { atDoor } = await room.teacher.get(next.at);
  expect(atDoor.map(({ name }) => name)).toEqual(['Mia G', "O'Neil, Sam", 'Wei, Chen']);
  const other = await room.teacher.post('/classes', { name: 'Another' });
  await room.teacher.post(`/classes/${other.id}/admissions`, { studentIds: [atDoor[0].id] });
  await room.teacher.post(`${room.path}/admissions`, { studentIds: [atDoor[2].id] });
  await next.run('start');
  await between.tableId();
  expect((await unlisted.desk()).assignments[0]).toMatchObject({ brief: null, tries: [] });

  const homework = { opensAt: 0, dueAt: 5e12, timeZone: 'UTC' };
  const { at } = await room.add({ agent: 'bot:linear', homework });
  expect((await absentee.post(`${at}/tries`)).matchId).toBeDefined();
});

test('a wrong claim is undone, and the results stay with whoever played', async () => {
  const room = await openClass(await serve());
  await room.upload(MOODLE);
  const two = [await room.join('sam@example.edu'), await room.join('Walk In', { offRoster: true })];
  await room.admitAll();
  await (await room.add()).run('start');
  await closeAt(two, await two[0].tableId(), 0.5);
  const { studentId } = await two[0].desk();
  const change = (body: object) => room.teacher.call('PATCH', `/class-students/${studentId}`, body);

  await change({ rosterEntryId: null });
  expect((await room.join('Sam ONeil')).joined.error).toBeUndefined();
  await change({ rosterEntryId: (await room.students()).find(({ joined }) => !joined).id });
  expect(await room.gradebook('moodle')).toMatchObject({
    csv: 'Email address,ID number,Car\nMaria.Garcia@example.edu,00731,5\nsam@example.edu,,\n',
    leftOut: ['Walk In'],
  });
  await change({ removed: true });
  expect((await two[0].desk()).error.code).toBe('forbidden');
});

test('a second upload adds and drops students, and loses no result', async () => {
  const room = await openClass(await serve());
  const two = [await room.join("Sam O'Neil"), await room.join('=1+1 Bo')];
  await (await room.add({ title: '@Car' })).run('start');
  await closeAt(two, await two[0].tableId(), 0.5);
  await two[0].post(`/exercises/${(await two[0].desk()).assignments[0].id}/reflection`, { text: '=cmd()' });
  await room.upload(CANVAS);

  const next = CANVAS.replace(/"O'Neil.*/, '=1+1 Bo,1050,00750,bo,MBA 610 B,,');
  expect(await room.upload(next, `${room.path}/roster/preview`)).toMatchObject({ dropped: ["O'Neil, Sam"] });
  expect((await two[0].desk()).error).toBeUndefined();
  expect((await room.upload(`${next},1060,,,,,`, `${room.path}/roster/preview`)).dropped).toEqual([]);
  await room.upload(next);
  expect((await two[0].desk()).error.code).toBe('forbidden');
  await room.upload(`${CANVAS}=1+1 Bo,1050,00750,bo,MBA 610 B,,`);

  expect((await room.gradebook('canvas')).csv.split('\n')).toEqual([
    "Student,ID,SIS User ID,SIS Login ID,Section,'@Car",
    '    Points Possible,,,,,10',
    "'=1+1 Bo,1050,00750,bo,MBA 610 B,5",
    '"García López, María Elena",1041,00731,mgarcia,MBA 610 A,',
    '"O\'Neil, Sam",1042,00732,soneil,MBA 610 A,10',
    expect.stringMatching(/^"Wei, Chen",104[34],.*B,$/),
    expect.stringMatching(/^"Wei, Chen",104[34],.*B,$/),
    '',
  ]);
  expect((await room.gradebook('sheet')).csv).toContain(",0.5,1,'=cmd()");
});

test('a seat code moves a seat, with its table, once', async () => {
  const { url, ...server } = await serve();
  const room = await openClass({ url, ...server });
  const [ada, bo] = await room.fill(2);
  await (await room.add()).run('start');
  const [matchId, { seatCode }] = [await ada.tableId(), await ada.desk()];
  const recover = async (code: string, from?: Client) =>
    (from ?? (await Client.guest(url))).post(`/class-codes/${room.code}/recover`, { seatCode: code });

  expect((await recover('')).error.code).toBe('invalid');
  expect((await recover(seatCode, bo)).error.message).toMatch(/already someone else/);
  const { token } = await recover(seatCode.toLowerCase().replace(/^...../, '$& '));
  expect((await new Client(url, token).view(matchId)).you).not.toBeNull();
  expect((await ada.desk()).error.code).toBe('unauthorized');
  expect((await recover(seatCode)).error.message).toMatch(/has been used/);
  await room.students();
  expect([...bo.received, ...room.teacher.received].join()).not.toContain(seatCode);
});

test('a code that staff have seen opens nothing outside their class', async () => {
  const server = await serve();
  const room = await openClass(server);
  const [plain, busy] = await room.fill(2);
  await busy.start({ b1: 'me', s1: 'bot:linear' });
  async function move(student: typeof plain) {
    const { seatCode } = await room.teacher.post(
      `/class-students/${(await student.desk()).studentId}/seat-code`,
    );
    const device = await Client.guest(server.url);
    return { device, ...(await device.post(`/class-codes/${room.code}/recover`, { seatCode })) };
  }
  expect((await move(plain)).player.id).toBe(plain.id);
  const { device, token } = await move(busy);
  expect(token).toBeUndefined();
  expect((await device.get(`${room.path}/desk`)).name).toBe('Pupil Number1');
  expect((await busy.desk()).error.code).toBe('not-found');
});

test('a bot finishes a match that stayed behind, and its student can still reflect', async () => {
  const server = await serve();
  const room = await openClass(server);
  const [busy, partner] = await room.fill(2);
  await busy.start({ b1: 'me', s1: 'bot:linear' });
  const { at, run } = await room.add();
  await run('start');
  const [matchId, { studentId }] = [await busy.tableId(), await busy.desk()];
  expect((await busy.desk()).assignments[0].tries).toMatchObject([{ leftBehind: false }]);
  await busy.post(`/matches/${matchId}/moves`, { key: 'hello', moves: [{ action: 'talk', text: 'Hello.' }] });
  const device = await Client.guest(server.url);
  const code = await room.teacher.post(`/class-students/${studentId}/seat-code`);
  await device.post(`/class-codes/${room.code}/recover`, { seatCode: code.seatCode });
  await Promise.all([device, partner].map((one) => one.post(`${room.path}/heartbeat`)));
  await run('extend', {});
  expect((await busy.view(matchId)).delegation.standIn).toBe(true);
  expect((await device.get(`${room.path}/desk`)).assignments[0].tries).toMatchObject([{ leftBehind: true }]);
  await run('end');
  await device.post(`${at}/reflection`, { text: 'My phone died.' });
  expect((await room.teacher.get(`${room.path}/grades`)).students[0].grades).toEqual([10]);
});

test('a share below zero stays a number in the spreadsheet', async () => {
  const room = await openClass(await serve());
  const two = await room.fill(2);
  await (await room.add()).run('start');
  await closeAt(two, await two[0].tableId(), 1.5);
  expect((await room.gradebook('sheet')).csv).toContain(',-0.5,1,');
});
