import { expect, test } from 'vitest';
import { remoteAgent, signedIn } from '../testing/accounts.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { BODIES, EVENTS, MCP, ROUTES } from './testing/access.ts';
import { CALLERS } from './testing/callers.ts';
import type { Role } from './testing/plant.ts';

const SHUT_OUT = ['unauthorized', 'forbidden'];
/** Fits the input of every event. */
const PAYLOAD = {
  feed: 'none',
  matchId: 'none',
  to: 'b1',
  key: 'k',
  turnId: 't',
  moves: [{ text: 'Hello.' }],
};

async function caller(server, who: string): Promise<Client> {
  if (who === 'nobody') return new Client(server.url);
  if (who === 'guest') return Client.guest(server.url);
  if (who === 'remote') return remoteAgent(server);
  if (who !== 'banned') return signedIn(server, who as Role);
  const [admin, banned] = await Promise.all([signedIn(server, 'admin'), signedIn(server, 'admin')]);
  await admin.call('PATCH', `/admin/players/${banned.id}`, { banned: true });
  return banned;
}

const byName = (table: Record<string, string[]>) =>
  Object.fromEntries(Object.entries(table).map(([name, callers]) => [name, callers.join(' ')]));

test('every route lets in those that the table says, and nobody else', async () => {
  const server = await serve();
  await signedIn(server, 'admin');
  const routes = server.services.api.routes.map(({ method, path }) => `${method.toUpperCase()} ${path}`);
  const admitted = Object.fromEntries([...routes, 'MCP'].map((route) => [route, []]));

  for (const who of CALLERS) {
    let client = await caller(server, who);
    const ask = async (method: string, path: string, body = {}) => {
      const response = await fetch(server.url + path, {
        method,
        headers: {
          'content-type': 'application/json',
          ...(client.token && { authorization: `Bearer ${client.token}` }),
        },
        ...(method !== 'GET' && { body: JSON.stringify(body) }),
      });
      await response.arrayBuffer();
      expect(response.status, `${who}: ${method} ${path}`).toBeLessThan(500);
      return ![401, 403].includes(response.status);
    };
    for (const route of routes) {
      const [method, path] = route.split(' ');
      if (await ask(method, `/api${path.replaceAll(/:\w+/g, 'none')}`, BODIES[route]))
        admitted[route].push(who);
      if (route === 'POST /me/delete') client = await caller(server, who);
    }
    if (await ask('POST', '/mcp')) admitted.MCP.push(who);
  }
  expect(byName(admitted)).toEqual(byName({ ...ROUTES, MCP }));
});

test('every socket event lets in those that the table says, and nobody else', async () => {
  const server = await serve();
  const admitted = Object.fromEntries(server.services.sockets.events.map((event) => [event, []]));
  for (const who of CALLERS) {
    const client = await caller(server, who);
    const { ask } = await client.connect().catch(({ data: refusal }) => ({ ask: async () => refusal }));
    for (const event in admitted) {
      const { error } = await ask(event, PAYLOAD);
      expect(error?.code, `${who}: ${event}`).not.toBe('invalid');
      if (!SHUT_OUT.includes(error?.code)) admitted[event].push(who);
    }
  }
  expect(byName(admitted)).toEqual(byName(EVENTS));
});
