import { expect, test, vi } from 'vitest';
import type { Mock } from '../agents/testing/fake-provider.ts';
import { form } from '../agents/testing/mock-agent.ts';
import { sensible } from '../agents/testing/mocks.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';
import { everythingStored } from '../testing/stored.ts';
import { download } from './data/testing/archive.ts';
import { launched, PAIRED, seatPair, smallDesign, type Visitor } from './testing/lab.ts';

const MANDATE = { agent: 'bot:conceder', targetCents: 35_000, limitCents: 50_000, mayClose: true };

const WITH_MODEL = { allowsDelegation: true, delegateModel: 'mock' };
const TO_MODEL = { ...MANDATE, agent: 'mock', instructions: 'Be polite about the scratches.' };
const PRICE = { price: { input: 1, output: 1 }, maxTokens: 200 };

/** Nobody has a daily allowance, so only the study's budget can pay. */
async function opened(match: object, reply: Mock = sensible, usd = 5) {
  const { agent, provider } = await mockModel(reply, PRICE);
  const agents = [agent, { ...agent, id: 'other' }, { ...agent, id: 'voiced', voiceFor: 'bot:linear' }];
  const server = await serve({ config: { agents, spending: { playerDailyUsd: 0, guestsDailyUsd: 0 } } });
  return { ...(await launched(server, smallDesign({ match, budget: { usd } }))), provider, server, agents };
}

async function seated(match: object, reply?: Mock) {
  const lab = await opened(match, reply);
  const visitor = await lab.begin(1);
  await visitor.turn();
  return { ...lab, visitor };
}

const ending = (visitor: Visitor) =>
  vi.waitUntil(async () => (await visitor.atTable()).match.outcome, { timeout: 20_000 });

test('a participant plays in person, unless the study says otherwise', async () => {
  const { visitor } = await seated({});
  expect((await visitor.atTable('/delegate', MANDATE)).error.code).toBe('forbidden');
});

test('where it does, a bot can take the seat but a model cannot, and the data says who moved', async () => {
  const { visitor, researcher, path } = await seated({ allowsDelegation: true });
  await visitor.say({ action: 'offer', priceCents: 31_000 });
  await visitor.turn();
  expect((await visitor.atTable('/delegate', { ...MANDATE, agent: 'mock' })).error.message).toContain(
    'only a scripted bot',
  );
  await visitor.atTable('/delegate', MANDATE);
  await ending(visitor);

  const { rows } = await download(researcher, `${path}/export`);
  const [{ participant_id, deal }] = rows('matches');
  const [first, ...later] = rows('moves').filter(({ side }) => side === 'buyer');
  expect(deal).toBe('true');
  expect(first).toMatchObject({ mover: 'human', participant_id });
  expect(later).not.toEqual([]);
  for (const move of later) expect(move).toMatchObject({ mover: 'bot', participant_id, erased: 'false' });
});

test('the bot that was chosen plays the seat, and not the counterpart', async () => {
  const { visitor, provider } = await seated({ allowsDelegation: true, counterpart: 'other' });
  await visitor.atTable('/delegate', MANDATE);
  await ending(visitor);
  expect(provider.requests).not.toEqual([]);
  expect(provider.requests.filter(({ system }) => /^You are buyer/m.test(system))).toEqual([]);
});

test("the study's model takes the seat on the study's budget, and the data holds its moves and calls", async () => {
  const { visitor, researcher, path, id, server } = await seated(WITH_MODEL);
  for (const agent of ['other', 'voiced', 'mock+bargain-hunter'])
    expect((await visitor.atTable('/delegate', { ...MANDATE, agent })).error.code).toBe('forbidden');
  await visitor.atTable('/delegate', TO_MODEL);
  expect((await ending(visitor)).status).toBe('agreed');

  const { rows } = await download(researcher, `${path}/export`);
  const [{ participant_id, delegates }] = rows('matches');
  const own = rows('moves').filter(({ side }) => side === 'buyer');
  const calls = rows('llm_calls');
  expect(delegates).toBe('mock');
  expect(own).not.toEqual([]);
  for (const move of own) expect(move).toMatchObject({ mover: 'model', delegate: 'mock', participant_id });
  expect(calls).toHaveLength(own.length);
  for (const call of calls) expect(call).toMatchObject({ delegate: 'true', participant_id });
  expect(calls[0].request).toContain(TO_MODEL.instructions);
  const { spent } = await server.services.ledger.drawnFrom(`study:${id}`, 'micros');
  expect(spent).toBeGreaterThan(0);
  expect(spent / 1e6).toBeCloseTo(
    calls.reduce((sum, call) => sum + Number(call.cost_usd), 0),
    6,
  );
});

test('consent names its provider, and nobody is admitted whose delegate could not be paid for', async () => {
  const refusal = await opened(WITH_MODEL, sensible, 0).catch((error) => error.message);
  const usd = Number(/must be at least ([\d.]+)/.exec(refusal)[1]);
  const { enter, begin } = await opened(WITH_MODEL, sensible, usd);
  const visitor = await begin(1);
  expect(visitor.received.join()).toContain('may be sent to the model server at 127.0.0.1');
  await visitor.turn();
  expect((await enter(2)).shown.screen?.kind).not.toBe('consent');
  expect((await visitor.atTable('/delegate', TO_MODEL)).match.delegation.agent).toBe('mock');
});

test.each([
  [{ delegateModel: 'mock' }, 'is never offered'],
  [{ ...WITH_MODEL, delegateModel: 'mok' }, 'Did you mean mock'],
  [{ ...WITH_MODEL, delegateModel: 'bot:linear' }, 'must be a model'],
])('%j cannot be launched', async (match, why) => {
  await expect(opened(match)).rejects.toThrow(why);
});

test('a delegate whose settings have changed since the launch does not play, and intake pauses', async () => {
  const { visitor, server, agents, researcher, now, provider } = await seated(WITH_MODEL);
  await server.close();
  const config = { agents: [{ ...agents[0], temperature: 1 }] };
  visitor.url = researcher.url = (await serve({ dataDir: server.dataDir, config })).url;
  await visitor.atTable('/delegate', TO_MODEL);
  expect((await ending(visitor)).status).toBe('void');
  await vi.waitUntil(async () => (await now()).status === 'paused');
  expect(provider.requests).toEqual([]);
});

test("in a pair, a delegate plays on, and a withdrawal takes the partner's words out of its calls and notes", async () => {
  const quoting = () => form('offer', 520, '', { note: 'Ada of Elm Street has room.' });
  const { begin, provider, server } = await opened({ ...PAIRED, ...WITH_MODEL }, quoting);
  const [buyer, seller] = await seatPair(await begin(1), await begin(2));
  await seller.atTable('/delegate', { ...TO_MODEL, targetCents: 50_000, limitCents: 40_000 });
  await buyer.say({ priceCents: 31_000, text: 'I am Ada of Elm Street.' });
  expect((await buyer.turn()).messages[1]).toMatchObject({ action: 'offer', delegated: true });
  expect(provider.requests[0].last).toContain('Elm Street');
  const { studyCall } = server.services.db.prisma;
  expect(await studyCall.count()).toBe(1);

  await buyer.do('withdraw');
  await vi.waitUntil(async () => (await studyCall.count()) === 0, { timeout: 10_000 });
  expect(await everythingStored(server.dataDir)).not.toContain('Elm Street');
});
