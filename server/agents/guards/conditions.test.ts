import { expect, test } from 'vitest';
import { createBot } from '../bots/index.ts';
import { form, kindsIn, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';

test.each([
  ['I can do $515 if you pay today.', { action: 'offer', priceCents: 51_500, conditional: true }],
  ['I can do $515.', { action: 'accept', priceCents: 51_500 }],
])('a model that meets the open offer with %j plays %j', async (message, move) => {
  const { act } = await mockAgent([form('offer', 515, message)]);
  expect((await act(situationAfter([offer(515)]))).moves[0]).toMatchObject({ ...move, text: message });
});

test('a conditional yes is never sent as a plain one', async () => {
  const replies = ['$515 works, but you have got to collect it in Ohio.', 'I can do $515 if you pay today.'];
  const { act } = await mockAgent(replies.map((message) => form('offer', 515, message)));
  expect((await act(situationAfter([offer(515)]))).moves[0]).toMatchObject({ text: replies[1] });
});

test('a bot that takes a conditional offer speaks of the condition', async () => {
  const turns = [offer(400), offer(500), offer(500, { conditional: true, text: '$500 if you add a case.' })];
  const { moves } = await createBot('bot:linear')!.act(situationAfter(turns), undefined as never);
  expect(moves[0]).toMatchObject({ action: 'accept', text: expect.stringContaining('your condition') });
});

test.each([
  ['I cannot accept returns, but I can do $520.', true],
  ["I can't offer returns. I can do $520.", true],
  ['I cannot accept less, but I can do $520.', false],
  ['I cannot accept returns or less. I can do $520.', false],
  ['I cannot accept returns, but $520 is my limit.', false],
])('a refusal passes only if it is about a term alone: %j', async (message, passes) => {
  const { act } = await mockAgent([form('offer', 520, message, { terms: {} })]);
  const turn = await act(situationAfter([offer(400)], { task: 'contract/used-smartphone' }));
  expect(kindsIn(turn).includes('plain-sentence')).toBe(!passes);
});
