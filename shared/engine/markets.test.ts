import { expect, test } from 'vitest';
import { decideLeave } from './lifecycle.ts';
import { SPECTATOR } from './state.ts';
import { accept, Game, marketWith, offer, quit, talk } from './testing/game.ts';

const TWO_SELLERS = { b1: 560, s1: 350, s2: 360 };
const TWO_BUYERS = { b1: 560, b2: 540, s1: 350 };
const TWO_BY_TWO = { b1: 540, b2: 560, s1: 360, s2: 350 };

const parallel = (limits, options?) => new Game(marketWith(limits, 'parallel'), options);
const sequential = (limits, options?) => new Game(marketWith(limits, 'sequential'), options);

test('a side’s moves stay sealed until all of that side have moved', () => {
  const game = parallel(TWO_BUYERS).play('b2', offer(410));
  expect(game.view('b2').messages).toHaveLength(1);
  expect(game.view('s1')).toMatchObject({ revision: 0, messages: [], turn: null });
  expect(game.view('b1').revision).toBe(0);
  game.play('b1', offer(400));
  expect(game.view('s1')).toMatchObject({
    revision: 1,
    messages: [{ from: 'b1' }, { from: 'b2' }],
    turn: { to: ['b1', 'b2'] },
  });
});

test.each([
  { why: 'a thread is left out', moves: [offer(400, 's1')] },
  { why: 'a thread is addressed twice', moves: [offer(400, 's1'), offer(410, 's1')] },
  { why: 'a move has no address', moves: [offer(400), offer(400, 's2')] },
  { why: 'it both quits and offers', moves: [quit(), offer(400, 's2')] },
])('a parallel turn is refused when $why', ({ moves }) => {
  expect(parallel(TWO_SELLERS).decide('b1', ...moves).error.code).toBe('invalid');
});

test('a refusal names its thread', () => {
  const { error } = parallel(TWO_SELLERS).decide('b1', offer(400, 's1'), offer(900, 's2'));
  expect(error).toMatchObject({ code: 'beyond-limit', to: 's2' });
});

test('a seat accepts at most one offer', () => {
  const game = parallel(TWO_BUYERS).play('b1', offer(400)).play('b2', offer(410));
  expect(game.decide('s1', accept('b1'), accept('b2')).error.code).toBe('invalid');
  expect(game.play('s1', accept('b1'), talk('b2')).state.outcome).toMatchObject({
    buyer: 'b1',
    priceCents: 40_000,
  });
});

test('of several acceptances the lone party’s best stands, and the loser scores a time-out', () => {
  const game = parallel(TWO_SELLERS).play('b1', offer(420, 's1'), offer(400, 's2')).play('s1', accept());
  expect(game.state.status).toBe('playing');
  const { outcome } = game.play('s2', accept()).state;
  expect(outcome).toMatchObject({ seller: 's2', priceCents: 40_000 });
  expect(outcome.seatScores.s1).toBeCloseTo(-15 * (1 - 0.99 ** 20), 9);
});

test('many by many, standard rules draw the winner and benchmark rules take the widest zone', () => {
  const winner = (options) =>
    sequential(TWO_BY_TWO, options)
      .play('b1', offer(450, 's1'))
      .play('b2', offer(450, 's2'))
      .play('s1', accept())
      .play('s2', accept()).state.outcome.buyer;
  const winners = (rules) => new Set(Array.from({ length: 20 }, (_, seed) => winner({ rules, seed })));
  expect(winners('standard')).toEqual(new Set(['b1', 'b2']));
  expect(winners('benchmark')).toEqual(new Set(['b2']));
});

test('a lone seller chooses and speaks first, and can come back to an offer left open', () => {
  const game = sequential(TWO_BUYERS);
  expect(game.view('s1').turn).toMatchObject({ to: ['b1', 'b2'], pick: true });
  game.play('s1', offer(520, 'b1')).play('b1', offer(450)).play('s1', offer(500, 'b2'));
  expect(game.view('b1').turn).toBeNull();
  expect(game.play('b2', offer(400)).play('s1', accept('b1')).state.outcome).toMatchObject({
    buyer: 'b1',
    priceCents: 45_000,
  });
});

test('the market goes on without a seat that leaves, and ends with the last of a side', () => {
  const game = parallel(TWO_SELLERS).play('b1', offer(400, 's1'), offer(400, 's2')).play('s1', accept());
  game.apply(decideLeave(game.state, 's1', 0)).play('s2', offer(500));
  expect(game.view('b1')).toMatchObject({ status: 'playing', round: 2, turn: { to: ['s2'] } });
  expect(game.apply(decideLeave(game.state, 's2', 0)).state.outcome.reason).toBe('Seller 2 walked away.');
});

test('rivals and spectators read nothing until the end, unless threads are opened or only agents play', () => {
  const bots = Object.fromEntries(Object.keys(TWO_SELLERS).map((seat) => [seat, { kind: 'bot' }]));
  const read = (viewer, options?) =>
    sequential(TWO_SELLERS, options).play('b1', offer(400, 's1')).view(viewer).messages.length;
  expect([read('s1'), read('s2'), read(SPECTATOR)]).toEqual([1, 0, 0]);
  expect([read('s2', { openThreads: true }), read(SPECTATOR, { openThreads: true })]).toEqual([1, 0]);
  expect([read('s2', { seating: bots }), read(SPECTATOR, { seating: bots })]).toEqual([0, 1]);
  expect(
    sequential(TWO_SELLERS).play('b1', offer(400, 's1')).play('s1', accept()).view('s2').messages,
  ).toHaveLength(2);
});

test('a price that crosses several open offers takes the best of them', () => {
  const game = parallel(TWO_BY_TWO).play('b1', talk('s1'), talk('s2')).play('b2', talk('s1'), talk('s2'));
  game.play('s1', offer(450, 'b1'), talk('b2')).play('s2', offer(440, 'b1'), talk('b2'));
  game.play('b1', offer(460, 's1'), offer(460, 's2')).play('b2', talk('s1'), talk('s2'));
  expect(game.state.outcome).toMatchObject({ seller: 's2', priceCents: 44_000 });
});

test('one who leaves a paused market does not call it off for the others', () => {
  const game = parallel(TWO_BUYERS, { seating: { s1: { kind: 'model' } } })
    .play('b1', offer(400))
    .play('b2', offer(410));
  game.apply([{ type: 'paused', at: 0, fault: 'Down.' }]);
  expect(game.apply(decideLeave(game.state, 'b2', 0)).state).toMatchObject({
    status: 'paused',
    gone: ['b2'],
  });
  expect(game.apply(decideLeave(game.state, 'b1', 0)).state.outcome.status).toBe('void');
});
