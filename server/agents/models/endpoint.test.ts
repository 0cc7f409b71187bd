import { expect, test, vi } from 'vitest';
import { Config } from '../../config/schema.ts';
import { createAgents } from '../registry.ts';
import type { FakeReply } from '../testing/fake-provider.ts';
import { form, mockAgent, offer, situationAfter, unrefused } from '../testing/mock-agent.ts';

const asSeller = situationAfter([offer(300)]);
const GOOD = form('offer', 519);

/** A provider whose replies wait until the test gives them. */
async function heldAgent(fields: object) {
  const waiting: ((reply: FakeReply) => void)[] = [];
  const mock = await mockAgent(() => new Promise((resolve) => waiting.push(resolve)), fields);
  const inHand = (count: number) =>
    vi.waitUntil(() => waiting.length === count, { timeout: 20_000, interval: 5 });
  return { ...mock, inHand, answer: (reply: FakeReply) => waiting.shift()!(reply) };
}

test('no more moves than its concurrency are asked of an endpoint at once', async () => {
  const { act, fake, inHand, answer } = await heldAgent({ concurrency: 2 });
  const turns = Promise.all([1, 2, 3, 4].map(() => act(asSeller)));
  for (const count of [2, 2, 2, 1]) {
    await inHand(count);
    answer(GOOD);
  }
  expect(await turns).toHaveLength(4);
  expect(fake.peak).toBe(2);
});

test("a move's deadline starts only when it leaves the queue", async () => {
  const { act, calls } = await mockAgent([{ mishap: 'stalled' }], { concurrency: 1, timeoutSeconds: 0.2 });
  await Promise.allSettled([act(asSeller), act(asSeller)]);
  // With one deadline for both, the second would have failed in the queue, before making its call.
  expect(calls).toHaveLength(2);
});

test('a cancelled move leaves the queue without a call', async () => {
  const { act, fake, inHand, answer } = await heldAgent({ concurrency: 1 });
  const cancel = new AbortController();
  const [first, second] = [act(asSeller), act(asSeller, cancel.signal)];
  await inHand(1);
  cancel.abort('left');
  await expect(second).rejects.toBe('left');
  answer(GOOD);
  await first;
  expect(fake.requests).toHaveLength(1);
});

test('once the money runs out, waiting moves fail with no call, and a later retry tries again', async () => {
  const { act, fake } = await mockAgent([{ status: 402, body: {} }, GOOD], { concurrency: 1 });
  const turns = await Promise.allSettled([1, 2, 3].map(() => act(asSeller)));
  expect(turns).toMatchObject(Array(3).fill({ reason: { transient: false } }));
  expect(fake.requests).toHaveLength(1);
  expect((await act(asSeller)).moves).toHaveLength(1);
});

test("a parallel market's threads are asked at once, and a fault in one stops the others", async () => {
  const { act, calls, inHand, answer } = await heldAgent({});
  const turn = act(situationAfter([], { task: '1b1pms/basic-parallel-three-sellers' }));
  await inHand(3);
  answer({ status: 404, body: {} });
  await expect(turn).rejects.toMatchObject({ transient: false });
  expect(calls).toHaveLength(3);
});

test('agents at one endpoint share the lowest concurrency set for it', () => {
  const at = (id: string, baseUrl: string, concurrency?: number) => ({
    id,
    provider: 'openai',
    model: id,
    baseUrl,
    concurrency,
  });
  const agents = [
    at('a', 'http://127.0.0.1:1/v1', 6),
    at('b', 'http://127.0.0.1:1/v1/', 3),
    at('c', 'http://127.0.0.1:2/v1'),
  ];
  const registry = createAgents(Config.parse({ agents }), {});
  expect(['a', 'b', 'c'].map((id) => unrefused(registry.find(id)).model!.concurrency)).toEqual([3, 3, 8]);
});
