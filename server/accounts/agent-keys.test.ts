import { expect, test } from 'vitest';
import { signedIn } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { everythingStored } from '../testing/stored.ts';
import { statusOf, watchSocket } from './testing/sign-up.ts';

test('a key plays under its own name, is stored only as a hash, and can be replaced and revoked', async () => {
  const server = await serve();
  const owner = await signedIn(server, 'organiser');
  const { agent, key } = await owner.post('/me/agents', { name: 'Haggler' });
  const program = new Client(server.url, key);
  const { match } = await program.start({ b1: 'me', s1: 'bot:linear' });
  expect(match.seats[0]).toMatchObject({ name: 'Haggler', kind: 'remote' });
  expect((await program.get('/me')).player.role).toBe('guest');
  expect(JSON.stringify(await owner.get('/me/agents'))).not.toContain(key);

  await owner.call('PATCH', `/me/agents/${agent.id}`, { name: 'Haggler 2' });
  expect((await program.view(match.id)).seats[0].name).toBe('Haggler 2');

  const { closed } = await watchSocket(program);
  const replaced = new Client(server.url, (await owner.post(`/me/agents/${agent.id}/key`)).key);
  await closed;
  expect(await statusOf(program)).toBe(401);
  expect((await replaced.view(match.id)).you.seat).toBe('b1');

  expect((await owner.post(`/me/agents/${agent.id}/revoke`)).agent.hasKey).toBe(false);
  expect(await statusOf(replaced)).toBe(401);
  await server.close();
  expect(everythingStored(server.dataDir)).not.toContain('agent-key-');
});

test('an account has five agents at most, and reaches only its own', async () => {
  const server = await serve({ rateLimitScale: 1 });
  const [owner, other] = await Promise.all([signedIn(server, 'player'), signedIn(server, 'admin')]);
  const create = () => owner.post('/me/agents', { name: 'Agent' });
  const made = (await Promise.all(Array.from({ length: 7 }, create))).filter(({ key }) => key);
  expect(made).toHaveLength(5);

  const path = `/me/agents/${made[0].agent.id}`;
  for (const action of ['key', 'revoke', 'delete'])
    expect((await other.post(`${path}/${action}`)).httpStatus).toBe(404);
  expect((await other.call('PATCH', path, { name: 'Mine' })).httpStatus).toBe(404);

  await owner.post(`${path}/delete`);
  expect(await statusOf(new Client(server.url, made[0].key))).toBe(401);
  expect((await create()).httpStatus).toBe(200);
});
