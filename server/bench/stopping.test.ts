import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { FakeRequest } from '../agents/testing/fake-provider.ts';
import { sensible } from '../agents/testing/mocks.ts';
import { reportIn, recordsIn } from './testing/cli.ts';
import { mockModel, newRun } from './testing/run.ts';

const MARKETS = { selfPlay: ['mock'], tasks: ['*/used-car', 'mb1pms/basic-parallel-two*'] };
const ONE_TO_ONE = { selfPlay: ['mock'] };
const DOWN = { status: 500, body: { error: { message: 'Down.' } } };
const WRONG_KEY = { status: 401, body: { error: { message: 'Wrong key.' } } };

test('an interrupted run resumes in mid-match, asks nothing twice, and keeps to the concurrency', async () => {
  const whole = await mockModel(sensible);
  const uninterrupted = newRun(MARKETS, [whole.mock]);
  await uninterrupted.start();

  const interrupt = new AbortController();
  const { fake, mock } = await mockModel(
    (request) => (request.index === 30 && interrupt.abort(), sensible(request)),
    { concurrency: 3 },
    2,
  );
  const { folder, start } = newRun(MARKETS, [mock]);
  expect(await start({ interrupt: interrupt.signal })).toMatchObject({
    halt: { cause: 'interrupted' },
    summary: { complete: false },
  });
  expect(fake.requests.length).toBeLessThan(40);
  expect(reportIn(folder)).toContain('Unfinished');

  expect((await start()).summary).toMatchObject({ complete: true, matches: 9, voided: 0 });
  await start();
  expect([fake.requests.length, fake.peak]).toEqual([whole.fake.requests.length, 3]);
  const played = (run: string) => recordsIn(run).map(({ outcome, messages }) => ({ outcome, messages }));
  expect(played(folder)).toEqual(played(uninterrupted.folder));
});

test('the cap is never passed with many calls in flight, is mostly used, and holds over restarts', async () => {
  const { fake, mock } = await mockModel(sensible, { concurrency: 32, price: { input: 1, output: 4 } });
  const { folder, start } = newRun({ selfPlay: ['mock'], tasks: ['1b1p*', 'mb1p1s/*'] }, [mock]);
  const stopped = await start({ capMicros: 100_000 });
  expect(stopped.halt).toMatchObject({ cause: 'budget' });
  expect(stopped.summary.spentMicros).toBeLessThanOrEqual(100_000);
  expect(stopped.summary.spentMicros).toBeGreaterThan(60_000);
  expect(stopped.summary.matches).toBeGreaterThan(0);
  expect((await start({ capMicros: 100_000 })).summary.spentMicros).toBeLessThanOrEqual(100_000);

  expect((await start({ capMicros: 1e7 })).summary).toMatchObject({ complete: true, matches: 41, voided: 0 });
  // One request checked the key.
  expect(fake.requests.length - 1).toBe(recordsIn(folder).flatMap(({ messages }) => messages).length);
});

test('a call that reports no usage is charged at its worst', async () => {
  const reply = (request: FakeRequest) => ({
    status: 200,
    body: { choices: [{ finish_reason: 'stop', message: { content: sensible(request) } }] },
  });
  const { fake, mock } = await mockModel(reply, { price: { input: 1, output: 4 } });
  expect((await newRun(ONE_TO_ONE, [mock]).start({ capMicros: 100_000 })).halt).toMatchObject({
    cause: 'budget',
  });
  expect(fake.requests.length).toBeLessThan(10);
});

test('a cap is refused where the price is unknown, or one move could pass it', async () => {
  const hosted = { id: 'mock', provider: 'openai', model: 'no-such-model' };
  await expect(newRun(ONE_TO_ONE, [hosted]).start({ capMicros: 1e6 })).rejects.toThrow(
    /price of no-such-model is unknown/,
  );
  const { fake, mock } = await mockModel(sensible, { price: { input: 1, output: 4 } });
  await expect(newRun(ONE_TO_ONE, [mock]).start({ capMicros: 10 })).rejects.toThrow(
    /first move alone could cost/,
  );
  expect(fake.requests).toEqual([]);
});

test.each([
  [{}, /^mock: MOCK_KEY is not set\.$/],
  [{ MOCK_KEY: 'wrong' }, /^mock: the key in MOCK_KEY was refused[^\n]*$/],
])('with the environment %j the run fails in one line, and leaves no folder', async (env, message) => {
  const { mock } = await mockModel(() => WRONG_KEY, { apiKeyEnv: 'MOCK_KEY' });
  const { folder, start } = newRun(ONE_TO_ONE, [mock], env);
  await expect(start()).rejects.toThrow(message);
  expect(existsSync(folder)).toBe(false);
});

test('a failed match is voided, reported, left out of the means, and can be played again', async () => {
  let mended = false;
  const { mock } = await mockModel((request) =>
    !mended && request.system.includes('Rolex') ? DOWN : sensible(request),
  );
  const { folder, start } = newRun(ONE_TO_ONE, [mock]);
  expect((await start()).summary).toMatchObject({
    complete: true,
    matches: 13,
    voided: 1,
    dealRate: 1,
    overall: { scored: 12 },
  });
  const watch = () => recordsIn(folder).find(({ task }) => task === '1b1p1s/luxury-watch');
  expect(watch()).toMatchObject({
    outcome: { status: 'void', cause: 'agent-fault' },
    fault: expect.stringMatching(/busy or down/),
  });
  expect(reportIn(folder)).toContain('1 match was voided');

  mended = true;
  expect((await start()).summary.voided).toBe(1);
  expect((await start({ replayVoided: true })).summary).toMatchObject({ matches: 13, voided: 0 });
  expect(watch()).toMatchObject({ outcome: { status: 'agreed' }, earlierFaults: [expect.any(String)] });
});

test('a request that the provider rejects voids its own match, and stops no other', async () => {
  const { mock } = await mockModel((request) =>
    request.system.includes('Rolex') ? { ...DOWN, status: 400 } : sensible(request),
  );
  expect((await newRun(ONE_TO_ONE, [mock]).start()).summary).toMatchObject({ complete: true, voided: 1 });
});

test.each([
  ['an outage', DOWN],
  ['a revoked key', WRONG_KEY],
  [
    'an empty account',
    { status: 429, body: { error: { message: 'No credit.', code: 'insufficient_quota' } } },
  ],
])('%s stops the run with nothing voided, and it resumes', async (_, failure) => {
  let mended = false;
  const { mock } = await mockModel((request) =>
    !mended && request.index > 10 ? failure : sensible(request),
  );
  const { start } = newRun(ONE_TO_ONE, [mock]);
  expect(await start()).toMatchObject({ halt: { cause: 'fault' }, summary: { complete: false, voided: 0 } });
  await expect(start()).rejects.toThrow(/^mock: /);
  mended = true;
  expect((await start()).summary).toMatchObject({ complete: true, matches: 13, voided: 0 });
});

test('matches that always fail cannot keep a run from finishing', async () => {
  const { mock } = await mockModel(({ system }) => (system.includes('bicycle') ? 'Yes.' : DOWN));
  const { folder, start } = newRun(ONE_TO_ONE, [mock]);
  expect((await start()).halt).toMatchObject({ cause: 'fault' });
  expect((await start()).summary).toMatchObject({ complete: true, voided: 13, dealRate: null });
  expect(reportIn(folder)).not.toMatch(/NaN|undefined|Infinity/);
});
