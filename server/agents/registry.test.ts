import { expect, test } from 'vitest';
import { Config } from '../config/schema.ts';
import { BOT_IDS } from './bots/index.ts';
import { createAgents } from './registry.ts';

const KEYS = { OPENAI_API_KEY: 'one', ANTHROPIC_API_KEY: 'two' };
const local = { id: 'local', provider: 'openai', model: 'qwen3-14b', baseUrl: 'http://127.0.0.1:1/v1' };
const agentsOf = (config: object, env = {}) => createAgents(Config.parse(config), env);

test.each([
  [{}, {}, []],
  [{}, { OPENAI_API_KEY: ' ' }, []],
  [{}, { OPENAI_API_KEY: 'one' }, ['gpt-6-luna', 'gpt-6-sol']],
  [{}, { ANTHROPIC_API_KEY: 'two' }, ['claude-haiku-5-5', 'claude-sonnet-5-5']],
  [{ presets: false, agents: [local] }, KEYS, ['local']],
  [{ presets: { 'gpt-6-sol': false } }, { OPENAI_API_KEY: 'one' }, ['gpt-6-luna']],
  [{ agents: [{ ...local, id: 'gpt-6-sol' }] }, { OPENAI_API_KEY: 'one' }, ['gpt-6-sol', 'gpt-6-luna']],
])('with %j and %j, the models are %j', (config, env, models) => {
  expect(
    agentsOf(config, env)
      .list()
      .map(({ id }) => id),
  ).toEqual([...BOT_IDS, ...models]);
});

test('the list holds nothing about an endpoint', () => {
  expect(
    agentsOf({ agents: [local] })
      .list()
      .at(-1),
  ).toEqual({
    id: 'local',
    name: 'local',
    kind: 'model',
    description: 'The language model qwen3-14b.',
  });
});

test('an agent whose key is not set is left off the list, with a warning', () => {
  const agents = agentsOf({ agents: [{ ...local, apiKeyEnv: 'LOCAL_KEY' }] });
  expect(agents.list()).toHaveLength(BOT_IDS.length);
  expect(agents.warnings()).toEqual(['local is not offered, because LOCAL_KEY is not set.']);
});

test("a preset given another model does not keep the old one's name", () => {
  const agents = agentsOf({ presets: { 'gpt-6-sol': { model: 'gpt-6.1-sol' } } }, KEYS);
  expect(agents.find('gpt-6-sol')).toMatchObject({
    name: 'gpt-6.1-sol',
    description: 'The language model gpt-6.1-sol.',
  });
});

const withPirate = agentsOf({ agents: [local], personas: [{ id: 'pirate', prompt: 'Talk like a pirate.' }] });

test.each([
  ['local+aggressive', 'seller'],
  ['bot:linear+aggressive', undefined],
  ['local+pirate', 'buyer'],
] as const)('%s is found for the role %s, and made only once', (id, role) => {
  expect(withPirate.find(id, role)).toMatchObject({ id });
  expect(withPirate.find(id, role)).toBe(withPirate.find(id));
});

test.each([
  ['bot:liner', 'There is no agent "bot:liner". Did you mean bot:linear'],
  ['constructor', 'There is no agent "constructor".'],
  ['local+pirat', 'There is no persona "pirat". Did you mean pirate'],
  ['local+', 'There is no persona "".'],
  ['local+aggressive', 'is for a seller'],
])('%s is refused for a buyer', (id, message) => {
  expect(withPirate.find(id, 'buyer')).toEqual({
    error: { code: 'invalid', message: expect.stringContaining(message) },
  });
});

test("a persona's prompt is not listed", () => {
  expect(withPirate.personas().at(-1)).toEqual({
    id: 'pirate',
    name: 'pirate',
    role: null,
    description: 'A custom persona.',
  });
});
