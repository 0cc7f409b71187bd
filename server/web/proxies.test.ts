import { expect, test } from 'vitest';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

test.each([
  { proxies: 0, letIn: [true, false, false] },
  { proxies: 1, letIn: [true, true, false] },
])('only as many forwarded addresses are believed as there are proxies: %j', async ({ proxies, letIn }) => {
  const { url } = await serve({ proxies, rateLimitScale: 0.0003 });
  const [guests, sockets] = [[], []];
  for (const forwarded of ['192.0.2.1', '192.0.2.2', '192.0.2.3, 192.0.2.2']) {
    const headers = { 'x-forwarded-for': forwarded, 'content-type': 'application/json' };
    guests.push((await fetch(`${url}/api/guests`, { method: 'POST', headers, body: '{"name":"Ada"}' })).ok);
    sockets.push(await new Client(url).connect(headers).then(Boolean, () => false));
  }
  expect([guests, sockets]).toEqual([letIn, letIn]);
});
