import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Terms } from '../protocol/terms.ts';
import { countsOnBoards } from './boards.ts';
import { decideDelegate } from './delegation.ts';
import { initialState } from './evolve.ts';
import { betterForBoth, bestJoint, dealOf, frontierOf, jointOn, pairOf, pointOf } from './frontier.ts';
import { score, weightsOf } from './score.ts';
import { offerOn, OPENING, PHONE_CONTRACT, TERMS, withTerms } from './testing/contracts.ts';
import { accept, Game, marketWith, offer, PHONE, quit, reject, say, setupOf, talk } from './testing/game.ts';

/** The benchmark's worked example. Its base values of 120 and 80 are limits of 118 and 79 with delivery in a day. */
const EXAMPLE = {
  id: 'example',
  mode: 'single',
  legs: 1,
  terms: [
    { ...TERMS[0], max: 7, opening: 1 },
    { ...TERMS[2], options: [TERMS[2].options[0], TERMS[2].options[2]] },
  ],
  seats: [
    { seat: 'b1', limitCents: 11_800, valuation: { delivery: -200, returns: { '30-days': 800 } } },
    {
      seat: 's1',
      limitCents: 7900,
      askingCents: 13_000,
      valuation: { delivery: 100, returns: { '30-days': -300 } },
    },
  ],
};
const AGREED = { delivery: 2, returns: '30-days' };
const example = (options = {}) => new Game(EXAMPLE, options);

describe('scores', () => {
  test.each(['standard', 'benchmark'])('the worked example comes out under %s rules', (rules) => {
    const { outcome } = example({ rules }).alternate(
      talk(),
      talk(),
      talk(),
      talk(),
      offerOn(102, AGREED),
      accept(),
    ).state;
    expect(outcome.scores.global).toBeCloseTo(94.446, 3);
    expect(outcome.scores.buyer).toBeCloseTo(58.806, 3);
    expect(outcome.scores.seller).toBeCloseTo(57.024, 3);
    expect(outcome).toMatchObject({ rounds: 3, terms: AGREED, validDeal: true });
    expect(outcome.values).toEqual({
      buyerCents: 2200,
      sellerCents: 2100,
      jointCents: 4300,
      bestJointCents: 4400,
      paretoDistanceCents: 71,
      nashDistanceCents: 100,
    });
    expect(outcome.reason).toBe(
      'The buyer and the seller agreed on $102 with delivery at 2 days and 30-day returns in round 3.',
    );
  });

  test('no deal, and a deal that leaves a side less than nothing, score as failures', () => {
    expect(example().alternate(quit()).state.outcome.scores.global).toBeCloseTo(-15 * (1 - 0.99 ** 19));
    const { outcome } = example().alternate(
      talk(),
      talk(),
      { ...offerOn(110, { delivery: 7 }), confirm: true },
      accept(),
    ).state;
    expect(outcome).toMatchObject({ validDeal: false, values: { buyerCents: -400 } });
    expect(outcome.scores.seller).toBeCloseTo(-0.15);
  });

  test('in a market, shares are of the best that any pair could make', () => {
    const setup = { ...setupOf(EXAMPLE, { rules: 'benchmark' }) };
    setup.seats = [...setup.seats, { ...setup.seats[1], seat: 's2', limitCents: 3500 }];
    const deal = dealOf(setup, 'b1', 's1', { priceCents: 10_200, terms: AGREED });
    expect(score(deal, 1, weightsOf(setup)).buyer).toBeCloseTo(20 + (80 * 22) / 88);
  });

  test('a contract is on no board, and a held reveal hides its values', () => {
    const seating = { s1: { kind: 'bot' } };
    expect(countsOnBoards(initialState(setupOf(PHONE, { seating })))).toBe(true);
    expect(countsOnBoards(initialState(setupOf(PHONE_CONTRACT, { seating })))).toBe(false);
    const game = example();
    game.state = { ...game.state, held: true };
    const seen = game.alternate(offerOn(102, AGREED), accept()).view('b1');
    expect(seen.outcome).toMatchObject({ terms: AGREED, values: undefined, scores: null });
    expect(seen.seats.map(({ valuation }) => valuation)).toEqual([undefined, undefined]);
  });
});

describe('moves', () => {
  test('terms that are not named stay as last offered, by either side', () => {
    const game = new Game(PHONE_CONTRACT).alternate(
      offer(400),
      offerOn(520, { delivery: 10 }),
      offerOn(430, { warranty: 12 }),
      reject(),
      offer(440),
    );
    expect(game.state.messages.map(({ terms }) => terms)).toEqual([
      OPENING,
      { ...OPENING, delivery: 10 },
      { ...OPENING, delivery: 10, warranty: 12 },
      undefined,
      { ...OPENING, delivery: 10, warranty: 12 },
    ]);
  });

  test.each([
    [offerOn(400, { delivery: 15 }), 'Delivery must be from 1 to 14 days, not 15.'],
    [offerOn(400, { delivery: '3' }), 'not "3"'],
    [offerOn(400, { warranty: 7 }), 'in steps of 3'],
    [offerOn(400, { returns: 'ever' }), 'one of "none" (no returns)'],
    [offerOn(400, { constructor: 1 }), 'There is no term "constructor". The terms are delivery, warranty'],
    [{ terms: { delivery: 3 } }, 'An offer needs a price'],
    [{ action: 'reject', terms: { delivery: 3 } }, 'Terms go with an offer'],
    [{ action: 'accept', terms: { delivery: 3 } }, 'The offer on the table is $500 with delivery at 7 days'],
    [say('400 with delivery in 30 days'), 'from 1 to 14 days, not 30'],
  ])('%j is refused', (move, message) => {
    const { error } = new Game(PHONE_CONTRACT).alternate(talk(), offer(500)).decide('b1', move);
    expect(error).toEqual({ code: 'invalid', message: expect.stringContaining(message) });
  });

  test('a match on price alone takes no terms, and shows none', () => {
    expect(new Game().decide('b1', offerOn(400, { delivery: 3 })).error.message).toContain('price alone');
    expect(JSON.stringify(new Game().alternate(offer(400), accept()).view('b1'))).not.toMatch(
      /terms|valu|currency/,
    );
  });

  test('the limit is on the whole package', () => {
    expect(example().decide('b1', offerOn(126, { returns: '30-days' }))).toHaveLength(1);
    expect(example().decide('b1', offerOn(110, { delivery: 7 })).error).toEqual({
      code: 'beyond-limit',
      message: '$110 is above your limit of $106 on those terms. Confirm it to go ahead.',
    });
    const game = example().alternate(talk(), offerOn(110, { delivery: 7 }));
    expect(game.decide('b1', accept()).error.code).toBe('beyond-limit');
  });

  test('a delegate’s limit must allow the package that its person has offered', () => {
    const { state } = example().alternate(offerOn(100, { delivery: 7 }));
    const handOver = (limitCents) => decideDelegate(state, 'b1', { limitCents, targetCents: 9000 }, 0);
    expect(handOver(11_100).error.message).toContain('already offered $100 with delivery at 7 days');
    expect(handOver(11_200)).toHaveLength(1);
  });
});

describe('closing', () => {
  test('under standard rules a price meets the open offer only on the same terms', () => {
    const game = example().alternate(talk(), offer(100), offerOn(104, AGREED));
    expect(game.state.outcome).toBeNull();
    expect(game.alternate(offer(101)).state.outcome).toMatchObject({ priceCents: 10_400, terms: AGREED });
  });

  test('under benchmark rules both the prices and the terms must be equal', () => {
    const game = example({ rules: 'benchmark' }).alternate(
      offerOn(102, AGREED),
      offerOn(102, { delivery: 3 }),
    );
    expect(game.alternate(offer(104), offer(102)).state.outcome).toBeNull();
    expect(game.alternate(offer(102), talk()).state.outcome.terms).toEqual({ ...AGREED, delivery: 3 });
  });

  test.each(['standard', 'benchmark'])(
    'of two deals, a lone buyer gets the one worth more to it (%s)',
    (rules) => {
      const game = new Game(withTerms(marketWith({ b1: 560, s1: 350, s2: 350 }, 'parallel')), { rules });
      game
        .play('b1', offer(440, 's1'), offerOn(450, { warranty: 24 }, 's2'))
        .play('s1', accept())
        .play('s2', accept());
      expect(game.state.outcome).toMatchObject({ seller: 's2', priceCents: 45_000 });
    },
  );

  test('the fallback takes the offer that was worth most, and not the cheapest', () => {
    const seating = { b1: { kind: 'model', closesByFallback: true }, s1: { kind: 'bot' } };
    const game = example({ seating, maxRounds: 2 });
    game.alternate(
      talk(),
      offerOn(104, AGREED),
      talk(),
      offerOn(100, { delivery: 7, returns: 'none' }),
      reject(),
    );
    expect(game.state.outcome).toMatchObject({ closedBy: 'fallback', priceCents: 10_400, terms: AGREED });
  });
});

describe('the draw', () => {
  const valuations = (options) => setupOf(PHONE_CONTRACT, options).seats.map(({ valuation }) => valuation);

  test('standard rules draw each figure from its scaled range, and benchmark rules take the middle', () => {
    expect(Terms.safeParse(TERMS).error).toBeUndefined();
    const drawn = Array.from({ length: 50 }, (_, seed) => setupOf(PHONE_CONTRACT, { seed }));
    const figures = drawn.map(({ seats, scale }) => seats[0].valuation.warranty / scale);
    expect(Math.min(...figures)).toBeGreaterThan(249);
    expect(Math.max(...figures)).toBeLessThan(501);
    expect(new Set(figures).size).toBeGreaterThan(25);
    expect(valuations({ rules: 'benchmark', seed: 1 })[0]).toMatchObject({
      warranty: 375,
      payment: { card: 0, transfer: 1000 },
    });
  });

  test('an author’s own figures are not scaled, and only a range is drawn', () => {
    const seats = [
      { seat: 'b1', limitCents: 500, limitRangeCents: [400, 600] },
      { seat: 's1', limitCents: 333, askingCents: 777 },
    ];
    const drawn = Array.from({ length: 30 }, (_, seed) =>
      setupOf({ ...PHONE, seats, asStated: true, currency: 'EUR' }, { seed }),
    );
    for (const setup of drawn)
      expect(setup).toMatchObject({ scale: 1, currency: 'EUR', seats: [{}, seats[1]] });
    const limits = drawn.map((setup) => setup.seats[0].limitCents);
    expect(limits.every((cents) => cents >= 400 && cents <= 600) && new Set(limits).size > 5).toBe(true);
  });
});

test('no package lies beyond the frontier, and every one short of it has a deal that is better for both', () => {
  const anyTerms = fc.record({
    delivery: fc.integer({ min: 1, max: 14 }),
    warranty: fc.nat(8).map((steps) => steps * 3),
    returns: fc.constantFrom('none', '14-days', '30-days'),
    payment: fc.constantFrom('card', 'transfer'),
  });
  const property = fc.property(
    fc.nat(),
    anyTerms,
    fc.integer({ min: 30_000, max: 60_000 }),
    (seed, terms, priceCents) => {
      const pair = pairOf(setupOf(PHONE_CONTRACT, { seed }), 'b1', 's1');
      expect(jointOn(pair, terms)).toBeLessThanOrEqual(frontierOf(pair).nash.buyerCents * 2);
      const better = betterForBoth(pair, { priceCents, terms });
      expect(better === null).toBe(bestJoint(pair) - jointOn(pair, terms) < 2);
      if (!better) return;
      const [before, after] = [pointOf(pair, { priceCents, terms }), pointOf(pair, better)];
      expect(after.buyerCents).toBeGreaterThan(before.buyerCents);
      expect(after.sellerCents).toBeGreaterThan(before.sellerCents);
      expect(after.buyerCents + after.sellerCents).toBe(bestJoint(pair));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
