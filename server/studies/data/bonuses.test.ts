import { expect, test, vi } from 'vitest';
import { ON_POSTGRES } from '../../testing/postgres.ts';
import { serve } from '../../testing/server.ts';
import { filesHolding } from '../../testing/stored.ts';
import { CONSENT, launched, MATCH, prolificId, smallDesign } from '../testing/lab.ts';

/** A study in which this many people from one recruiter have ended, each owed $1.50 and 5 cents for waiting. */
async function owing(count: number, recruiter = 'prolific') {
  const server = await serve();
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
    file: async ({ id }, headings = {}) => {
      const { text, error } = await researcher.post(`${path}/bonuses/file`, { batch: id, ...headings });
      return text ?? error.message;
    },
  };
}

test('exporting twice, even at once, puts nobody in two files', async () => {
  const { researcher, path, shown, record, file, add } = await owing(450);
  expect((await researcher.get(`${path}/monitor`)).funnel[0].endings).toEqual({ complete: 450 });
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

test('a file is given out once, and again only if it is reported lost', async () => {
  const { researcher, path, shown, record, file } = await owing(1);
  await record(await shown());
  const [batch] = (await shown()).batches;
  const mark = (as: string) => researcher.post(`${path}/bonuses/${as}`, { batch: batch.id });
  const line = `${prolificId(0)},1.55`;
  const once = [line, expect.stringMatching(/downloaded already/)];
  expect((await mark('paid')).error.message).toMatch(/Download its file first/);
  expect(await Promise.all([file(batch), file(batch)])).toEqual(expect.arrayContaining(once));
  await mark('lost');
  expect([await file(batch), await file(batch)]).toEqual(once);
  await mark('paid');
  expect((await mark('lost')).error.message).toMatch(/marked as paid/);
});

test('a paid file is not given out again, and the ids can go only once all is paid', async () => {
  const { researcher, path, shown, record, file } = await owing(1, 'connect');
  const forget = () => researcher.call('DELETE', `${path}/outside-ids`);
  expect((await forget()).error.message).toMatch(/Close intake/);
  await researcher.post(`${path}/intake`, { status: 'closed' });
  expect((await forget()).error.message).toMatch(/unpaid/);
  await record(await shown());
  expect((await forget()).error.message).toMatch(/unpaid/);
  expect((await researcher.call('DELETE', path)).error.message).toMatch(/unpaid/);

  const [batch] = (await shown()).batches;
  expect(await file(batch, { idHeading: 'Participant', amountHeading: 'Amount' })).toBe(
    `Participant,Amount\n${prolificId(0)},1.55`,
  );
  await researcher.post(`${path}/bonuses/paid`, { batch: batch.id });
  expect(await file(batch)).toMatch(/marked as paid/);
  expect((await forget()).httpStatus).toBe(200);
  expect(await shown()).toMatchObject({
    outsideIds: 0,
    owed: [],
    batches: [{ totalCents: 155 }],
  });
});

test.for(['before', 'after'])(
  'someone who withdraws %s a batch is made is paid once, and cannot come back',
  async (when) => {
    const server = await serve();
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
    const file = await researcher.post(`${path}/bonuses/file`, { batch: batches[0].id });
    expect(file.text).toBe(`${prolificId(1)},1.55`);
    await researcher.post(`${path}/bonuses/paid`, { batch: batches[0].id });
    expect(await prisma.studyLeaver.findMany()).toMatchObject([{ outsideId: null }]);
    expect((await enter(1)).shown).toMatchObject({ receipt: null, screen: { ending: 'withdrawn' } });
    expect(await prisma.studyParticipant.count()).toBe(0);
  },
);

test.skipIf(ON_POSTGRES).for(['/outside-ids', '', '/bonuses/paid'])(
  'an ID that is erased at "%s" leaves the bytes of the data folder',
  async (route) => {
    const server = await serve();
    const { dataDir, services } = server;
    const { researcher, path, enter } = await launched(server, smallDesign());
    const visitor = await enter(1);
    await visitor.next({ agrees: false });
    await researcher.post(`${path}/intake`, { status: 'closed' });
    const gone = (text: string) =>
      vi.waitFor(() => expect(filesHolding(dataDir, text)).toEqual([]), { timeout: 10_000 });
    let erase = () => researcher.call('DELETE', path + route);
    if (route === '/bonuses/paid') {
      await services.db.prisma.studyParticipant.updateMany({ data: { bonusCents: 150 } });
      const { receipt } = await visitor.do('withdraw');
      await gone(receipt);
      const { asOf, owed } = await researcher.get(`${path}/bonuses`);
      const { recruiter, currency, totalCents } = owed[0];
      await researcher.post(`${path}/bonuses`, { recruiter, currency, totalCents, asOf });
      const [{ id: batch }] = (await researcher.get(`${path}/bonuses`)).batches;
      await researcher.post(`${path}/bonuses/file`, { batch });
      erase = () => researcher.post(path + route, { batch });
    }
    expect(filesHolding(dataDir, prolificId(1))).not.toEqual([]);
    expect((await erase()).httpStatus).toBe(200);
    await gone(prolificId(1));
  },
);

test('someone from the plain link is paid by a code that outlasts their withdrawal', async () => {
  const server = await serve();
  const { researcher, path, enter } = await launched(server, smallDesign({ recruiters: { link: true } }));
  const visitor = await enter({}, 'link');
  await visitor.next({ agrees: false });
  await server.services.db.prisma.studyParticipant.updateMany({ data: { bonusCents: 150 } });
  const { pay } = (await visitor.do('state')).screen;
  expect(pay).toMatchObject({ bonusCents: 150, payCode: expect.stringMatching(/^PAY-\w{12}$/) });
  expect((await visitor.do('withdraw')).screen.pay).toEqual(pay);
  expect((await visitor.do('state')).screen.pay).toEqual(pay);

  const { asOf } = await researcher.get(`${path}/bonuses`);
  await researcher.post(`${path}/bonuses`, { recruiter: 'link', currency: 'USD', totalCents: 150, asOf });
  const [{ id: batch }] = (await researcher.get(`${path}/bonuses`)).batches;
  expect((await researcher.post(`${path}/bonuses/file`, { batch })).text).toBe(
    `participantId,amount\n${pay.payCode},1.50`,
  );
  await researcher.post(`${path}/bonuses/paid`, { batch });
  expect((await visitor.do('state')).screen.pay).toBeNull();
});

test.for([
  { when: 'at the table', presses: 0, code: 'withdrawn' },
  { when: 'at the debrief', presses: 1, code: 'complete' },
  { when: 'after the end', presses: 2, code: 'complete' },
])('withdrawing $when gives the code for $code', async ({ presses, code }) => {
  const steps = [CONSENT, MATCH, { id: 'debrief', kind: 'debrief', text: 'Thank you.' }];
  const { begin, study, now } = await launched(await serve(), smallDesign({ steps }));
  const visitor = await begin(1);
  await visitor.atTable('/leave', {});
  for (let press = 0; press < presses; press++) await visitor.next();
  expect((await visitor.do('withdraw')).screen).toMatchObject({
    ending: 'withdrawn',
    url: `https://app.prolific.com/submissions/complete?cc=${study.codes[code]}`,
  });
  expect((await now()).completers).toBe(0);
});
