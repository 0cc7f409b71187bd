import { expect, test } from 'vitest';
import { decideRelease } from '../../shared/engine/organiser.ts';
import { accept, offer, quit, reject } from '../../shared/engine/testing/game.ts';
import { Aids, Course, FullReview, Learning } from '../../shared/protocol/practice.ts';
import { CAR, CAR_LIMITS, Client, seatTwo } from '../testing/client.ts';
import { serve } from '../testing/server.ts';

const SHEET = {
  walkAwayCents: 1_800_000,
  targetCents: 1_500_000,
  openingCents: 1_250_000,
  guessCents: 1_450_000,
};
const BOT = { b1: 'me', s1: 'bot:linear' };

async function play(client: Client, id: string, ...moves: object[]) {
  for (const move of moves) expect((await client.move(id, move)).error).toBeUndefined();
  return client.until(id, (view) => view.turn ?? view.outcome);
}

async function finished(client: Client, moves: object[], options = {}) {
  const { id } = (await client.start(BOT, { limitsCents: CAR_LIMITS, ...options })).match;
  await play(client, id, ...moves);
  return id as string;
}

async function arranged(terms: object) {
  const { url, services } = await serve();
  const student = await Client.guest(url);
  const { player } = await student.get('/me');
  const { match } = await services.lobby.start(player, { task: CAR, seats: BOT }, { terms });
  return { student, services, id: match.id as string };
}

test('a sheet is kept until the first move, is private, and is held against the match', async () => {
  const { buyer, seller, id } = await seatTwo((await serve()).url);
  await buyer.post(`/matches/${id}/preparation`, { ...SHEET, targetCents: 1 });
  expect(Aids.parse(await buyer.post(`/matches/${id}/preparation`, SHEET)).preparation).toEqual(SHEET);
  await buyer.move(id, offer(15_500));
  expect((await buyer.post(`/matches/${id}/preparation`, SHEET)).error.message).toMatch(
    /before your first move/,
  );
  expect((await buyer.get(`/matches/${id}/review`)).error.message).toMatch(/when the match has ended/);
  await seller.move(id, accept());

  const full = FullReview.parse(await buyer.get(`/matches/${id}/review`));
  expect(full).toMatchObject({ preparation: SHEET, focus: { drill: { id: 'anchoring' } }, wording: null });
  expect(full.review.lessons[0].kind).toBe('weak-anchor');
  expect((await seller.get(`/matches/${id}/review`)).preparation).toBeNull();
  expect((await (await Client.guest(buyer.url)).get(`/matches/${id}/review`)).httpStatus).toBe(403);
});

test('a review lists its marks with their rounds', async () => {
  const { buyer, seller, id } = await seatTwo((await serve()).url);
  await buyer.post(`/matches/${id}/preparation`, { ...SHEET, walkAwayCents: 1_700_000 });
  await buyer.move(id, offer(12_000));
  await seller.move(id, reject());
  await buyer.move(id, offer(12_500));
  await seller.move(id, quit());
  const { marks } = await buyer.get(`/matches/${id}/review`);
  expect(marks).toContainEqual(expect.objectContaining({ kind: 'misread-limit', round: 0 }));
  expect(marks).toContainEqual(expect.objectContaining({ kind: 'bid-against-self', round: 2 }));
});

test('the tactician answers each of my turns, whatever the other limit was', async () => {
  const { url } = await serve();
  const advice = async (s1: number) => {
    const { buyer, seller, id } = await seatTwo(url, { limitsCents: { ...CAR_LIMITS, s1 } });
    for (const [bid, ask] of [
      [12_000, 17_000],
      [13_000, 16_500],
    ]) {
      await buyer.move(id, offer(bid));
      await seller.move(id, offer(ask));
    }
    await buyer.move(id, accept());
    return (await buyer.get(`/matches/${id}/review`)).turns;
  };
  const turns = await advice(1_400_000);
  expect(turns.map(({ indexes }) => indexes)).toEqual([[0], [2], [4]]);
  expect(turns.map(({ tactician }) => tactician.moves[0].action)).toEqual(['offer', 'offer', 'offer']);
  expect(await advice(1_000_000)).toEqual(turns);
});

test('a retry starts just before the chosen turn, counts nowhere, and survives a restart', async () => {
  const first = await serve();
  const student = await Client.guest(first.url);
  const id = await finished(student, [offer(7000), offer(7500), quit()], { limitsCents: undefined });
  const original = await student.view(id);
  const standing = await student.get('/leaderboard?sort=score');
  expect((await student.post(`/matches/${id}/branches`, { index: 1 })).error.message).toMatch(
    /not one of your turns/,
  );

  const { match } = await student.post(`/matches/${id}/branches`, { index: 2 });
  expect(match).toMatchObject({ round: 2, counts: false, contest: { kind: 'practice' }, you: original.you });
  expect(match.messages.map(({ text }) => text)).toEqual(
    original.messages.slice(0, 2).map(({ text }) => text),
  );
  expect((await new Client(first.url).get(`/matches/${match.id}`)).httpStatus).toBe(404);

  await first.close();
  student.url = (await serve({ dataDir: first.dataDir })).url;
  await play(student, match.id, offer(7100), quit());
  expect((await student.get(`/matches/${match.id}/review`)).original).toMatchObject({
    id,
    takings: { priceCents: null },
  });
  expect(await student.view(id)).toEqual(original);
  expect(await student.get('/leaderboard?sort=score')).toEqual(standing);
});

test('in a retry a bot takes a person’s seat, with their prices but not their words', async () => {
  const { buyer, seller, id } = await seatTwo((await serve()).url, { turnSeconds: 60 });
  await buyer.move(id, { text: 'I offer $12,000.' });
  await seller.move(id, { text: 'My own words: I want $16,900.' });
  await buyer.move(id, quit());
  const { match } = await buyer.post(`/matches/${id}/branches`, { index: 2 });
  expect(match).toMatchObject({
    turnSeconds: null,
    seats: [{ kind: 'human' }, { kind: 'bot', agent: 'bot:tactician' }],
    messages: [{ text: 'I offer $12,000.' }, { priceCents: 1_690_000, text: '' }],
  });
  expect((await play(buyer, match.id, offer(12_500))).messages).toHaveLength(4);
  expect((await seller.get('/me/matches')).matches).toHaveLength(1);
});

test('a retry goes on from an offer that its seller made past their limit', async () => {
  const { buyer, seller, id } = await seatTwo((await serve()).url);
  await buyer.move(id, offer(12_000));
  await seller.move(id, { ...offer(13_000), confirm: true });
  await buyer.move(id, quit());
  const { match } = await buyer.post(`/matches/${id}/branches`, { index: 2 });
  await buyer.move(match.id, offer(12_100));
  const { status, messages } = await buyer.until(match.id, (view) => view.turn ?? view.fault);
  expect(status).toBe('playing');
  expect(messages.at(-1).priceCents).toBeGreaterThan(CAR_LIMITS.s1);
});

test.each(['standard', 'benchmark'])(
  'a market under %s rules is reviewed and retried by whole turns',
  async (rules) => {
    const student = await Client.guest((await serve()).url);
    const task = '1b1pms/basic-parallel-two-sellers';
    const { id } = (await student.start({ ...BOT, s2: 'bot:boulware' }, { task, rules, maxRounds: 2 })).match;
    for (const price of [20, 21]) await student.move(id, offer(price, 's1'), offer(price, 's2'));
    await student.move(id, reject('s1'), reject('s2'));
    const { turns } = FullReview.parse(await student.get(`/matches/${id}/review`));
    expect(turns[1]).toMatchObject({ indexes: [4, 5], tactician: { moves: [{ to: 's1' }, { to: 's2' }] } });
    const { match } = await student.post(`/matches/${id}/branches`, { index: 5 });
    expect(match).toMatchObject({ round: 2, turn: { to: ['s1', 's2'] } });
  },
);

test('while the reveal is held, so are the review, retries and progress', async () => {
  const { student, services, id } = await arranged({
    contest: { kind: 'class' },
    holdsReveal: true,
    private: true,
  });
  await play(student, id, offer(9000), quit());
  const statuses = async () => [
    (await student.get(`/matches/${id}/review`)).httpStatus,
    (await student.post(`/matches/${id}/branches`, { index: 0 })).httpStatus,
    (await student.get('/me/learning')).matches.length,
  ];
  expect(await statuses()).toEqual([403, 403, 0]);
  expect((await student.post(`/matches/${id}/wording`)).httpStatus).toBe(403);
  await services.matches.change(id, ({ state }, now) => decideRelease(state, now));
  expect(await statuses()).toEqual([200, 200, 1]);
});

test.each(['ranked', 'daily', 'tournament', 'class', 'study', undefined])(
  'a match of kind %s that counts has no hints',
  async (kind) => {
    const { student, id } = await arranged(kind ? { contest: { kind } } : {});
    expect((await student.get(`/matches/${id}/hint`)).httpStatus).toBe(403);
    expect((await student.get(`/matches/${id}/aids`)).hints).not.toBe(true);
  },
);

test('sparring and custom matches have hints, which follow my plan and not their limit', async () => {
  const student = await Client.guest((await serve()).url);
  const hintIn = async (s1: number) => {
    const { id } = (await student.start(BOT, { limitsCents: { ...CAR_LIMITS, s1 } })).match;
    await student.post(`/matches/${id}/preparation`, SHEET);
    return (await student.get(`/matches/${id}/hint`)).hint;
  };
  expect(await hintIn(1_400_000)).toMatchObject({
    kind: 'anchor',
    moves: [{ priceCents: SHEET.openingCents }],
  });
  expect(await hintIn(1_650_000)).toEqual(await hintIn(1_400_000));

  const { match } = await student.post('/sparring', { task: CAR, role: 'buyer', agent: 'bot:linear' });
  expect(match.counts).toBe(false);
  expect((await student.get(`/matches/${match.id}/hint`)).httpStatus).toBe(200);
  expect((await student.post('/sparring', { task: CAR, role: 'buyer', agent: 'invite' })).httpStatus).toBe(
    400,
  );
});

test('the course counts tries and passes, and a retry of a drill is neither', async () => {
  const student = await Client.guest((await serve()).url);
  const standing = async () =>
    Course.parse(await student.get('/drills')).drills.find(({ id }) => id === 'walking-away');
  const attempt = async (...moves: object[]) => {
    const { id } = (await student.post('/drills/walking-away', {})).match;
    await play(student, id, ...moves);
    return { ...(await student.get(`/matches/${id}/review`)).verdict, matchId: id };
  };
  const failed = await attempt(offer(11_000), quit());
  expect(failed).toMatchObject({ passed: false, goals: [{ met: true }, { met: false }] });
  const retry = (await student.post(`/matches/${failed.matchId}/branches`, { index: 2 })).match;
  await play(student, retry.id, offer(12_000), offer(12_500), quit());
  expect(await standing()).toMatchObject({ tries: 1, passed: false });

  expect(await attempt(...Array(4).fill(offer(11_000)), quit())).toMatchObject({
    passed: true,
    next: { id: 'rivals' },
  });
  expect(await standing()).toMatchObject({ tries: 2, passed: true });
  expect((await student.post('/drills/none', {})).httpStatus).toBe(404);
});

test('progress shows a mistake going, and another staying', async () => {
  const student = await Client.guest((await serve()).url);
  for (const opening of [1000, 1000, 12_000, 12_000, 12_000])
    await finished(student, [offer(opening), quit()]);
  const { matches, habits } = Learning.parse(await student.get('/me/learning'));
  expect(matches).toHaveLength(5);
  expect(habits[0]).toMatchObject({ kind: 'refused-good-offer', trend: 'steady' });
  expect(habits.at(-1)).toMatchObject({
    kind: 'wild-anchor',
    trend: 'gone',
    seenIn: [true, true, false, false, false],
  });
});
