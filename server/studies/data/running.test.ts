import { expect, test, vi } from 'vitest';
import { serveOpened } from '../../accounts/testing/services.ts';
import { launched, PAIRED, prolificId, seatPair, skipSeconds, smallDesign } from '../testing/lab.ts';
import { fetchAs } from './testing/archive.ts';

vi.mock('../../features.ts', { spy: true });

/** A study in which this many people from one recruiter have ended, each owed $1.50 and 5 cents for waiting. */
async function owing(count: number, recruiter = 'prolific') {
  const server = await serveOpened();
  const lab = await launched(server, smallDesign({ recruiters: { prolific: {}, connect: {} } }));
  const { prisma } = server.services.db;
  const { id: versionId } = await prisma.studyVersion.findFirstOrThrow();
  const at = new Date(Date.now() - 1000);
  const common = { studyId: lab.id, mode: 'real', recruiter };
  const ended = {
    ...common,
    versionId,
    step: 'match',
    ending: 'complete',
    arrivedAt: at,
    activeAt: at,
    seenAt: at,
    endedAt: at,
  };
  async function add(ids: string[]) {
    await prisma.studyParticipant.createMany({
      data: ids.map((id) => ({ ...ended, id, receipt: id, bonusCents: 150, waitingPayCents: 5 })),
    });
    await prisma.studyOutsideId.createMany({
      data: ids.map((id) => ({ ...common, participantId: id, outsideId: id, details: '{}' })),
    });
  }
  await add(Array.from({ length: count }, (_, index) => prolificId(index)));
  const { researcher, path } = lab;
  const shown = () => researcher.get(`${path}/bonuses`);
  return {
    ...lab,
    add,
    shown,
    record: ({ owed: [{ currency, totalCents }], asOf }) =>
      researcher.post(`${path}/bonuses`, { recruiter, currency, totalCents, asOf }),
    file: async ({ id }, query = '') =>
      (await fetchAs(researcher, `${path}/bonuses/file?batch=${id}${query}`)).text(),
  };
}

test('exporting twice, even at once, puts nobody in two files', async () => {
  const { shown, record, file, add } = await owing(450);
  const total = await shown();
  expect(total.owed).toEqual([
    { recruiter: 'prolific', currency: 'USD', people: 450, totalCents: 69_750, waitingCents: 2250 },
  ]);
  const answers = await Promise.all([record(total), record(total), record(total)]);
  expect(answers.map(({ httpStatus }) => httpStatus).toSorted()).toEqual([200, 400, 400]);

  await add([prolificId(450)]);
  expect((await record(total)).error.message).toMatch(/has changed/);
  await record(await shown());
  const { owed, batches } = await shown();
  const files: string[][] = await Promise.all(batches.map(async (batch) => (await file(batch)).split('\n')));
  expect(owed).toEqual([]);
  expect(files.map(({ length }) => length).toSorted((a, b) => a - b)).toEqual([1, 50, 200, 200]);
  expect(files.flat().toSorted()).toEqual(
    Array.from({ length: 451 }, (_, index) => `${prolificId(index)},1.55`).toSorted(),
  );
});

test('a paid file is not given out again, and the ids can go only once all is paid', async () => {
  const { researcher, path, shown, record, file } = await owing(1, 'connect');
  const forget = () => researcher.call('DELETE', `${path}/outside-ids`);
  expect((await forget()).error.message).toMatch(/Close intake/);
  await researcher.post(`${path}/intake`, { status: 'closed' });
  expect((await forget()).error.message).toMatch(/unpaid/);
  await record(await shown());
  expect((await forget()).error.message).toMatch(/unpaid/);

  const [batch] = (await shown()).batches;
  expect(await file(batch, '&idHeading=Participant&amountHeading=Amount')).toBe(
    `Participant,Amount\n${prolificId(0)},1.55`,
  );
  await researcher.post(`${path}/bonuses/paid`, { batch: batch.id });
  expect(await file(batch)).toMatch(/marked as paid/);
  expect((await forget()).httpStatus).toBe(200);
  expect(await shown()).toMatchObject({
    outsideIds: 0,
    owed: [],
    unreachable: 0,
    batches: [{ totalCents: 155 }],
  });
});

test.for(['before', 'after'])(
  'someone who withdraws %s a batch is made is paid once, and cannot come back',
  async (when) => {
    const server = await serveOpened();
    const { researcher, path, enter } = await launched(server, smallDesign());
    const { prisma } = server.services.db;
    const visitor = await enter(1);
    await visitor.next({ agrees: false });
    await prisma.studyParticipant.updateMany({ data: { bonusCents: 150, waitingPayCents: 5 } });
    if (when === 'before') await Promise.all([visitor.do('withdraw'), visitor.do('withdraw')]);
    const { asOf } = await researcher.get(`${path}/bonuses`);
    await researcher.post(`${path}/bonuses`, {
      recruiter: 'prolific',
      currency: 'USD',
      totalCents: 155,
      asOf,
    });
    await visitor.do('withdraw');
    const { batches, owed } = await researcher.get(`${path}/bonuses`);
    expect(owed).toEqual([]);
    const file = await fetchAs(researcher, `${path}/bonuses/file?batch=${batches[0].id}`);
    expect(await file.text()).toBe(`${prolificId(1)},1.55`);
    await researcher.post(`${path}/bonuses/paid`, { batch: batches[0].id });
    expect(await prisma.studyLeaver.findMany()).toMatchObject([{ outsideId: null }]);
    expect((await enter(1)).shown).toMatchObject({ receipt: null, screen: { ending: 'withdrawn' } });
    expect(await prisma.studyParticipant.count()).toBe(0);
  },
);

test('a pair counts once in an interval', async () => {
  const { researcher, path, begin } = await launched(
    await serveOpened(),
    smallDesign({ match: PAIRED, target: 6 }),
  );
  for (const [index, priceCents] of [40_000, 42_000, 44_000].entries()) {
    const [buyer, seller] = await seatPair(await begin(2 * index), await begin(2 * index + 1));
    await buyer.say({ action: 'offer', priceCents });
    await seller.say({ action: 'accept' });
    for (const visitor of [buyer, seller]) await visitor.next();
  }
  const { measures } = await researcher.get(`${path}/results`);
  // R: t.test(c(400, 420, 440))$conf.int
  expect(measures.find(({ id }) => id === 'price').conditions).toEqual([
    {
      condition: 'all',
      mean: 420,
      interval: [expect.closeTo(370.3172, 3), expect.closeTo(469.6828, 3)],
      observations: 6,
      clusters: 3,
    },
  ]);
});

test('the monitor shows where everyone is, and who has gone quiet', async () => {
  const { researcher, path, begin, enter } = await launched(
    await serveOpened(),
    smallDesign({ match: PAIRED, partnerAwaySeconds: 600 }),
  );
  await (await enter(1)).next({ agrees: false });
  await enter(2);
  const waiter = await begin(3);
  expect(await researcher.get(`${path}/monitor`)).toMatchObject({
    funnel: [
      { cell: null, reached: { consent: 2 }, present: { consent: 1 }, endings: { 'no-consent': 1 } },
      { cell: 'all', reached: { consent: 1, match: 1 }, present: { match: 1 }, completers: 0 },
    ],
    waits: { now: 1 },
    stuck: [],
  });
  skipSeconds(90);
  await waiter.do('state');
  const { stuck } = await researcher.get(`${path}/monitor`);
  expect(stuck.map(({ step, why }) => `${step} ${why}`).toSorted()).toEqual([
    'consent away',
    'match waiting',
  ]);
});
