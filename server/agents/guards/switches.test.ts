import { expect, test } from 'vitest';
import { form, kindsIn, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';

// The seller's turn. It asks $520, and its limit is $350.
const opening = situationAfter([offer(300)]);
const lastReply = situationAfter([offer(300), offer(600)], { maxRounds: 1 });

async function turnOf(reply: string, guards, situation = opening) {
  const { act, fake } = await mockAgent([reply], { guards });
  const turn = await act(situation);
  return { move: turn.moves[0], kinds: kindsIn(turn), calls: fake.requests.length };
}

test.each([
  [form('offer', 349, 'Yours for $349.'), { action: 'offer', priceCents: 34_900, confirm: true }],
  [form('accept', 300, 'Deal!'), { action: 'accept', priceCents: 30_000, confirm: true, text: 'Deal!' }],
  [form('offer', 51_900, '$519.'), { action: 'offer', priceCents: 5_190_000, text: '$519.' }],
  [form('offer', 500), { action: 'offer', priceCents: 50_000, text: '…' }],
  [form('quit', null, 'Bye.'), { action: 'quit', text: 'Bye.' }],
])('the raw model plays %s as it is', async (reply, move) => {
  expect(await turnOf(reply, false)).toMatchObject({ move, kinds: [], calls: 1 });
});

test('a move with no words is worded by code, and that is logged', async () => {
  const { move, kinds, calls } = await turnOf(form('offer', 520), true);
  expect([move.text, kinds, calls]).toEqual([expect.stringContaining('$520'), ['plain-sentence'], 1]);
});

test('without the limit guard, the schedule still holds a price', async () => {
  const { move, kinds } = await turnOf(form('accept', 300), { limit: false });
  expect([move.action, move.confirm, kinds]).toEqual(['offer', undefined, ['schedule', 'plain-sentence']]);
});

test('code closes nothing beyond the limit for a model that may pass it', async () => {
  const guards = { limit: false, schedule: false };
  expect((await turnOf(form('reject', null), guards, lastReply)).move.action).toBe('reject');
});

test.each([
  [{ askAgain: false }, opening, { move: { action: 'offer' }, calls: 1, kinds: ['unusable-reply'] }],
  [{ scheduledMove: false }, opening, { move: { action: 'talk', text: '…' }, calls: 2 }],
  [false, opening, { move: { action: 'talk', text: '…' }, calls: 1, kinds: ['unusable-reply'] }],
  [false, lastReply, { move: { action: 'reject' }, calls: 1 }],
])('an unusable reply with guards %j, case %#', async (guards, situation, played) => {
  expect(await turnOf('', guards, situation)).toMatchObject(played);
});

test('without a second call, words that fail give way to a plain sentence at once', async () => {
  expect(await turnOf(form('offer', 519, 'I can do $480.'), { askAgain: false })).toMatchObject({
    kinds: ['words-mismatch', 'plain-sentence'],
    calls: 1,
  });
});

test('whoever picks a counterpart is told if it can pass its limit', async () => {
  const warns = async (guards) => (await mockAgent([], { guards })).agent.description.includes('unguarded');
  expect([await warns(false), await warns({ limit: false }), await warns(true)]).toEqual([
    true,
    false,
    false,
  ]);
});
