import { expect, test, vi } from 'vitest';
import type { Mock } from '../agents/testing/fake-provider.ts';
import { sensible } from '../agents/testing/mocks.ts';
import { form } from '../agents/testing/mock-agent.ts';
import { mockModel } from '../testing/models.ts';
import { serve } from '../testing/server.ts';
import { everythingStored } from '../testing/stored.ts';
import { CONSENT, launched, MATCH, prolificId, smallDesign } from './testing/lab.ts';

const OFFER = { action: 'offer', priceCents: 10_000, text: 'I am Ada of Elm Street.' };
const DECEIVING = {
  ethics: 'A-1',
  steps: [
    CONSENT,
    MATCH,
    {
      id: 'after',
      kind: 'survey',
      items: [{ id: 'who', kind: 'text', purpose: 'suspicion', text: 'Who was it?' }],
    },
    { id: 'debrief', kind: 'debrief', text: 'Thank you.' },
  ],
};

async function open({ match = {}, ...design } = {}, reply: Mock = sensible, settings = {}) {
  const { agent, provider } = await mockModel(reply, { price: { input: 1, output: 1 }, ...settings });
  const server = await serve({ config: { agents: [agent] } });
  const study = await launched(
    server,
    smallDesign({ budget: { usd: 10 }, target: 10, match: { counterpart: 'mock', ...match }, ...design }),
  );
  return { server, agent, provider, tables: server.services.db.prisma, ...study };
}

test("a model gets the design's prompt and its memory but no id, and every call is kept until a withdrawal", async () => {
  const match = { prompt: 'You are wistful.', temperature: 0.3, sameCounterpart: true };
  const { server, enter, provider, tables } = await open({
    match,
    steps: [CONSENT, MATCH, { id: 'again', kind: 'match' }],
  });
  const visitor = await enter(1);
  expect(visitor.screen.notices.join()).toMatch(/pasted.*sent to the model server at 127\.0\.0\.1/);
  await visitor.next();
  for (const text of [OFFER.text, 'Me again.']) {
    await visitor.next();
    await visitor.say({ ...OFFER, text });
    await visitor.say({ action: 'quit' });
    await visitor.next();
  }
  const [first, last] = [provider.requests[0], provider.requests.at(-1)];
  expect(first).toMatchObject({
    body: { temperature: 0.3 },
    system: expect.stringContaining('You are wistful.'),
  });
  expect(first.system).not.toContain('met this same person');
  expect(last.system).toMatch(/met this same person.*They, offer \$100: "I am Ada/s);
  const { id } = await tables.studyParticipant.findFirstOrThrow();
  expect(JSON.stringify(provider.requests)).not.toMatch(new RegExp(`${prolificId(1)}|${id}`));
  const calls = await tables.studyCall.findMany({ orderBy: { at: 'asc' } });
  expect(calls.map(({ request }) => JSON.parse(request).system)).toEqual(
    provider.requests.map(({ system }) => system),
  );
  expect(calls[0]).toMatchObject({
    reply: expect.stringContaining('"action"'),
    inputTokens: expect.any(Number),
  });
  expect((await tables.studyVersion.findFirstOrThrow()).frozen).toContain('You are negotiating a price');

  await visitor.do('withdraw');
  const everything = everythingStored(server.dataDir);
  expect(everything).toContain('A small study');
  expect(everything).not.toMatch(new RegExp(`Elm Street|Me again|${prolificId(1)}|${visitor.shown.receipt}`));
  expect((await visitor.do('state')).screen.ending).toBe('withdrawn');
});

test.each<[string, Mock]>([
  ['answers 500', () => ({ status: 500 })],
  ['answers 429', () => ({ status: 429 })],
  ['never answers', () => ({ mishap: 'stalled' })],
])('a provider that %s costs the participant nothing, and frees their place', async (_, reply) => {
  const { begin, study, tables, now } = await open({}, reply, { timeoutSeconds: 0.3 });
  const visitor = await begin(1);
  await visitor.say(OFFER);
  expect((await visitor.turn()).outcome.cause).toBe('agent-fault');
  expect((await visitor.next()).screen).toMatchObject({
    code: study.codes['technical-fault'],
    pay: { bonusCents: 100 },
  });
  expect(await tables.studyCall.findMany()).toMatchObject([{ reply: null, error: expect.any(String) }]);
  expect(await tables.studyPlace.count({ where: { participantId: { not: null } } })).toBe(0);
  expect((await now()).status).toBe('open');
});

test('the budget stops arrivals and never a match, and opens again when money comes back', async () => {
  const { enter, now } = await open({ budget: { usd: 0.9 } });
  const crowd = await Promise.all([1, 2, 3, 4].map((number) => enter(number)));
  await Promise.all(crowd.map((visitor) => visitor.next()));
  const admitted = crowd.filter(({ screen }) => screen.ending !== 'full');
  expect([admitted.length, (await now()).turnsAway]).toEqual([2, 'budget']);
  for (const visitor of admitted) expect((await visitor.next()).screen.kind).toBe('table');
  expect((await enter(5)).screen.ending).toBe('full');
  await admitted[0].atTable('/leave', {});
  expect((await enter(5)).screen.kind).toBe('consent');
});

test('intake pauses when the provider answers under a new name', async () => {
  const { begin, now, tables } = await open();
  const visitor = await begin(1);
  await visitor.say(OFFER);
  await visitor.turn();
  await tables.studyServedModel.updateMany({ data: { served: 'mock-2026-01-01' } });
  await visitor.say(OFFER);
  expect((await visitor.turn()).outcome).toBeNull();
  expect(await now()).toMatchObject({
    status: 'paused',
    pausedBecause: expect.stringContaining('before as mock-2026-01-01'),
  });
});

test('a model that was changed after the launch never plays', async () => {
  const { server, agent, provider, researcher, begin, now } = await open();
  await server.close();
  researcher.url = (
    await serve({ dataDir: server.dataDir, config: { agents: [{ ...agent, model: 'other' }] } })
  ).url;
  expect((await begin(1)).screen).toMatchObject({ ending: 'technical-fault', pay: { bonusCents: 100 } });
  expect((await now()).pausedBecause).toMatch(/mock is no longer set up as it was/);
  expect(provider.requests).toEqual([]);
});

/** A study that was launched under another version of this part of the software. */
async function upgraded(part: string, match = {}) {
  const study = await open({ match });
  const { server, agent, researcher, tables } = study;
  const { id, frozen } = await tables.studyVersion.findFirstOrThrow({ where: { number: 1 } });
  const earlier = { frozen: frozen.replace(new RegExp(`"${part}": \\d+`), `"${part}": 0`), hash: 'earlier' };
  await tables.studyVersion.update({ where: { id }, data: earlier });
  await server.close();
  researcher.url = (await serve({ dataDir: server.dataDir, config: { agents: [agent] } })).url;
  return study;
}

test('a study in which nobody meets a bot goes on when the bots change', async () => {
  const { begin } = await upgraded('bots');
  expect((await (await begin(1)).turn()).outcome).toBeNull();
});

test.each([
  ['parser', {}, /price parser have changed/],
  ['bots', { counterpart: 'bot:linear' }, /bots have changed/],
  ['bots', { allowsDelegation: true }, /bots have changed/],
])('a change of the %s pauses a study of %j, until a new version is launched', async (part, match, why) => {
  const { researcher, path, begin, now } = await upgraded(part, match);
  expect((await begin(1)).screen).toMatchObject({ ending: 'technical-fault' });
  expect((await now()).pausedBecause).toMatch(why);

  expect((await researcher.post(`${path}/launch`, { reason: 'An upgrade.' })).httpStatus).toBe(200);
  await researcher.post(`${path}/intake`, { status: 'open' });
  expect((await (await begin(2)).turn()).outcome).toBeNull();
});

test('nothing gives a disguised model away until the debrief, which early leavers get too', async () => {
  const { begin } = await open(
    { ...DECEIVING, match: { told: 'person', replyDelaySeconds: 0.1 } },
    (request) => (request.last.includes('Round 2') ? { status: 500 } : sensible(request)),
  );
  const visitor = await begin(1);
  await visitor.say(OFFER);
  await visitor.say(OFFER);
  await visitor.turn();
  await visitor.atTable('/briefing');
  await visitor.next();
  expect(visitor.received.slice(1).join()).not.toMatch(/mock|"model"|"bot"|agent|"note"/);
  expect((await visitor.next({ values: ['No idea.'] })).screen.truths[0]).toMatch(/That was not true/);
  expect((await (await begin(2)).do('withdraw')).screen.debrief.truths).toHaveLength(1);
});

test('someone who is told nothing is sent neither the truth nor a falsehood', async () => {
  const visitor = await (await open({ ...DECEIVING, match: { told: 'nothing' } })).begin(1);
  await visitor.say(OFFER);
  expect((await visitor.turn()).seats[1]).toMatchObject({ name: 'Negotiator B', kind: 'undisclosed' });
  expect(visitor.received.slice(1).join()).not.toMatch(/mock|"model"|"bot"|agent|another participant/);
});

test.each([
  ['truth', true],
  ['person', false],
  ['nothing', false],
])('a scripted bot that is asked what it is, under told: %s, says so: %s', async (told, says) => {
  const visitor = await (await open({ ...DECEIVING, match: { counterpart: 'bot:linear', told } })).begin(1);
  await visitor.say({ ...OFFER, text: 'Are you a bot?' });
  expect(/\bbot\b/.test((await visitor.turn()).messages[1].text)).toBe(says);
});

test("a bot can have a model's voice, and its calls are kept too", async () => {
  const { begin, tables } = await open({
    match: { counterpart: 'bot:linear', voice: 'mock', persona: 'friendly' },
  });
  const visitor = await begin(1);
  await visitor.say(OFFER);
  expect((await visitor.turn()).seats[1]).toMatchObject({ name: 'Computer', kind: 'bot' });
  expect((await tables.studyCall.findFirstOrThrow()).request).toMatch(
    /Each move is decided for you.*easy-going/,
  );
});

test('a pilot calls no model, estimates its cost, and leaves the real study untouched', async () => {
  const { researcher, path, provider, tables, now } = await open({ match: { rounds: 2 } });
  for (const participants of [2, 4]) {
    await researcher.post(`${path}/pilot`, { participants });
    await vi.waitUntil(async () => !(await researcher.get(`${path}/pilot`)).pilot.running, {
      timeout: 25_000,
      interval: 100,
    });
  }
  const { pilot } = await researcher.get(`${path}/pilot`);
  expect(pilot).toMatchObject({ arrived: 4, estimate: { completers: 10 } });
  expect(pilot.estimate.modelUsd).toBeCloseTo(pilot.estimate.modelTokens / 1e6);
  expect(pilot.estimate.modelTokens).toBeGreaterThan(10_000);
  expect([
    provider.requests.length,
    (await now()).completers,
    await tables.studyParticipant.count({ where: { ending: null } }),
  ]).toEqual([0, 0, 0]);
});

test("a study's raw model can pass its limit, though the participant's is blocked", async () => {
  const { agent } = await mockModel(() => form('accept', null, 'Deal!'));
  const match = { counterpart: 'mock', guards: false, pastLimit: 'blocked' };
  const lab = await launched(await serve({ config: { agents: [agent] } }), smallDesign({ match }));
  const visitor = await lab.begin(1);
  expect((await visitor.say({ priceCents: 60_000, confirm: true })).error.code).toBe('beyond-limit');
  await visitor.say({ priceCents: 10_000 });
  expect((await visitor.turn()).outcome).toMatchObject({ status: 'agreed', priceCents: 10_000 });
});
