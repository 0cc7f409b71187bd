import { expect, test } from 'vitest';
import { serve } from '../../testing/server.ts';
import { launched, PAIRED, seatPair, skipSeconds, smallDesign } from '../testing/lab.ts';

test('a pair counts once in an interval', async () => {
  const { researcher, path, begin } = await launched(
    await serve(),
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
    await serve(),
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
