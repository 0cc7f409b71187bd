import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Config } from '../../config/schema.ts';
import type { Call } from '../agent.ts';
import { createAgents } from '../registry.ts';
import { startFakeProvider } from '../testing/fake-provider.ts';
import { mockAgent, offer, situationAfter, unrefused } from '../testing/mock-agent.ts';
import { sensible } from '../testing/mocks.ts';
import presets from './presets.json' with { type: 'json' };
import { BENCH_SAMPLING } from './settings.ts';

const asSeller = situationAfter([offer(300)]);
const KEYS = { OPENAI_API_KEY: 'openai-key', ANTHROPIC_API_KEY: 'anthropic-key' };

afterEach(() => vi.unstubAllEnvs());

describe.each(['openai', 'anthropic'] as const)('an %s endpoint of its own', (provider) => {
  test.each([undefined, 'OWN_KEY'])(
    'with apiKeyEnv %s gets nothing else from the environment',
    async (apiKeyEnv) => {
      const names = 'API_KEY ADMIN_KEY AUTH_TOKEN ORG_ID PROJECT_ID'.split(' ');
      for (const prefix of ['OPENAI', 'ANTHROPIC']) {
        for (const name of names) vi.stubEnv(`${prefix}_${name}`, 'canary');
        vi.stubEnv(`${prefix}_CUSTOM_HEADERS`, 'Authorization: Bearer canary\nX-Extra: canary');
      }
      const env = { ...process.env, OWN_KEY: 'own-key\n' };
      const { act, fake } = await mockAgent(sensible, { provider, apiKeyEnv }, { env });
      await act(asSeller);
      expect(JSON.stringify(fake.requests)).not.toContain('canary');
      expect(fake.requests[0]!.headers.authorization).toBe(`Bearer ${apiKeyEnv ? 'own-key' : 'none'}`);
    },
  );

  test('is sent the minimum, and is free', async () => {
    const { act, agent, calls, fake } = await mockAgent(sensible, { provider });
    await act(asSeller);
    const fields =
      provider === 'openai'
        ? 'messages,max_tokens,response_format'
        : 'system,messages,max_tokens,output_config';
    expect(Object.keys(fake.requests[0]!.body).join()).toBe(`model,${fields}`);
    expect(agent.billing).toBeUndefined();
    expect(calls).toMatchObject([{ costMicros: 0, model: 'mock-1' }]);
  });
});

test.each(Object.entries(presets))(
  'the preset %s plays with only a key, at a known price',
  async (id, preset) => {
    const fake = await startFakeProvider({ reply: sensible });
    onTestFinished(fake.close);
    const env = { ...KEYS, OPENAI_BASE_URL: fake.urls.openai, ANTHROPIC_BASE_URL: fake.urls.anthropic };
    const agent = unrefused(createAgents(Config.parse({}), env, { sampling: BENCH_SAMPLING }).find(id));
    const calls: Call[] = [];
    await agent.act(asSeller, { signal: new AbortController().signal, onCall: (call) => calls.push(call) });

    const sent =
      preset.provider === 'openai'
        ? { max_completion_tokens: 4096, reasoning_effort: 'low', prompt_cache_key: id }
        : { max_tokens: 4096, output_config: { effort: 'low' }, cache_control: { type: 'ephemeral' } };
    expect(fake.requests).toMatchObject([
      { headers: { authorization: `Bearer ${preset.provider}-key` }, body: sent },
    ]);
    expect(calls[0]!.costMicros).toBeGreaterThan(0);
    // A dry run's estimate of the prompt is of the right size.
    expect(calls[0]!.inputTokens! / agent.model!.estimate('standard').inputTokens).toBeCloseTo(1, 0);
  },
);

test('the base URL variables redirect only the presets', () => {
  const config = Config.parse({ agents: [{ id: 'mine', provider: 'openai', model: 'gpt-6-sol' }] });
  const agents = createAgents(config, { ...KEYS, OPENAI_BASE_URL: 'http://127.0.0.1:1/v1' });
  expect(['gpt-6-sol', 'mine'].map((id) => unrefused(agents.find(id)).model!.endpoint)).toEqual([
    'http://127.0.0.1:1/v1 (OPENAI_API_KEY)',
    'https://api.openai.com/v1 (OPENAI_API_KEY)',
  ]);
});

test('a preset moved to an address of its own loses the standard key', () => {
  const config = Config.parse({ presets: { 'gpt-6-sol': { baseUrl: 'http://127.0.0.1:1/v1' } } });
  expect(unrefused(createAgents(config, KEYS).find('gpt-6-sol')).model!.endpoint).toBe(
    'http://127.0.0.1:1/v1',
  );
});

const OWN = { baseUrl: 'http://127.0.0.1:1/v1' };

test.each([
  [{ ...OWN }, [0, 0, 1024]],
  [{ ...OWN, thinks: true }, [0, 0, 4096]],
  [{ ...OWN, temperature: 0.7, seed: null, maxTokens: 300 }, [0.7, undefined, 300]],
  [{}, [undefined, undefined, 4096]],
  [{ reasoningEffort: 'none' }, [0, 0, 1024]],
  [{ provider: 'anthropic', thinks: false }, [undefined, undefined, 1024]],
  [{ provider: 'anthropic', temperature: 0, seed: 1 }, [0, undefined, 4096]],
])("the benchmark's sampling for %j is %j", (fields, expected) => {
  const config = Config.parse({ agents: [{ id: 'm', provider: 'openai', model: 'm', ...fields }] });
  const { sent } = unrefused(createAgents(config, KEYS, { sampling: BENCH_SAMPLING }).find('m')).model!;
  expect([sent.temperature, sent.seed, sent.maxTokens]).toEqual(expected);
});

test('what the record says is sent, is sent', async () => {
  const extraBody = { chat_template_kwargs: { enable_thinking: false } };
  const fields = { extraBody, maxTokensField: 'max_completion_tokens', structuredOutput: false } as const;
  const { act, agent, fake } = await mockAgent(sensible, fields, { sampling: BENCH_SAMPLING });
  await act(asSeller);
  const sampling = { model: 'mock-1', temperature: 0, seed: 0 };
  expect(agent.model!.sent).toMatchObject({
    ...sampling,
    ...fields,
    maxTokens: 1024,
    guards: true,
  });
  expect(fake.requests[0]!.body).toEqual({
    ...sampling,
    ...extraBody,
    max_completion_tokens: 1024,
    messages: expect.any(Array),
  });
});
