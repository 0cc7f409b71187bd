import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Config } from '../../config/schema.ts';
import type { Call } from '../agent.ts';
import { createBot } from '../bots/index.ts';
import { createAgents } from '../registry.ts';
import { hasLlamaServer, startLlamaServer } from '../testing/llama-server.ts';
import { market, offer, situationAfter, unrefused } from '../testing/mock-agent.ts';
import { play } from '../testing/play.ts';

type Llama = Awaited<ReturnType<typeof startLlamaServer>>;

function agentOn({ urls, model, key }: Llama, provider: 'openai' | 'anthropic', LLAMA_KEY = key) {
  const agents = [{ id: 'tiny', provider, model, baseUrl: urls[provider], apiKeyEnv: 'LLAMA_KEY', seed: 1 }];
  return unrefused(createAgents(Config.parse({ agents }), { LLAMA_KEY }).find('tiny'));
}

const signal = new AbortController().signal;

describe.skipIf(!hasLlamaServer())('a real llama-server (skipped unless it is on PATH)', () => {
  let llama: Llama;
  beforeAll(async () => {
    llama = await startLlamaServer();
  });
  afterAll(() => llama?.stop());

  test.each([
    ['openai', 'standard'],
    ['openai', 'benchmark'],
    ['anthropic', 'standard'],
  ] as const)('plays a whole match through the %s SDK under %s rules', async (provider, rules) => {
    const agent = agentOn(llama, provider);
    const calls: Call[] = [];
    const seller = {
      ...agent,
      act: (situation) => agent.act(situation, { signal, onCall: (c) => calls.push(c) }),
    };
    const players = { buyer: createBot('bot:linear')!, seller };
    const { outcome, messages } = await play(market('1b1p1s/used-car'), players, { rules, maxRounds: 6 });

    expect(outcome?.status).toMatch(/agreed|timeout/);
    expect(calls.length).toBeGreaterThanOrEqual(
      messages.filter(({ from, text }) => from === 's1' && text).length,
    );
    // Here each byte is a token, which is the worst case that the spending bound allows for.
    for (const call of calls)
      expect(call).toMatchObject({
        model: 'tiny',
        inputTokens: expect.toSatisfy((n) => n > 500 && n < 17_000),
      });
  });

  test('enforces our schema, so that its nonsense arrives in the form', async () => {
    const turn = await agentOn(llama, 'openai').act(situationAfter([offer(300)]), {
      signal,
      onCall: () => {},
    });
    expect(turn.note).toEqual(expect.any(String));
  });

  test('passes the check with its key, and fails it with another', async () => {
    await expect(agentOn(llama, 'openai').model!.check(signal)).resolves.toBeUndefined();
    await expect(agentOn(llama, 'openai', 'wrong').model!.check(signal)).rejects.toThrow(
      /LLAMA_KEY was refused/,
    );
  });

  test('says so when its context cannot hold even the shortest prompt', async () => {
    const small = await startLlamaServer({ contextTokens: 1024 });
    onTestFinished(small.stop);
    await expect(
      agentOn(small, 'openai').act(situationAfter([]), { signal, onCall: () => {} }),
    ).rejects.toMatchObject({
      transient: false,
      cause: { message: expect.stringContaining("do not fit the model's context") },
    });
  });
});
