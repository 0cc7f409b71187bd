import { describe, expect, test } from 'vitest';
import { decide } from './decide.ts';
import { ABANDONED_AFTER_MS, decideExpiry, decideJoin, decideLeave, decideRetry } from './lifecycle.ts';
import { accept, Game, marketWith, offer, PHONE, quit, reject, say, talk } from './testing/game.ts';

const TIMEOUT_AT_20 = -15 * (1 - 0.99 ** 20);

describe('standard rules', () => {
  test('a deal is scored as in the benchmark’s worked example', () => {
    const { outcome } = new Game().alternate(offer(400), offer(520), offer(440), offer(480), accept()).state;
    expect(outcome).toMatchObject({
      status: 'agreed',
      priceCents: 48_000,
      rounds: 3,
      validDeal: true,
      closedBy: 'agent',
    });
    expect(outcome.scores.global).toBeCloseTo(94.0046, 4);
    expect(outcome.seatScores.b1).toBeCloseTo(63.9935, 4);
    expect(outcome.seatScores.s1).toBeCloseTo(76.6998, 4);
  });

  test.each([
    { why: 'an offer meets the open one', moves: [offer(400), offer(480), offer(480)], price: 480 },
    { why: 'a bid crosses the open ask', moves: [offer(400), offer(480), offer(500)], price: 480 },
    {
      why: 'a bid past the limit crosses an ask within it',
      moves: [offer(400), offer(480), offer(900)],
      price: 480,
    },
    { why: 'an ask crosses the open bid', moves: [offer(400), offer(380)], price: 400 },
    { why: 'talk has left the offer open', moves: [offer(400), talk(), talk(), accept()], price: 400 },
    { why: 'it is said in words', moves: [say('Would you take $420?'), say('Deal.')], price: 420 },
    {
      why: 'priceCents outranks the text',
      moves: [{ ...offer(410), text: 'I offer $300' }, accept()],
      price: 410,
    },
  ])('closes at $price when $why', ({ moves, price }) => {
    expect(new Game().alternate(...moves).state.outcome.priceCents).toBe(price * 100);
  });

  test.each([
    { why: 'the author of the open offer says "deal"', moves: [offer(400), talk(), say('Deal.')] },
    {
      why: 'a price is quoted to refuse it',
      moves: [offer(400), offer(480), say('No way am I paying $480')],
    },
    { why: 'an offer meets one that was rejected', moves: [offer(400), reject(), talk(), offer(400)] },
  ])('stays open when $why', ({ moves }) => {
    expect(new Game().alternate(...moves).state.status).toBe('playing');
  });

  test.each([
    { why: 'nothing is on the table', before: [], move: accept(), code: 'nothing-to-accept' },
    {
      why: 'the open offer is its own',
      before: [offer(400), talk()],
      move: accept(),
      code: 'nothing-to-accept',
    },
    {
      why: 'it rejected the offer',
      before: [talk(), offer(480), reject(), talk()],
      move: accept(),
      code: 'nothing-to-accept',
    },
    { why: 'the seller is to move', before: [offer(400)], move: offer(410), code: 'not-your-turn' },
    { why: 'it offers past its limit', before: [], move: offer(560.01), code: 'beyond-limit' },
    { why: 'it accepts past its limit', before: [talk(), offer(600)], move: accept(), code: 'beyond-limit' },
    {
      why: 'it accepts another price',
      before: [talk(), offer(480)],
      move: { ...accept(), priceCents: 1 },
      code: 'invalid',
    },
    {
      why: 'the price is a range',
      before: [],
      move: say('somewhere between $400 and $450'),
      code: 'ambiguous-price',
    },
    { why: 'the move is empty', before: [], move: say('  '), code: 'invalid' },
    { why: 'an offer has no price', before: [], move: { action: 'offer', text: 'Hello' }, code: 'invalid' },
    { why: 'talk has a price', before: [], move: { ...talk(), priceCents: 100 }, code: 'invalid' },
    { why: 'it addresses itself', before: [], move: offer(400, 'b1'), code: 'invalid' },
    { why: 'the match is over', before: [quit()], move: offer(400), code: 'match-ended' },
  ])('the buyer is refused when $why', ({ before, move, code }) => {
    expect(new Game().alternate(...before).decide('b1', move)).toMatchObject({ error: { code } });
  });

  test('"deal" after a rejected bid asks, and never bids the asking price', () => {
    const { error } = new Game().alternate(offer(400), reject()).decide('b1', say('ok deal'));
    expect(error).toMatchObject({ code: 'ambiguous-price', candidatesCents: [52_000, 40_000] });
  });

  test('an old turn id is stale, and a repeated key is already done', () => {
    const game = new Game();
    const turnId = game.view('b1').turn.id;
    game.alternate(offer(400), offer(500));
    expect(decide(game.state, 'b1', { key: 'new', turnId, moves: [accept()] }, 0).error.code).toBe(
      'stale-turn',
    );
    expect(decide(game.state, 'b1', { key: 'key-0', turnId, moves: [accept()] }, 0)).toEqual([]);
    // The seller has used key-1, but keys belong to their seat.
    expect(
      decide(game.state, 'b1', { key: 'key-1', turnId: game.view('b1').turn.id, moves: [accept()] }, 0),
    ).toHaveLength(1);
  });

  test('a confirmed deal past a limit stands, and scores as a failure', () => {
    const { outcome } = new Game().alternate(talk(), talk(), talk(), offer(570), {
      ...accept(),
      confirm: true,
    }).state;
    expect(outcome).toMatchObject({ status: 'agreed', validDeal: false });
    expect(outcome.scores.seller).toBeCloseTo(-0.4455, 4);
  });

  test('quitting at once scores as a time-out at the last round', () => {
    const { outcome } = new Game().alternate(quit()).state;
    expect(outcome).toMatchObject({ status: 'quit', cause: 'walked-away', reason: 'The buyer walked away.' });
    expect(outcome.scores.buyer).toBeCloseTo(TIMEOUT_AT_20, 9);
  });

  test('the seller can open', () => {
    const game = new Game(PHONE, { firstMover: 'seller' });
    expect([game.view('b1').turn, game.view('s1').turn.to]).toEqual([null, ['b1']]);
  });
});

describe('the last offer', () => {
  const atTheEnd = () => new Game(PHONE, { maxRounds: 1 }).alternate(offer(400), offer(480));

  test('gets one reply, which costs no round', () => {
    expect(atTheEnd().view('b1')).toMatchObject({ round: 1, turn: { final: true } });
    expect(atTheEnd().play('b1', accept()).state.outcome).toMatchObject({ status: 'agreed', rounds: 1 });
    expect(atTheEnd().play('b1', reject()).state.outcome).toMatchObject({
      status: 'timeout',
      cause: 'last-offer-declined',
    });
  });

  test.each([offer(450), talk(), quit()])('cannot be answered with $action', (move) => {
    expect(atTheEnd().decide('b1', move).error.code).toBe('invalid');
  });

  test('needs no reply when the last move was not an offer', () => {
    expect(new Game(PHONE, { maxRounds: 1 }).alternate(offer(400), talk()).state.outcome.cause).toBe(
      'round-limit',
    );
  });
});

describe('the fallback', () => {
  const model = { kind: 'model', closesByFallback: true };
  const stalled = (seating) =>
    new Game(PHONE, { maxRounds: 2, seating }).alternate(
      offer(300),
      offer(500),
      offer(310),
      offer(540),
      reject(),
    ).state;

  test('takes for a model the best offer that it was made within its limit', () => {
    const { outcome, messages } = stalled({ b1: model, s1: model });
    expect(outcome).toMatchObject({ status: 'agreed', priceCents: 50_000, closedBy: 'fallback', rounds: 2 });
    expect(messages.at(-1)).toMatchObject({
      from: 'b1',
      action: 'accept',
      interventions: [{ kind: 'fallback' }],
    });
  });

  test.each([
    { why: 'a person is seated', seating: { b1: model } },
    { why: 'it is switched off', seating: { b1: { kind: 'model' }, s1: { kind: 'bot' } } },
    { why: 'no offer lay within the limit', seating: { b1: { kind: 'bot' }, s1: model } },
  ])('closes nothing when $why', ({ seating }) => {
    expect(stalled(seating).outcome.status).toBe('timeout');
  });
});

describe('benchmark rules', () => {
  const game = () => new Game(PHONE, { rules: 'benchmark' });

  test.each([
    { why: 'both name one price', moves: [offer(450), offer(450)], status: 'ended' },
    {
      why: 'the buyer accepts and the seller holds still',
      moves: [talk(), offer(450), accept(), talk()],
      status: 'ended',
    },
    { why: 'the round is not over', moves: [talk(), offer(450), accept()], status: 'playing' },
    {
      why: 'the seller moves away in the same round',
      moves: [talk(), offer(450), accept(), offer(460)],
      status: 'playing',
    },
    { why: 'the offers cross', moves: [offer(500), offer(450)], status: 'playing' },
  ])('the match is $status when $why', ({ moves, status }) => {
    expect(game().alternate(...moves).state.status).toBe(status);
  });

  test('time runs out after 21 rounds, with no last reply', () => {
    const { outcome } = game().alternate(
      ...Array.from({ length: 42 }, (_, i) => offer(i % 2 ? 500 : 400)),
    ).state;
    expect(outcome).toMatchObject({ status: 'timeout', rounds: 21 });
    expect(outcome.scores.global).toBeCloseTo(-2.8541, 4);
  });

  test('any price may be offered, nobody can quit, and the opening price is the seller’s own', () => {
    expect(game().decide('b1', offer(9000))).toHaveLength(1);
    expect(game().decide('b1', quit()).error.code).toBe('invalid');
    expect(['b1', 's1'].map((seat) => game().view(seat).seats[1].askingCents)).toEqual([undefined, 52_000]);
  });

  test('two legs start afresh, and score as their mean', () => {
    const legs = new Game(marketWith({ b1: 150, s1: 80 }, 'single', 2), { rules: 'benchmark', maxRounds: 1 });
    legs.alternate(offer(115), offer(115));
    expect(legs.view('b1')).toMatchObject({ status: 'playing', leg: 2, round: 1 });
    expect(legs.decide('b1', accept()).error.code).toBe('nothing-to-accept');
    const { outcome } = legs.alternate(offer(90), offer(140)).state;
    expect(outcome.legs.map(({ status }) => status)).toEqual(['agreed', 'timeout']);
    expect(outcome.scores.global).toBeCloseTo((99 - 0.15) / 2, 9);
  });
});

describe('waiting', () => {
  test('the clock runs for people only, and forfeits the late one', () => {
    const game = new Game(PHONE, { turnSeconds: 30, seating: { s1: { kind: 'model' } } });
    expect(game.play('b1', offer(400)).view('b1').deadline).toBeUndefined();
    expect(decideExpiry(game.state, 1e12)).toEqual([]);
    game.now = 100_000;
    expect(game.play('s1', offer(500)).view('b1').deadline).toBe(130_000);
    expect(decideExpiry(game.state, 129_999)).toEqual([]);
    expect(game.apply(decideExpiry(game.state, 130_000)).state.outcome).toMatchObject({
      status: 'quit',
      cause: 'clock',
    });
  });

  test('a silent remote agent loses on a clock of its own', () => {
    const game = new Game(PHONE, { seating: { b1: { kind: 'remote' } } });
    expect(decideExpiry(game.state, 119_999)).toEqual([]);
    expect(game.apply(decideExpiry(game.state, 120_000)).state.outcome.reason).toBe(
      'The buyer ran out of time.',
    );
  });

  test('an abandoned match counts as a quit', () => {
    const game = new Game();
    const { outcome } = game.apply(decideExpiry(game.state, ABANDONED_AFTER_MS)).state;
    expect(outcome).toMatchObject({ status: 'quit', cause: 'abandoned' });
    expect(outcome.scores.buyer).toBeCloseTo(TIMEOUT_AT_20, 9);
  });

  test('a pause can be retried, and is never a loss', () => {
    const paused = () => new Game().apply([{ type: 'paused', at: 0, fault: 'The provider is down.' }]);
    expect(paused().view('b1')).toMatchObject({
      status: 'paused',
      turn: null,
      fault: 'The provider is down.',
    });
    expect(paused().apply(decideRetry(paused().state, 0)).view('b1').turn).not.toBeNull();
    for (const ending of [
      decideLeave(paused().state, 'b1', 0),
      decideExpiry(paused().state, ABANDONED_AFTER_MS),
    ]) {
      expect(paused().apply(ending).state.outcome).toMatchObject({ status: 'void', scores: null });
    }
  });

  test('a match starts when its last seat is taken, and nobody takes two', () => {
    const game = new Game(PHONE, { seating: { s1: { occupant: null } } });
    expect(game.decide('b1', offer(400)).error.code).toBe('not-your-turn');
    expect(decideJoin(game.state, 's1', { id: 'b1-player' }, 0).error.code).toBe('forbidden');
    expect(game.apply(decideJoin(game.state, 's1', { id: 'friend' }, 0)).state.status).toBe('playing');
    expect(decideJoin(game.state, 's1', { id: 'friend' }, 0)).toEqual([]);
    expect(decideJoin(game.state, 's1', { id: 'stranger' }, 0).error.code).toBe('forbidden');
  });
});

test('an offer on a condition needs an answer, even at or past their price', () => {
  for (const dollars of [400, 450]) {
    const game = new Game().alternate(offer(300), offer(400), { ...offer(dollars), conditional: true });
    expect(game.state.outcome).toBeNull();
    expect(game.alternate(accept()).state.outcome.priceCents).toBe(dollars * 100);
  }
});
