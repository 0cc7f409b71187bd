import { expect, test } from 'vitest';
import { serve } from '../testing/server.ts';
import { openClass } from './testing/classroom.ts';

test('three hundred students behind one address join and move at the default rate limits', async () => {
  const room = await openClass(await serve({ rateLimitScale: 1 }));
  const students = await room.fill(300);
  await (await room.add({ agent: 'bot:linear', sides: 'buyer' })).run('start');
  const moved = await Promise.all(
    students.map(async (one) => one.move(await one.tableId(), { text: 'Hello.' })),
  );
  expect(moved.filter(({ error }) => error)).toEqual([]);
  expect((await room.teacher.get(room.path)).running.tables).toBe(300);
}, 180_000);
