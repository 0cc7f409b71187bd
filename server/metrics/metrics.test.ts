import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

const TOKEN = 'a-token-that-is-long-enough-for-metrics';

const scrape = (url: string, token?: string) =>
  fetch(`${url}/metrics`, { headers: token ? { authorization: `Bearer ${token}` } : {} });

afterEach(() => void vi.unstubAllEnvs());

test('metrics are off by default, on loopback too', async () => {
  expect((await scrape((await serve()).url, TOKEN)).status).toBe(404);
});

test('the token opens them, and they count what happened', async () => {
  vi.stubEnv('COUNTEROFFER_METRICS_TOKEN', TOKEN);
  const { url } = await serve();
  const { buyer, seller, id } = await seatTwo(url);
  await buyer.connect();
  await buyer.move(id, { text: 'I offer $15,000.' });
  await seller.move(id, { action: 'accept' });
  for (const token of [undefined, 'wrong', buyer.token]) expect((await scrape(url, token)).status).toBe(401);

  const text = await (await scrape(url, TOKEN)).text();
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'counteroffer_match_events_total 3',
      'counteroffer_matches_ended_total{outcome="agreed"} 1',
      'counteroffer_http_request_seconds_count{route="POST /matches/:id/moves",status="200"} 2',
      'counteroffer_sockets 1',
      'counteroffer_matches_open 0',
      'counteroffer_budget_held_usd 0',
    ]),
  );
  expect(text).not.toContain(id);
  const manual = readFileSync('docs/operating.md', 'utf8');
  for (const name of text.match(/(?<=^# TYPE )counteroffer_\w+/gm)) expect(manual).toContain(`\`${name}\``);
});
