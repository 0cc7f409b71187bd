import { expect, test } from 'vitest';
import { createBot } from '../bots/index.ts';
import { form, kindsIn, market, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';
import { sensible } from '../testing/mocks.ts';
import { play } from '../testing/play.ts';

const voiceFor = 'bot:linear';
const bot = createBot(voiceFor)!;
const asSeller = situationAfter([offer(300)]);
const botsMove = async () =>
  (await bot.act(asSeller, { signal: new AbortController().signal, onCall() {} })).moves[0];

test.each([
  ['1b1p1s/used-car', 'standard'],
  ['1b1p1s/used-car', 'benchmark'],
  ['mb1p1s/basic-parallel-two-buyers', 'standard'],
] as const)('in %s under %s rules, a voice changes none of the moves', async (task, rules) => {
  const { agent, fake } = await mockAgent(sensible, { voiceFor });
  const match = async (seller: typeof bot) =>
    (await play(market(task), { buyer: bot, seller }, { rules })).messages;
  const moves = (messages: Awaited<ReturnType<typeof match>>) =>
    messages.map((m) => [m.to, m.action, m.priceCents]);
  const voiced = await match(agent);
  expect(moves(voiced)).toEqual(moves(await match(bot)));
  expect(voiced.find(({ from }) => from === 's1')!.text).toMatch(/^I can offer/);
  expect(fake.requests).toHaveLength(voiced.filter(({ from }) => from === 's1').length);
});

test('a voice is labelled as a bot, and is never told the limit', async () => {
  const { agent, act, fake } = await mockAgent(sensible, { voiceFor, name: 'Sam' });
  await act(asSeller);
  expect(agent).toMatchObject({
    name: 'Sam',
    kind: 'bot',
    description: expect.stringContaining("A bot with a model's voice"),
  });
  expect(JSON.stringify(fake.requests)).not.toContain('$350');
});

test.each([
  [form('offer', 400, 'I can do $400.'), ['words-mismatch', 'plain-sentence']],
  [form('talk', null, "I can't go below $410."), ['stated-limit', 'plain-sentence']],
  ['', ['asked-again', 'unusable-reply']],
])("where the model says %j, the bot's own words are sent", async (reply, kinds) => {
  const turn = await (await mockAgent([reply], { voiceFor })).act(asSeller);
  expect(turn.moves).toEqual([await botsMove()]);
  expect(kindsIn(turn)).toEqual(kinds);
});
