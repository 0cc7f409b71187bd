import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { UserError } from '../../user-error.ts';
import { AgentFault } from '../agent.ts';
import { startFakeProvider, type FakeReply } from '../testing/fake-provider.ts';
import { form, kindsIn, mockAgent, offer, situationAfter } from '../testing/mock-agent.ts';
import { httpFailure } from './providers/failure.ts';

const asSeller = situationAfter([offer(300)]);
const GOOD = form('offer', 519, 'I can do $519.');
const KEY = 'sk-test-0123456789';
const NOW = { 'retry-after-ms': '0' };

const error = (status: number, body: object = {}, headers: Record<string, string> = NOW): FakeReply => ({
  status,
  headers,
  body: { error: { message: `internal.example refused ${KEY}`, ...body } },
});

const faultFrom = (turn: Promise<unknown>) =>
  turn.then(
    () => expect.unreachable(),
    (fault: AgentFault & { cause: Error }) => fault,
  );

describe.each(['openai', 'anthropic'] as const)('through the %s SDK', (provider) => {
  const keyed = (replies: Parameters<typeof mockAgent>[0], fields = {}) =>
    mockAgent(replies, { provider, apiKeyEnv: 'MOCK_KEY', ...fields }, { env: { MOCK_KEY: KEY } });

  test.each<[string, FakeReply]>([
    ...[408, 409, 429, 500, 503, 529].map((status): [string, FakeReply] => [`a ${status}`, error(status)]),
    ['a dropped connection', { mishap: 'dropped' }],
    ['a cut body', { mishap: 'cut' }],
    ['broken JSON', { mishap: 'broken' }],
    ['a web page in a 200', { status: 200, body: '<html>Welcome</html>' }],
    ['an empty 200', { status: 200 }],
    ['a 502 inside a 200', error(200, { code: 502 })],
  ])('%s is retried, and is no intervention', async (_, reply) => {
    const { act, calls } = await keyed([reply, GOOD]);
    expect(await act(asSeller)).toEqual({
      moves: [expect.objectContaining({ priceCents: 51_900 })],
      note: expect.any(String),
    });
    expect(calls).toHaveLength(2);
  });

  test('a redirect is followed within one call', async () => {
    const moved = await startFakeProvider({ reply: () => GOOD });
    onTestFinished(moved.close);
    const location = moved.urls[provider] + (provider === 'openai' ? '/chat/completions' : '/v1/messages');
    const { act, calls } = await keyed([{ status: 307, headers: { location } }]);
    expect((await act(asSeller)).moves).toMatchObject([{ priceCents: 51_900 }]);
    expect(calls).toHaveLength(1);
  });

  test('a provider that quotes the prompt does not put the limit in the log', async () => {
    const { act } = await keyed(({ system }) => error(422, { message: /Your limit.*/.exec(system)![0] }));
    expect((await faultFrom(act(asSeller))).cause.message).toContain('Your limit is [sum]: the least');
  });

  test('a fault that lasts is transient, and only the operator learns what the provider said', async () => {
    const { act, fake } = await keyed([error(500)]);
    const fault = await faultFrom(act(asSeller));
    expect(fault).toBeInstanceOf(AgentFault);
    expect(fault.transient).toBe(true);
    expect(fault.message).not.toMatch(/internal|127\.0|sk-/);
    expect(fault.cause.message).toContain('HTTP 500: internal.example refused [key]');
    expect(fake.requests).toHaveLength(4);
  });

  test.each<[FakeReply, string]>([
    [error(401), 'the key in MOCK_KEY was refused'],
    [error(402), 'out of credit'],
    [error(403), 'the key in MOCK_KEY was refused'],
    [error(404), 'there is no model "mock-1"'],
    [error(400), 'rejected the request'],
    [error(413), 'rejected the request'],
    [error(422), 'rejected the request'],
    [error(200, { code: 402 }), 'out of credit'],
    [error(429, { type: 'insufficient_quota' }), 'out of credit'],
    [error(429, { code: 'credit_balance_exhausted' }), 'out of credit'],
    [error(429, { code: 'project_spend_limit_exceeded' }), 'out of credit'],
    [error(429, { code: 'organization_usage_limit_exceeded' }), 'out of credit'],
    [error(429, { details: { error_code: 'workspace_spend_limit_reached' } }), 'out of credit'],
    [error(400, { message: 'You have reached your specified API usage limits.' }), 'out of credit'],
  ])('case %#, which only the operator can mend, is not retried', async (reply, diagnosis) => {
    const { act, agent, fake } = await keyed([reply]);
    const fault = await faultFrom(act(asSeller));
    expect(fault.transient).toBe(false);
    expect(fault.cause.message).toContain(diagnosis);
    expect(fake.requests).toHaveLength(1);

    const failed = await faultFrom(agent.model!.check(new AbortController().signal));
    expect(failed).toBeInstanceOf(UserError);
    expect(failed.message).toBe(fault.cause.message);
    expect(failed.message).not.toMatch(/\n|sk-test/);
  });

  test.each([
    ['says not to retry', { 'x-should-retry': 'false' }],
    ['asks for a wait past the deadline', { 'retry-after': '3600' }],
  ])('the turn fails at once if the provider %s', async (_, headers) => {
    const { act, fake } = await keyed([error(503, {}, headers), GOOD]);
    expect((await faultFrom(act(asSeller))).transient).toBe(true);
    expect(fake.requests).toHaveLength(1);
  });

  test('a stalled body ends at the deadline, as a call of unknown cost', async () => {
    const { act, calls } = await keyed([{ mishap: 'stalled' }], {
      timeoutSeconds: 0.3,
      price: { input: 1, output: 1 },
    });
    expect(await faultFrom(act(asSeller))).toMatchObject({
      transient: true,
      message: expect.stringContaining('too long'),
    });
    expect(calls).toMatchObject([{ inputTokens: null, costMicros: null }]);
  });

  test('a cancelled turn is no fault, and its call is reported first', async () => {
    const cancel = new AbortController();
    const { act, calls } = await keyed(() => {
      cancel.abort('left');
      return { mishap: 'stalled' };
    });
    await expect(act(asSeller, cancel.signal)).rejects.toBe('left');
    expect(calls).toHaveLength(1);
  });

  test('no more than two calls that may be billed are made for a move', async () => {
    const { act, fake } = await keyed([{ mishap: 'cut' }]);
    expect((await faultFrom(act(asSeller))).transient).toBe(true);
    expect(fake.requests).toHaveLength(2);
  });

  test('a server that is not there is named to the operator', async () => {
    const { act, fake } = await keyed([GOOD], { retries: 0 });
    await fake.close();
    expect((await faultFrom(act(asSeller))).cause.message).toContain('ECONNREFUSED');
  });

  test.each([
    error(400, { type: 'exceed_context_size_error' }),
    error(400, { message: 'prompt is too long: 9000 tokens' }),
    error(403, { message: 'Your input was flagged by moderation' }),
  ])("case %#, which a player's words can cause, is asked again without them", async (reply) => {
    const { act, fake } = await keyed([reply, GOOD]);
    expect(kindsIn(await act(situationAfter([offer(300, { text: 'Rude words' })])))).toEqual(['asked-again']);
    expect(fake.requests[1]!.last).not.toContain('Rude');
  });

  test.each([[undefined], ['two words']])('the key %j fails with no request', async (MOCK_KEY) => {
    const { act, fake } = await mockAgent([GOOD], { provider, apiKeyEnv: 'MOCK_KEY' }, { env: { MOCK_KEY } });
    expect((await faultFrom(act(asSeller))).cause.message).toMatch(/^mock: MOCK_KEY (is not set|holds)/);
    expect(fake.requests).toEqual([]);
  });
});

test("OpenRouter's finish reason and Gemini's list of errors are read", async () => {
  const upstream = { status: 200, body: { choices: [{ finish_reason: 'error', error: { code: 402 } }] } };
  const { act } = await mockAgent([
    upstream,
    { status: 400, body: [{ error: { message: 'Unknown name seed' } }] },
  ]);
  expect((await faultFrom(act(asSeller))).cause.message).toContain('out of credit');
  expect((await faultFrom(act(asSeller))).cause.message).toContain('Unknown name seed');
});

test.each([
  [{ 'retry-after-ms': '250', 'retry-after': '9' }, 250],
  [{ 'retry-after': '7' }, 7000],
  [{ 'retry-after': 'Fri, 01 Jan 2027 00:00:30 GMT' }, 30_000],
  [{ 'retry-after': 'soon' }, undefined],
  [{}, undefined],
])('the wait for %j is %j', (headers, waitMs) => {
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.UTC(2027, 0, 1));
  expect(httpFailure(429, {}, new Headers(headers)).waitMs).toBe(waitMs);
  now.mockRestore();
});
