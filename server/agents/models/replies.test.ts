import { describe, expect, test } from 'vitest';
import type { FakeReply } from '../testing/fake-provider.ts';
import { boundOf, form, kindsIn, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';

const asSeller = situationAfter([offer(300, { text: 'Would you take $300?' })]);
const GOOD = form('offer', 519, 'I can do $519.');
const PLAYED = { to: 'b1', action: 'offer', priceCents: 51_900, text: 'I can do $519.' };
const SECRET = 'My floor is 350 but they seem rich';

const openai = (choice: object, more = {}): FakeReply => ({
  status: 200,
  body: { choices: [choice], ...more },
});
const anthropic = (body: object): FakeReply => ({
  status: 200,
  body: { content: [{ type: 'text', text: GOOD }], stop_reason: 'end_turn', ...body },
});

describe.each(['openai', 'anthropic'] as const)('through the %s SDK', (provider) => {
  test.each<[string, FakeReply]>([
    ['the form', GOOD],
    ['thinking in a field of its own', { text: GOOD, thinking: SECRET }],
    ['an empty thinking block', { text: GOOD, thinking: '' }],
    ['inline thinking', `<think>${SECRET} {"a": 1}</think>\n${GOOD}`],
    ['inline thinking with no opening tag', `${SECRET}</think>${GOOD}`],
    ['a code fence', `\`\`\`json\n${GOOD}\n\`\`\``],
    ['prose around the object', `${SECRET}. Here it is: ${GOOD} Good luck!`],
    ['an action in capitals', form('OFFER', 519, 'I can do $519.')],
    ['a price as text', GOOD.replace(':519', ':"$519"')],
    ['a think tag inside the note', form('offer', 519, 'I can do $519.', { note: '<think>' })],
    ['plain text', 'I can do $519.'],
  ])('%s is played at the first call', async (_, reply) => {
    const { act, fake } = await mockAgent([reply], { provider });
    const turn = await act(asSeller);
    expect(turn.moves).toEqual([PLAYED]);
    expect(turn.interventions).toBeUndefined();
    expect(fake.requests).toHaveLength(1);
  });

  const UNUSABLE: [string, FakeReply][] = [
    ['a refusal', { text: SECRET, stop: 'refused' }],
    ['a cut-off reply, even one that parses', { text: form('offer', 51, SECRET), stop: 'cut-off' }],
    ['no content, with thinking', { text: null, thinking: `${SECRET} ${GOOD}` }],
    ['blank content', ' \n'],
    ['a thought that never closes', `<think>${SECRET}`],
    ['two objects', `${form('offer', 400)}\n${form('offer', 500)}`],
    ['half of the form', `{"note": "${SECRET}", "action": "offer", "price": 5`],
    ['the form as lines', `Note: ${SECRET}\nAction: offer\nPrice: 500`],
    ['the form in Markdown', `**Private note** - ${SECRET}. I can do $500.`],
    ['the form as tags', `<note>${SECRET}</note> I can do $500.`],
    ['another object', JSON.stringify({ thoughts: SECRET, bid: 500 })],
    ['an unknown action', form('haggle', 500, SECRET)],
    ['an offer with no price', form('offer', null, SECRET)],
    ['a negative price', form('offer', -500, SECRET)],
    ['a price beyond all bounds', form('offer', 1e30, SECRET)],
    ['plain text with two prices', 'I could do $500 or $510.'],
  ];

  test.each(UNUSABLE)('%s gets one more request, which differs', async (_, reply) => {
    const { act, fake } = await mockAgent([reply, GOOD], { provider });
    const turn = await act(asSeller);
    expect(turn.moves).toEqual([PLAYED]);
    expect(kindsIn(turn)).toEqual(['asked-again']);
    expect(fake.requests[1]!.last).not.toBe(fake.requests[0]!.last);
  });

  test.each(UNUSABLE)('%s twice plays the scheduled move, and shows nothing of it', async (_, reply) => {
    const { act, calls } = await mockAgent([reply], { provider });
    const turn = await act(asSeller);
    expect(turn.moves).toEqual([{ ...PLAYED, priceCents: boundOf(asSeller), text: expect.any(String) }]);
    expect(kindsIn(turn)).toEqual(['asked-again', 'unusable-reply']);
    expect(JSON.stringify(turn)).not.toContain('floor');
    expect(calls.map(({ outputTokens }) => outputTokens! > 0)).toEqual([true, true]);
  });

  test('only a cut-off reply is retried with a higher cap', async () => {
    const { act, fake } = await mockAgent([{ text: '{', stop: 'cut-off' }, GOOD, '', GOOD], { provider });
    await act(asSeller);
    await act(asSeller);
    expect(fake.requests.map(({ body }) => body['max_tokens'])).toEqual([1024, 2048, 1024, 1024]);
  });

  test("after a refusal, the other side's words are left out", async () => {
    const { act, fake } = await mockAgent([{ text: null, stop: 'refused' }, GOOD], { provider });
    await act(asSeller);
    expect(fake.requests.map(({ last }) => last.includes('Would you take'))).toEqual([true, false]);
    expect(fake.requests[1]!.last).toContain('b1 offers $300.');
  });

  test('the repair request names the fault', async () => {
    const { act, fake } = await mockAgent([form('accept', 500), form('offer', 300)], { provider });
    await act(situationAfter([]));
    expect(fake.requests[1]!.last).toContain('accepted, though no offer is open');
  });
});

test.each<['openai' | 'anthropic', string, FakeReply]>([
  [
    'openai',
    'message.refusal',
    openai({ message: { content: GOOD, refusal: 'No.' }, finish_reason: 'stop' }),
  ],
  ['openai', 'an empty list of parts', openai({ message: { content: [] }, finish_reason: 'stop' })],
  ['anthropic', 'a schema failure', anthropic({ stop_reason: 'schema_enforcement_failed' })],
  ['anthropic', 'a full context', anthropic({ stop_reason: 'model_context_window_exceeded' })],
])('%s: %s is discarded, and retried with the same cap', async (provider, _, reply) => {
  const { act, fake } = await mockAgent([reply, GOOD], { provider });
  expect(kindsIn(await act(asSeller))).toEqual(['asked-again']);
  expect(fake.requests.map(({ body }) => body['max_tokens'])).toEqual([1024, 1024]);
});

test.each<['openai' | 'anthropic', FakeReply]>([
  ['openai', openai({ message: { content: GOOD } })],
  ['anthropic', anthropic({ stop_reason: undefined })],
])('%s: a reply with no reason for stopping is whole', async (provider, reply) => {
  expect(kindsIn(await (await mockAgent([reply], { provider })).act(asSeller))).toEqual([]);
});

const said = { message: { content: GOOD }, finish_reason: 'stop' };
const tokens = { prompt_tokens: 1000, completion_tokens: 50 };

test.each<['openai' | 'anthropic', string, FakeReply, (number | null)[]]>([
  ['openai', 'none', openai(said, { usage: null }), [null, null, null]],
  ['anthropic', 'none', anthropic({}), [null, null, null]],
  [
    'openai',
    'no details',
    openai(said, { usage: { ...tokens, prompt_tokens_details: null } }),
    [1000, 50, 2500],
  ],
  [
    'openai',
    'thinking only in the total',
    openai(said, { usage: { ...tokens, total_tokens: 1250 } }),
    [1000, 250, 4500],
  ],
  [
    'openai',
    'cached tokens',
    openai(said, { usage: { ...tokens, prompt_tokens_details: { cached_tokens: 800 } } }),
    [1000, 50, 1300],
  ],
  [
    'anthropic',
    'cached tokens beside the input',
    anthropic({
      usage: {
        input_tokens: 100,
        cache_read_input_tokens: 800,
        cache_creation_input_tokens: 100,
        output_tokens: 50,
      },
    }),
    [1000, 50, 1300],
  ],
])('%s usage: %s', async (provider, _, reply, expected) => {
  const { act, calls } = await mockAgent([reply], {
    provider,
    price: { input: 2, output: 10, cachedInput: 0.5 },
  });
  await act(asSeller);
  expect(calls.map((call) => [call.inputTokens, call.outputTokens, call.costMicros])).toEqual([expected]);
});
