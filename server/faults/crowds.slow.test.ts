import { expect, test, vi } from 'vitest';
import { serving } from '../operating/testing/command.ts';
import { CLI } from '../testing/cli.ts';
import { Client } from '../testing/client.ts';
import { expectServed, talkers } from './testing/talk.ts';

const capped = () => serving([], { command: [process.execPath, '--max-old-space-size=192', CLI] });
const times = <T>(count: number, task: () => Promise<T>) => Promise.all(Array.from({ length: count }, task));

test('floods of guests, matches and bad payloads are refused, and an honest player is served', async () => {
  const { url } = await capped();
  const [honest, flooder] = await times(2, () => Client.guest(url));
  const flood = async (batches: number, task: () => Promise<{ httpStatus: number }>) => {
    const answers = [];
    for (let batch = 0; batch < batches; batch++) answers.push(...(await times(50, task)));
    return answers.map(({ httpStatus }) => httpStatus);
  };
  for (const statuses of [
    await flood(21, () => new Client(url).post('/guests', { name: 'Guest' })),
    await flood(7, () => flooder.start({ b1: 'me', s1: 'invite' })),
  ]) {
    expect(statuses).toContain(429);
    expect(Math.max(...statuses)).toBe(429);
  }

  const nested = '['.repeat(50_000) + ']'.repeat(50_000);
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${flooder.token}` };
  for (const name of [nested, `"${'x'.repeat(200_000)}"`]) {
    const { status } = await fetch(`${url}/api/me`, { method: 'PATCH', headers, body: `{"name":${name}}` });
    expect([400, 413]).toContain(status);
  }
  const { socket, ask } = await flooder.connect();
  socket.io.engine.write(`2["match:watch",{"matchId":${nested}}]`);
  expect(await ask('match:watch', {})).toHaveProperty('error');
  socket.emit('match:watch', { matchId: 'x'.repeat(200_000) });
  await vi.waitUntil(() => socket.disconnected, 20_000);
  await expectServed(honest);
});

test('300 spectators who reconnect at once all catch up', async () => {
  const { url } = await capped();
  const pair = await talkers(url);
  const watch = async () => {
    const { socket, ask } = await new Client(url).connect();
    return { socket, ...(await ask('match:watch', { matchId: pair.id })) };
  };
  for (const { socket } of await times(300, watch)) socket.io.engine.close();
  await pair.say();
  const back = await times(300, watch);
  expect(back.map(({ match }) => match.messages.length)).toEqual(Array(300).fill(1));
});

test('a spectator that never reads is dropped, and the match goes on', async () => {
  const { url } = await capped();
  const pair = await talkers(url);
  for (let turn = 0; turn < 20; turn++) await pair.say();
  const { socket } = await new Client(url).connect();
  const { ws } = socket.io.engine.transport;
  const asked = 8000;
  let answered = 0;
  ws.pause();
  for (let count = 0; count < asked; count++)
    socket.emit('match:watch', { matchId: pair.id }, () => answered++);
  for (let turn = 0; turn < 60; turn++) expect(await pair.say()).toHaveProperty('update');
  ws.resume();
  await vi.waitUntil(() => socket.disconnected || answered === asked, 20_000);
  expect(answered).toBeLessThan(asked);
  await pair.expectEachOnce();
});

test('a flood of sockets is refused past its limit, and an honest player is served', async () => {
  const { url } = await capped();
  const honest = await Client.guest(url);
  const opened = [];
  for (let batch = 0; batch < 40; batch++)
    opened.push(...(await times(100, () => new Client(url).connect().then(Boolean, () => false))));
  expect(opened).toContain(true);
  expect(opened).toContain(false);
  await expectServed(honest);
});
