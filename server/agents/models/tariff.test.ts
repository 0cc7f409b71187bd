import { expect, test } from 'vitest';
import { Config } from '../../config/schema.ts';
import { createAgents } from '../registry.ts';
import type { Mock } from '../testing/fake-provider.ts';
import { market, mockAgent, unrefused } from '../testing/mock-agent.ts';
import { play, type Player } from '../testing/play.ts';
import presets from './presets.json' with { type: 'json' };

const config = Config.parse({
  agents: [{ id: 'unpriced', provider: 'anthropic', model: 'claude-of-next-year' }],
});
const agents = createAgents(config, { OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'k' });
/** The longest paid match, and the reply to its last offer. */
const TURNS = 31;

test.each(Object.keys(presets))("a one-to-one match with %s fits a player's default cap", (id) => {
  const { unit, worstCase } = unrefused(agents.find(id)).billing!;
  expect(unit).toBe('micros');
  expect(worstCase(TURNS, 1)).toBeLessThan(config.spending.playerDailyUsd * 1e6);
});

test('a hosted model with no known price is capped in tokens, and its cost is unknown', () => {
  const { billing, model } = unrefused(agents.find('unpriced'));
  expect(billing!.unit).toBe('tokens');
  expect(billing!.worstCase(TURNS, 1)).toBeLessThan(config.spending.playerDailyTokens);
  expect(model!.estimate('standard').costMicros).toBeNull();
});

test.each([
  ['https://gateway.example.com/v1', { apiKeyEnv: 'KEY' }, 'tokens'],
  ['https://203.0.113.7/v1', { apiKeyEnv: 'KEY' }, 'tokens'],
  ['https://gateway.example.com/v1', { apiKeyEnv: 'KEY', price: { input: 1, output: 1 } }, 'micros'],
  ['https://gpu.example.edu/v1', { apiKeyEnv: 'KEY', price: { input: 0, output: 0 } }, undefined],
  ['https://gpu.example.edu/v1', {}, undefined],
  ['http://127.0.0.1:8000/v1', { apiKeyEnv: 'KEY' }, undefined],
  ['http://[::1]:8000/v1', { apiKeyEnv: 'KEY' }, undefined],
  ['http://192.168.1.9:8000/v1', { apiKeyEnv: 'KEY' }, undefined],
  ['http://vllm:8000/v1', { apiKeyEnv: 'KEY' }, undefined],
])('a model at %s with %j is capped in %s', (baseUrl, fields, unit) => {
  const configured = Config.parse({
    agents: [{ id: 'one', provider: 'openai', model: 'm', baseUrl, ...fields }],
  });
  expect(unrefused(createAgents(configured, { KEY: 'k' }).find('one')).billing?.unit).toBe(unit);
});

/** Counts every byte as a token, and always runs to its cap. */
const wasteful: Mock = ({ body }) => ({
  status: 200,
  body: {
    choices: [{ message: { content: '{' }, finish_reason: 'length' }],
    usage: {
      prompt_tokens: body.messages.reduce((sum, { content }) => sum + Buffer.byteLength(content) + 30, 900),
      completion_tokens: body['max_tokens'],
    },
  },
});

const windbag = (text: string): Player => ({
  act: async ({ view: { turn } }) => ({
    moves: turn.to
      .slice(0, turn.pick ? 1 : 9)
      .map((to) => ({ to, action: turn.final ? 'reject' : 'talk', text })),
  }),
});

test.each([
  ['1b1p1s/used-car', 'standard', '\u0001'],
  ['1b1p1s/used-car', 'benchmark', '語'],
  ['mbmpms/basic-parallel-three-buyers-three-sellers-two-products', 'standard', '<'],
  ['1bmpms/basic-sequential-three-sellers', 'standard', '😀'],
] as const)(
  'no turn of %s under %s rules passes the worst case, whatever is said',
  async (task, rules, char) => {
    const { act, agent, calls } = await mockAgent(wasteful, { price: { input: 3, output: 15 } });
    const shares: number[] = [];
    const b1: Player = {
      act: async (situation) => {
        const turn = await act(situation);
        const cost = calls.splice(0).reduce((sum, { costMicros }) => sum + costMicros!, 0);
        shares.push(cost / agent.billing!.worstCase(1, turn.moves.length));
        return turn;
      },
    };
    const other = windbag(char.repeat(2000 / char.length));
    await play(market(task), { b1, buyer: other, seller: other }, { rules, maxRounds: 8, openThreads: true });
    expect(Math.max(...shares)).toBeLessThanOrEqual(1);
    expect(Math.max(...shares)).toBeGreaterThan(0.7);
  },
);
