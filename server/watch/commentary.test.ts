import { expect, test } from 'vitest';
import { CAR_LIMITS, Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';

test("spectators of two agents are told of a model's bluff while the match is on", async () => {
  const form = { note: '', to: null, action: 'offer', price: 9000, message: "I can't go above $9,000." };
  const { agent } = await mockModel(() => JSON.stringify(form), { guards: false });
  const { url } = await serve({ config: { agents: [agent] } });
  const host = await Client.guest(url);
  const { socket, ask } = await new Client(url).connect();
  const { match } = await host.start(
    { b1: 'mock', s1: 'bot:boulware' },
    { limitsCents: CAR_LIMITS, paceMs: 300 },
  );

  await ask('feed:watch', { feed: `bluffs:${match.id}` });
  await new Promise((told) => socket.once('feed:changed', told));
  const { bluffs } = await new Client(url).get(`/matches/${match.id}/commentary`);
  expect(bluffs[0]).toEqual({ index: 0, claimedCents: 900_000, limitCents: CAR_LIMITS.b1 });
});
