import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { sensible } from '../agents/testing/mocks.ts';
import { Client } from '../testing/client.ts';
import { mockModel } from '../testing/models.ts';
import { scratchFolder, serve, spawnServer } from '../testing/server.ts';

const LOWBALL = { action: 'offer', priceCents: 500_000 };

async function bidding(url: string) {
  const player = await Client.guest(url);
  const { match } = await player.start({ b1: 'me', s1: 'mock' });
  await player.move(match.id, LOWBALL);
  return { player, id: match.id as string };
}

const crowd = (url: string, size: number) => Promise.all(Array.from({ length: size }, () => bidding(url)));

test('an outage pauses every match with no move or loss, and all go on after it', async () => {
  let down = true;
  const { agent } = await mockModel((request) => (down ? { status: 503 } : sensible(request)));
  const tables = await crowd((await serve({ config: { agents: [agent] } })).url, 40);
  for (const { player, id } of tables) {
    const paused = await player.until(id, ({ status }) => status === 'paused');
    expect(paused).toMatchObject({ outcome: null, messages: [{ from: 'b1' }] });
  }
  down = false;
  for (const { player, id } of tables) await player.post(`/matches/${id}/retry`);
  for (const { player, id } of tables)
    expect((await player.until(id, ({ turn }) => turn)).messages).toHaveLength(2);
});

test('150 matches against a slow model are all acknowledged before it answers, and none stalls', async () => {
  let answer;
  const answering = new Promise((resolve) => (answer = resolve));
  const { agent } = await mockModel((request) => answering.then(() => sensible(request)));
  const tables = await crowd((await serve({ config: { agents: [agent] } })).url, 150);
  answer();
  for (const { player, id } of tables)
    expect((await player.until(id, ({ turn }) => turn)).messages).toHaveLength(2);
});

test("SIGTERM waits for a model's turn under way, tells its player, and pays for it once", async () => {
  const { agent, provider } = await mockModel((request) => sleep(1000).then(() => sensible(request)));
  const [dataDir, config] = [scratchFolder(), join(scratchFolder(), 'config.json')];
  writeFileSync(config, JSON.stringify({ agents: [agent] }));
  const server = await spawnServer(dataDir, '--config', config);
  const player = await Client.guest(server.url);
  const { match } = await player.start({ b1: 'me', s1: 'mock' });
  const { ask, updates } = await player.connect();
  await ask('match:watch', { matchId: match.id });
  await player.move(match.id, LOWBALL);
  await vi.waitUntil(() => provider.requests.length > 0, 20_000);

  expect((await server.kill('SIGTERM'))[0]).toBe(0);
  expect(updates.flatMap(({ messages }) => messages).map(({ from }) => from)).toEqual(['b1', 's1']);
  const asked = provider.requests.length;
  player.url = (await spawnServer(dataDir, '--config', config)).url;
  expect((await player.view(match.id)).messages).toHaveLength(2);
  expect(provider.requests).toHaveLength(asked);
});
