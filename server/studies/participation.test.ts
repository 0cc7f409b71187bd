import { expect, test, vi } from 'vitest';
import { CONTRACT_TASKS } from '../../shared/catalog/tasks.ts';
import { openingTerms } from '../../shared/engine/offer.ts';
import { Client } from '../testing/client.ts';
import { serve } from '../testing/server.ts';
import { CONSENT, launched, MATCH, prolificId, skipSeconds, smallDesign, Visitor } from './testing/lab.ts';

const CHECK = {
  id: 'check',
  kind: 'check',
  items: [{ id: 'sum', kind: 'number', text: 'Two and two?', correct: 4, explanation: 'Count again.' }],
};
const SURVEY = {
  id: 'survey',
  kind: 'survey',
  items: [
    { id: 'glad', kind: 'likert', text: 'I am glad.' },
    { id: 'words', kind: 'text', optional: true, text: 'Anything else?' },
  ],
};

async function open(design = {}) {
  const server = await serve();
  return { server, tables: server.services.db.prisma, ...(await launched(server, smallDesign(design))) };
}

async function closeDeal(visitor: Visitor, priceCents = 45_000, text = 'This is my offer.') {
  while (!(await visitor.turn()).outcome) {
    const { turn } = await visitor.turn();
    await visitor.say(turn.final ? { action: 'reject' } : { action: 'offer', priceCents, text });
  }
  return (await visitor.turn()).outcome;
}

test('one link opened twice at once, and then elsewhere, is one participant with one bonus', async () => {
  const { server, tables, id, enter, study } = await open({ steps: [CONSENT, MATCH, SURVEY] });
  await new Client(server.url).get(`/study-doors/${id}?recruiter=prolific`);
  expect(await tables.studyParticipant.count()).toBe(0);

  const tabs = await Promise.all([enter(1), enter(1)]);
  for (const _ of ['consent', 'begin']) await Promise.all(tabs.map((tab) => tab.next()));
  await tabs[0].reach(({ kind }) => kind === 'table');
  const { priceCents } = await closeDeal(tabs[0]);
  await tabs[0].next();
  await tabs[0].do('answer', { item: 0, value: 6 });
  expect((await tabs[0].next({ values: [9] })).error.message).toMatch(/Question 1/);
  expect(tabs[0].received.join()).not.toMatch(
    new RegExp(`${Object.values(study.codes).join('|')}|30000|glad"`),
  );

  const phone = await enter({ PROLIFIC_PID: prolificId(1).toUpperCase() });
  expect(phone.screen.values).toEqual([6, null]);
  await phone.next({ values: [6, ' '] });
  const { complete } = study.codes;
  const pay = { bonusCents: Math.round((50_000 - priceCents) / 200) };
  expect(phone.screen).toMatchObject({
    code: complete,
    url: `https://app.prolific.com/submissions/complete?cc=${complete}`,
    pay,
  });
  expect((await enter(1)).screen).toEqual(phone.screen);
  expect(await tables.studyParticipant.findMany({ include: { seats: true, answers: true } })).toMatchObject([
    { ...pay, ending: 'complete', seats: [{ result: 'deal' }], answers: [{ item: 'glad', value: '6' }] },
  ]);
  expect(server.logged).toEqual([]);
});

test('each early exit has its own code, and a check has two tries', async () => {
  const { enter, study, researcher, path, tables } = await open({
    steps: [CONSENT, CHECK, MATCH],
    codes: { full: 'FULL' },
  });
  expect(new Set(Object.values(study.codes)).size).toBe(9);
  expect((await (await enter(1)).next({ agrees: false })).screen.code).toBe(study.codes['no-consent']);

  const careless = await enter(2);
  await careless.next();
  expect(careless.received.join()).not.toMatch(/Count again|correct/);
  await Promise.all([careless.next({ values: [5] }), careless.next({ values: [5] })]);
  expect(careless.screen.check).toMatchObject({ triesLeft: 1, hints: ['That was not right. Count again.'] });
  expect((await careless.next({ values: [3] })).screen.code).toBe(study.codes['screened-out']);
  expect(await tables.studyParticipant.count({ where: { cell: { not: null } } })).toBe(0);

  const begun = await enter(3);
  await researcher.post(`${path}/intake`, { status: 'paused' });
  expect((await enter(4)).shown).toMatchObject({ receipt: null, screen: { code: 'FULL' } });
  expect((await begun.next()).screen.kind).toBe('questions');
  expect((await enter({ PROLIFIC_PID: '{{%PROLIFIC_PID%}}' })).shown.error.message).toMatch(
    /not a Prolific ID/,
  );
});

test('a crowd takes each place once, and a dropout gives theirs to the next to come', async () => {
  const factors = [{ id: 'arm', levels: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] }];
  const { enter, tables } = await open({ factors, target: 4, idleMinutes: 5 });
  const crowd = await Promise.all(Array.from({ length: 15 }, (_, number) => enter(number)));
  await Promise.all(crowd.map((visitor) => visitor.next()));
  const inPlay = async () =>
    (await tables.studyParticipant.groupBy({ by: ['cell'], where: { ending: null }, _count: true })).map(
      ({ _count }) => _count,
    );
  expect(await inPlay()).toEqual([4, 4, 4]);
  expect(crowd.filter(({ screen }) => screen.ending === 'full')).toHaveLength(3);

  await tables.studyParticipant.updateMany({
    where: { cell: { not: 'arm=b' }, ending: null },
    data: { idleAt: new Date('2999-01-01') },
  });
  skipSeconds(301);
  await vi.waitUntil(async () => (await inPlay()).length === 2, { timeout: 20_000 });
  for (const number of [20, 21, 22, 23]) await (await enter(number)).next();
  expect(await inPlay()).toEqual([4, 4, 4]);
  expect(await tables.studyParticipant.count({ where: { cell: 'arm=b', ending: 'timed-out' } })).toBe(4);
});

test('SONA, Connect and Qualtrics are entered and left in their own formats', async () => {
  const credit = 'https://school.example/webstudy_credit.aspx?experiment_id=7&credit_token=abc&survey_code=';
  const recruiters = {
    sona: { completionUrl: `${credit}XXXX` },
    connect: {
      completionUrl: 'https://connect.example/complete',
      partialUrl: 'https://connect.example/partial',
    },
  };
  const survey = { id: 'outside', kind: 'qualtrics', url: 'https://school.example/jfe/form/SV_1' };
  const { enter, study, id, tables } = await open({ recruiters, steps: [CONSENT, survey, MATCH] });
  expect(study.links.map(({ path }) => path)).toEqual([`/s/${id}/sona?id=%SURVEY_CODE%`, `/s/${id}/connect`]);

  const student = await enter({ id: '12345' }, 'sona');
  const { url } = (await student.next()).screen;
  expect((await enter({ id: '12345' }, 'sona')).shown.error.message).toMatch(/receipt code/);
  expect((await student.next()).screen.kind).toBe('survey-link');
  expect(url).not.toContain(student.shown.receipt);
  const token = new URL(url).searchParams.get('token');
  expect((await student.do('return', { token: `${token}0`, rid: 'R_1' })).httpStatus).toBe(404);
  await student.do('return', { token, rid: 'R_1' });
  expect(await tables.studyAnswer.findMany()).toMatchObject([{ item: 'response_id', value: '"R_1"' }]);
  await student.next();
  await student.atTable('/leave', {});
  expect((await student.next()).screen.url).toBe(`${credit}12345`);

  const worker = await enter({ participantId: 'AB12CD', assignmentId: 'A1' }, 'connect');
  expect((await worker.next({ agrees: false })).screen.url).toBe(recruiters.connect.partialUrl);
  expect(await tables.studyOutsideId.count({ where: { details: '{"assignmentId":"A1"}' } })).toBe(1);
  expect((await enter(1)).shown.httpStatus).toBe(404);
});

test('a receipt opens its own table and nothing else, and nobody else sees that', async () => {
  const { server, begin, researcher, tables } = await open({ recordsPasteAndTabs: false });
  const [own, other] = [await begin(1), await begin(2)];
  const { receipt } = own.shown;
  const { matchId } = own.screen;
  const note = {
    matchId,
    key: 'k',
    readAs: 'offer',
    readPriceCents: 100,
    corrected: true,
    pasted: true,
    tabAway: true,
  };
  expect((await other.do('move-note', note)).httpStatus).toBe(404);
  await own.do('move-note', note);
  expect(await tables.studyMove.findMany()).toMatchObject([{ corrected: true, pasted: null, tabAway: null }]);
  expect((await new Client(server.url, receipt).get('/me/matches')).httpStatus).toBe(401);
  other.shown.screen.matchId = matchId;
  expect((await other.atTable()).error.code).toBe('not-found');
  expect((await other.atTable('/leave', {})).error.code).toBe('forbidden');
  expect((await own.atTable()).invites).toEqual({});
  expect((await own.atTable('/record')).error.code).toBe('not-found');
  expect((await researcher.get('/matches')).matches).toEqual([]);
  await closeDeal(own);
  const { id } = await tables.studyParticipant.findUniqueOrThrow({ where: { receipt } });
  expect(JSON.stringify(await researcher.get('/leaderboard?sort=score'))).not.toContain(id);
  expect((await researcher.get(`/players/${id}`)).httpStatus).toBe(404);
});

test('a price past their own limit needs confirming, as at any table', async () => {
  const visitor = await (await open()).begin(1);
  const slip = { action: 'offer', priceCents: 50_001 };
  expect((await visitor.say(slip)).error.code).toBe('beyond-limit');
  expect((await visitor.say({ ...slip, confirm: true })).update.messages[0].priceCents).toBe(50_001);
});

test('a link with an unknown recruiter leads to no study', async () => {
  const { researcher, id } = await open();
  expect((await researcher.get(`/study-doors/${id}?recruiter=prolifi`)).error.message).toMatch(
    /leads to no study/,
  );
});

test('a long survey on another site does not time anyone out', async () => {
  const survey = { id: 'outside', kind: 'qualtrics', url: 'https://school.example/jfe/form/SV_1' };
  const { enter, tables } = await open({ steps: [CONSENT, survey, MATCH] });
  const [away] = [await enter(1), await enter(2)];
  await away.next();
  skipSeconds(3600);
  await vi.waitUntil(() => tables.studyParticipant.count({ where: { ending: 'timed-out' } }), {
    timeout: 20_000,
  });
  expect((await away.do('state')).screen.kind).toBe('survey-link');
});

test('a contract pays on what its price and terms leave together', async () => {
  const server = await serve();
  const { id: task } = CONTRACT_TASKS[0];
  const { begin } = await launched(server, {
    ...smallDesign(),
    match: { task, counterpart: 'bot:conceder', side: 'buyer' },
  });
  const visitor = await begin(1);
  const { limitCents } = (await visitor.turn()).you;
  while (!(await visitor.turn()).outcome) {
    const { turn, terms } = await visitor.turn();
    await visitor.say(
      turn.final
        ? { action: 'accept', confirm: true }
        : { action: 'offer', priceCents: limitCents - 100, terms: openingTerms(terms) },
    );
  }
  await visitor.next();
  const { values } = JSON.parse((await server.services.db.prisma.match.findFirstOrThrow()).outcome);
  expect(await server.services.db.prisma.studySeat.findFirstOrThrow()).toMatchObject({
    surplusCents: values.buyerCents,
    share: values.buyerCents / values.bestJointCents,
  });
});

test('a preview is in the condition asked for, takes no place, and goes when the study does', async () => {
  const factors = [
    { id: 'frame', levels: ['gain', 'loss'].map((id) => ({ id, texts: { frame: `Think of ${id}.` } })) },
  ];
  const steps = [
    CONSENT,
    { id: 'only', kind: 'instructions', when: { frame: 'gain' }, text: 'Only for gain.' },
    { ...MATCH, text: '{{frame}}' },
  ];
  const { server, researcher, path, tables } = await open({ factors, steps });
  const visitor = new Visitor(server.url);
  const receipt = (await researcher.post(`${path}/preview`, { cell: 'frame=loss' })).path.split('#')[1];
  visitor.shown = await visitor.post('/participation/state', {
    receipt: receipt.toLowerCase().replaceAll('-', ' '),
  });
  expect(await visitor.next()).toMatchObject({ mode: 'preview', screen: { text: 'Think of loss.' } });
  await visitor.next();
  expect(await tables.studyPlace.count({ where: { participantId: { not: null } } })).toBe(0);

  expect((await researcher.call('DELETE', path)).error.message).toMatch(/Close intake/);
  await researcher.post(`${path}/intake`, { status: 'closed' });
  expect(await researcher.call('DELETE', path)).toMatchObject({ httpStatus: 200 });
  expect([
    await tables.match.count(),
    await tables.studyVersion.count(),
    await tables.studyVisit.count(),
  ]).toEqual([0, 0, 0]);
});

test('answers that arrive after a time-out are kept, and one that is not kept is refused', async () => {
  const { enter, tables } = await open({ steps: [CONSENT, CHECK, MATCH], idleMinutes: 1 });
  const visitor = await enter(1);
  await visitor.next();
  skipSeconds(61);
  await vi.waitUntil(() => tables.studyParticipant.count({ where: { ending: 'timed-out' } }), {
    timeout: 20_000,
  });
  expect((await visitor.next({ values: [4] })).screen.ending).toBe('timed-out');
  expect((await visitor.do('answer', { attempt: 1, item: 0, value: 5 })).error.code).toBe('stale-turn');
  expect(await tables.studyAnswer.findMany()).toMatchObject([{ item: 'sum', value: '4' }]);
});
