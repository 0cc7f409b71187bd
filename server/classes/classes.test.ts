import { expect, test, vi } from 'vitest';
import { signUp } from '../accounts/testing/sign-up.ts';
import { signedIn } from '../testing/accounts.ts';
import { CAR, Client } from '../testing/client.ts';
import { ON_POSTGRES } from '../testing/postgres.ts';
import { serve } from '../testing/server.ts';
import { everythingStored, filesHolding } from '../testing/stored.ts';
import { STAFF_ROUTES } from './testing/access.ts';
import { closeAt, openClass } from './testing/classroom.ts';

async function played() {
  const server = await serve();
  const room = await openClass(server);
  const two = await room.fill(2);
  const exercise = await room.add();
  await exercise.run('start');
  const matchId = await two[0].tableId();
  await two[0].post(`/matches/${matchId}/moves`, {
    key: 'hello',
    moves: [{ action: 'talk', text: 'I am Zebedee.' }],
  });
  await closeAt(two, matchId, 0.5);
  await two[0].post(`${exercise.at}/reflection`, { text: 'I anchored badly.' });
  return { server, room, two, exercise, matchId };
}

test('free talk is a move with no turnId, counts once, and leaves the turn as it was', async () => {
  const room = await openClass(await serve());
  const two = await room.fill(2);
  await (await room.add()).run('start');
  const matchId = await two[0].tableId();
  const turns = () => Promise.all(two.map(async (student) => (await student.view(matchId)).turn));
  const before = await turns();
  const { ask } = await two[before.indexOf(null)].connect();
  const talk = { matchId, key: 'hello', moves: [{ action: 'talk', text: 'Deal at $5?' }] };
  const { update } = await ask('match:move', talk);
  expect(update.messages).toMatchObject([{ action: 'talk', priceCents: null, free: true }]);
  expect(await ask('match:move', talk)).toEqual({ update });
  expect(await turns()).toEqual(before);
});

test('to another instructor, or an admin, nothing of a class exists', async () => {
  const { server, room, two, exercise, matchId } = await played();
  const { studentId } = await two[0].desk();
  const ids = {
    classes: exercise.exercise.classId,
    exercises: exercise.exercise.id,
    'class-students': studentId,
    'class-tables': matchId,
  };
  const bodies = {
    exercises: { title: 'Car', task: CAR },
    assistants: { username: 'someone' },
    'stand-in': { studentId },
    admissions: { studentIds: [studentId] },
  };
  for (const role of ['organiser', 'admin'] as const) {
    const outsider = await signedIn(server, role);
    expect((await outsider.get('/classes')).classes).toEqual([]);
    for (const route of STAFF_ROUTES) {
      const [method, pattern] = route.split(' ');
      const path = `${pattern.replace(':id', ids[pattern.split('/')[1]])}?format=sheet`;
      const body = method === 'GET' ? undefined : (bodies[pattern.split('/').at(-1)] ?? {});
      expect((await outsider.call(method, path, body)).error?.code, route).toBe('not-found');
    }
  }
  expect((await room.teacher.get('/classes')).classes).toMatchObject([{ code: room.code, teaching: true }]);
});

test('an assistant runs the class, but cannot spend more, add others or delete it', async () => {
  const { server, room, exercise } = await played();
  const assistant = await signUp(new Client(server.url), 'helpful');
  await room.teacher.post(`${room.path}/assistants`, { username: 'Helpful' });
  expect((await assistant.post(`${exercise.at}/end`)).exercise.stage).toBe('ended');
  const refused = await Promise.all([
    assistant.call('PATCH', room.path, { budgetUsd: 1000 }),
    assistant.post(`${room.path}/assistants`, { username: 'helpful' }),
    assistant.call('DELETE', room.path),
  ]);
  expect(refused.map(({ httpStatus }) => httpStatus)).toEqual([403, 403, 403]);
  await room.teacher.call('DELETE', `${room.path}/assistants/${assistant.id}`);
  expect((await assistant.get(room.path)).httpStatus).toBe(404);
});

test("a student's export holds their part in a class, and their erasure removes it", async () => {
  const { server, room, two, exercise } = await played();
  expect((await two[0].get('/me/data')).classes.joined).toMatchObject([
    { name: 'Pupil Number0', exercises: [{ title: 'Car', reflection: 'I anchored badly.' }] },
  ]);
  await two[0].post('/me/delete', {});
  expect(everythingStored(server.dataDir)).not.toMatch(/number0|anchored|Zebedee/i);
  await exercise.run('end');
  const { tables } = await room.teacher.get(`${exercise.at}/debrief`);
  expect(tables[0].seats.map(({ name }) => name).sort()).toEqual(['A former student', 'Pupil Number1']);
});

test('one step deletes a class with its names, words and tables in play', async () => {
  const { server, room, two, exercise } = await played();
  await exercise.run('end');
  await (await room.add()).run('start');
  const inPlay = await two[0].tableId();
  expect((await room.teacher.call('DELETE', room.path)).httpStatus).toBe(200);
  expect(everythingStored(server.dataDir)).not.toMatch(/Pupil|anchored|Zebedee|Negotiation|1b1p1s/);
  expect((await two[0].get(`/matches/${inPlay}`)).httpStatus).toBe(404);
  expect(server.logged).toEqual([]);
});

test.skipIf(ON_POSTGRES)('a deleted exercise or class leaves the bytes of the data folder', async () => {
  const { server, room, exercise } = await played();
  await exercise.run('end');
  for (const [path, text] of [
    [exercise.at, 'anchored'],
    [room.path, 'Pupil'],
  ]) {
    expect(filesHolding(server.dataDir, text)).not.toEqual([]);
    expect((await room.teacher.call('DELETE', path)).httpStatus).toBe(200);
    await vi.waitFor(() => expect(filesHolding(server.dataDir, text)).toEqual([]), { timeout: 10_000 });
  }
});

test('a student who erases themselves during a pause does not keep their partner waiting', async () => {
  const room = await openClass(await serve());
  const [ada, bo] = await room.fill(2);
  const exercise = await room.add();
  await exercise.run('start');
  await exercise.run('pause');
  await ada.post('/me/delete', {});
  await exercise.run('resume');
  expect((await bo.view(await bo.tableId())).status).toBe('ended');
});
