import { expect, test } from 'vitest';
import { serve } from '../testing/server.ts';
import { CONSENT, launched, MATCH, PAIRED, seatPair, skipSeconds, smallDesign } from './testing/lab.ts';

async function open({ match = {}, ...design } = {}) {
  const server = await serve();
  const study = await launched(server, smallDesign({ target: 4, match: { ...PAIRED, ...match }, ...design }));
  return { server, tables: server.services.db.prisma, ...study };
}

const hasEnded = ({ kind }) => kind === 'ended';

test('people of different cells share one queue, and a pair ends up in one cell on opposite sides', async () => {
  const factors = [
    {
      id: 'clock',
      levels: [300, 600].map((turnSeconds) => ({ id: `s${turnSeconds}`, set: { turnSeconds } })),
    },
  ];
  const { begin, tables, enter } = await open({ factors });
  for (let number = 0; number < 8; number += 2) await seatPair(await begin(number), await begin(number + 1));
  const seats = await tables.studySeat.findMany({ include: { participant: true } });
  const described = seats
    .map(({ seat, participant: { cell, side } }) => `${cell} ${side} ${seat}`)
    .toSorted();
  expect(described).toEqual(
    ['s300', 's600'].flatMap((id) =>
      ['buyer b1', 'buyer b1', 'seller s1', 'seller s1'].map((who) => `clock=${id} ${who}`),
    ),
  );
  expect(new Set(seats.map(({ matchId, participant }) => `${matchId} ${participant.cell}`)).size).toBe(4);
  expect((await enter(9)).screen.ending).toBe('full');
});

test('someone whose wait runs out as a partner comes is released or seated, never both', async () => {
  const { begin, enter, tables } = await open({ waitingRoom: { limitSeconds: 10, confirmSeconds: 60 } });
  const [first, second] = [await begin(1), await enter(2)];
  await second.next();
  skipSeconds(9.9);
  await second.next();
  skipSeconds(2);
  const [{ confirmBy }] = await Promise.all([
    first.reach((screen) => screen.confirmBy ?? hasEnded(screen)),
    new Promise((swept) => setTimeout(swept, 1200)),
  ]);
  if (confirmBy) await seatPair(first, second);
  const people = await tables.studyParticipant.findMany({ include: { seats: true }, orderBy: { id: 'asc' } });
  expect(people.map(({ ending, seats }) => [ending, seats.length])).toEqual(
    confirmBy
      ? [
          [null, 1],
          [null, 1],
        ]
      : [
          ['no-partner', 0],
          [null, 0],
        ],
  );
});

test('a closed page starts no match, the newcomer keeps their place, and a vain wait is paid', async () => {
  const { begin, tables, study } = await open({ waitingRoom: { limitSeconds: 50 } });
  const closed = await begin(1);
  const newcomer = await begin(2);
  const { since } = newcomer.screen;
  await newcomer.do('confirm');
  skipSeconds(21);
  expect(await newcomer.reach(({ confirmBy }) => !confirmBy)).toMatchObject({ kind: 'waiting', since });
  expect((await closed.do('confirm')).screen.ending).toBe('timed-out');
  for (const seconds of [10, 10, 10]) await newcomer.do('state').then(() => skipSeconds(seconds));
  const { code, pay } = await newcomer.reach(hasEnded);
  expect(code).toBe(study.codes['no-partner']);
  expect(pay.waitingCents).toBeGreaterThanOrEqual(50);
  expect([
    await tables.match.count(),
    await tables.studyPlace.count({ where: { participantId: { not: null } } }),
  ]).toEqual([0, 0]);
});

test('a new pair read their own briefs with no clock running, until the reading time is up', async () => {
  const { begin, tables } = await open({ partnerAwaySeconds: 600 });
  const pair = [await begin(1), await begin(2)];
  for (const visitor of [...pair, ...pair]) await visitor.do('confirm');
  const briefs = pair.map(({ screen }) => screen.brief);
  expect(briefs.map(({ limitCents }) => limitCents).toSorted()).toEqual([30_000, 50_000]);
  await pair[0].do('confirm', { ready: true });
  expect(await tables.match.count()).toBe(0);
  skipSeconds(91);
  await pair[0].reach(({ kind }) => kind === 'table');
  expect((await pair[0].atTable()).match.you.limitCents).toBe(briefs[0].limitCents);
});

test('someone whose partner withdraws during the reading goes on, with full pay', async () => {
  const { begin } = await open();
  const pair = [await begin(1), await begin(2)];
  for (const visitor of pair) await visitor.do('confirm');
  await pair[0].do('withdraw');
  expect((await pair[1].do('state')).screen).toMatchObject({
    ending: 'partner-left',
    pay: { bonusCents: 100 },
  });
});

test('a stand-in is named as a machine, and recorded beside what was assigned', async () => {
  const { begin, tables } = await open({ waitingRoom: { limitSeconds: 5, standIn: 'bot:linear' } });
  const lone = await begin(1);
  skipSeconds(6);
  expect((await lone.reach(({ kind }) => kind === 'starting')).notices[0]).toMatch(/computer program/);
  await lone.do('confirm', { ready: true });
  await lone.reach(({ kind }) => kind === 'table');
  expect((await lone.atTable()).match.seats).toContainEqual(
    expect.objectContaining({ name: 'Computer', kind: 'bot' }),
  );
  expect(await tables.studySeat.findMany()).toMatchObject([
    { assignedCounterpart: 'participant', actualCounterpart: 'bot:linear', told: 'ai' },
  ]);
});

test('when a partner drops out, the other sees a countdown, skips their second match, and is paid in full', async () => {
  const steps = [CONSENT, MATCH, { id: 'again', kind: 'match', set: { side: 'swapped' } }];
  const { begin, study } = await open({ steps, match: { sameCounterpart: true } });
  const [buyer, seller] = await seatPair(await begin(1), await begin(2));
  skipSeconds(30);
  expect((await buyer.do('state')).screen.partnerLeavesAt).toBeGreaterThan(Date.now());
  skipSeconds(31);
  await buyer.reach(({ interrupted }) => interrupted);
  await buyer.next();
  expect((await buyer.next()).screen).toMatchObject({
    code: study.codes['partner-left'],
    pay: { bonusCents: 200 },
  });
  expect((await seller.do('state')).screen).toMatchObject({ code: study.codes['timed-out'] });
});

test('a pair can meet again with sides swapped', async () => {
  const steps = [CONSENT, MATCH, { id: 'again', kind: 'match', set: { side: 'swapped' } }];
  const { begin } = await open({ steps, match: { sameCounterpart: true } });
  const [buyer, seller] = await seatPair(await begin(1), await begin(2));
  await buyer.atTable('/leave', {});
  for (const visitor of [buyer, seller, buyer, seller]) await visitor.next();
  expect(await seatPair(buyer, seller)).toEqual([seller, buyer]);
});

test("withdrawal leaves the partner's outcome and a count, and the last place of a cell still finds a partner", async () => {
  const { begin, tables, enter, now } = await open({ target: 2 });
  const [buyer, seller] = await seatPair(await begin(1), await begin(2));
  await buyer.say({ action: 'offer', priceCents: 45_000, text: 'I am Ada of Elm Street.' });
  await seller.say({ action: 'accept', text: 'Done.' });
  for (const visitor of [buyer, seller]) await visitor.next();
  await buyer.do('withdraw');
  expect((await seller.do('state')).screen.pay.bonusCents).toBe(75);
  expect(
    (await tables.event.findMany()).map(({ body }) => JSON.parse(body).moves[0].text).toSorted(),
  ).toEqual(['', 'Done.']);
  expect(await tables.studyWithdrawal.findMany()).toMatchObject([{ cell: 'all', mode: 'real' }]);

  const last = await seatPair(await begin(3), await begin(4));
  await last[0].atTable('/leave', {});
  for (const visitor of last) await visitor.next();
  expect((await now()).completers).toBe(3);
  expect((await enter(5)).screen.ending).toBe('full');
});
