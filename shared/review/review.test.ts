import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decideDropout, decideStandIn } from '../engine/organiser.ts';
import { accept, Game, marketWith, offer, PHONE, quit, reject, talk } from '../engine/testing/game.ts';
import type { Mode } from '../protocol/match.ts';
import { Review } from '../protocol/practice.ts';
import { isRefusal } from '../protocol/refusal.ts';
import { hintFor } from './hints.ts';
import { reviewOf } from './review.ts';
import { trendOf } from './trends.ts';

const reviewed = (game: Game, seat = 'b1') => reviewOf(game.view('organiser'), seat);
const kindsIn = (marks: { kind: string }[]) => marks.map(({ kind }) => kind);

test('a deal is split into what was kept and what was left on the table', () => {
  const game = new Game().alternate(offer(360), offer(520), offer(400), offer(480), accept());
  expect(reviewed(game)).toMatchObject({
    takings: {
      priceCents: 48_000,
      theirLimitCents: 35_000,
      zoneCents: 21_000,
      keptCents: 8000,
      leftCents: 13_000,
    },
    habits: { openedFirst: true, openingCents: 36_000, givenCents: 12_000, receivedCents: 4000, offers: 2 },
  });
  expect(reviewed(game, 's1').takings).toMatchObject({ keptCents: 13_000, leftCents: 8000 });
  expect(reviewOf(game.view('b1'), 'b1')).toEqual(reviewed(game));
});

test('with no deal the whole zone is left, if there was one', () => {
  expect(reviewed(new Game().alternate(quit())).takings).toMatchObject({
    priceCents: null,
    leftCents: 21_000,
  });
  const apart = new Game(marketWith({ b1: 300, s1: 350 })).alternate(quit());
  expect(reviewed(apart).takings).toMatchObject({ zoneCents: -5000, keptCents: 0, leftCents: 0 });
});

test('a market is judged against the counterpart of the deal, and its losers keep nothing', () => {
  const game = new Game(marketWith({ b1: 560, s1: 350, s2: 380 }, 'parallel'))
    .play('b1', offer(360, 's1'), offer(360, 's2'))
    .play('s1', offer(500))
    .play('s2', offer(440))
    .play('b1', reject('s1'), accept('s2'));
  expect(reviewed(game).takings).toMatchObject({ counterpart: 's2', keptCents: 12_000, leftCents: 6000 });
  expect(kindsIn(reviewed(game).marks)).not.toContain('refused-good-offer');
  expect(reviewed(game, 's1').takings).toMatchObject({ priceCents: null, keptCents: 0, leftCents: 21_000 });
});

test('leaving a market is marked once, even where the best offers tie', () => {
  const game = new Game(marketWith({ b1: 560, s1: 350, s2: 350, s3: 350 }, 'parallel'))
    .play('b1', offer(360, 's1'), offer(360, 's2'), offer(360, 's3'))
    .play('s1', offer(500))
    .play('s2', offer(470))
    .play('s3', offer(470))
    .play('b1', quit());
  const refusals = reviewed(game).marks.filter(({ kind }) => kind === 'refused-good-offer');
  expect(refusals.map(({ index }) => game.state.messages[index].to)).toEqual(['s2']);
});

test('in a market that goes on, only a departure that was chosen is marked', () => {
  const offered = () =>
    new Game(marketWith({ b1: 560, s1: 350, s2: 350 }, 'parallel')).play(
      'b1',
      offer(500, 's1'),
      offer(500, 's2'),
    );
  const [lapsed, walked] = [offered(), offered()];
  lapsed.apply(decideDropout(lapsed.state, 's1', 0)).play('s2', accept());
  walked.play('s1', quit()).apply(decideDropout(walked.state, 's2', 0));
  expect(reviewed(lapsed, 's1').marks).toEqual([]);
  expect(kindsIn(reviewed(walked, 's1').marks)).toContain('refused-good-offer');
});

test('each leg has its own opening, and their takings add up', () => {
  const game = new Game({ ...PHONE, legs: 2 }).alternate(offer(360), accept(), offer(500), accept());
  const { marks, takings } = reviewed(game);
  expect(kindsIn(marks)).toEqual(expect.arrayContaining(['strong-anchor', 'weak-anchor']));
  expect(takings).toMatchObject({ priceCents: 43_000, zoneCents: 42_000, keptCents: 26_000 });
});

test('the lessons are the gravest three kinds, with repeats counted', () => {
  const moves = [offer(480), talk(), offer(485), talk(), offer(490), offer(500), quit()];
  expect(kindsIn(reviewed(new Game().alternate(...moves)).lessons)).toEqual([
    'refused-good-offer',
    'bid-against-self',
    'weak-anchor',
  ]);
});

test('nobody is marked for a stand-in’s move, or for dropping out', () => {
  const game = new Game();
  game.apply(decideStandIn(game.state, 'b1', { id: 'bot:linear', name: 'Bot', kind: 'bot' }, 0));
  game.apply([
    {
      type: 'moved',
      at: 0,
      seat: 'b1',
      key: 'k',
      delegated: true,
      moves: [{ to: 's1', action: 'offer', priceCents: 51_000, text: '' }],
    },
  ]);
  game.play('s1', offer(515)).apply(decideDropout(game.state, 'b1', 0));
  expect(reviewed(game).marks).toEqual([]);
});

test('a view that hides the limits has no review', () => {
  expect(() => reviewOf(new Game().view('b1'), 'b1')).toThrow('does not show the limit of s1');
});

const anyMove = fc.oneof(
  { weight: 8, arbitrary: fc.integer({ min: 100, max: 700 }).map((dollars) => offer(dollars)) },
  { weight: 1, arbitrary: fc.constantFrom(talk(), reject(), accept()) },
);
const anyPlay = fc.record({
  mode: fc.constantFrom<Mode>('single', 'parallel', 'sequential'),
  rules: fc.constantFrom('standard' as const, 'benchmark' as const),
  maxRounds: fc.integer({ min: 1, max: 6 }),
  seat: fc.constantFrom('b1', 's1'),
  moves: fc.array(anyMove, { minLength: 40, maxLength: 40 }),
});

/** Plays the same public moves, with every limit but one seat's set to `others`. */
function played({ mode, rules, maxRounds, seat, moves }, others: number, atTurn = (_game: Game) => {}) {
  const seats = mode === 'single' ? ['b1', 's1'] : ['b1', 'b2', 's1', 's2'];
  const own = seat === 'b1' ? 560 : 350;
  const market = marketWith(
    Object.fromEntries(seats.map((other) => [other, other === seat ? own : others])),
    mode,
  );
  const game = new Game(market, { rules, maxRounds, seed: others });
  for (let next = 0; !game.state.outcome;) {
    if (game.due === seat) atTurn(game);
    const { to, pick } = game.view(game.due).turn!;
    const threads = pick ? [to[next % to.length]] : to;
    const turn = threads.map((other) => ({ ...moves[next++ % moves.length], to: other, confirm: true }));
    game.play(game.due, ...(isRefusal(game.decide(game.due, ...turn)) ? threads.map(reject) : turn));
  }
  return game;
}

const anyLimit = fc.integer({ min: 100, max: 900 });
const RUNS = { seed: 6, numRuns: 150 };

test('no hint and no mark depends on anyone else’s limit', () => {
  fc.assert(
    fc.property(anyPlay, anyLimit, anyLimit, (play, one, other) => {
      const coaching = (limit: number) => {
        const hints = [];
        const game = played(play, limit, (now) => hints.push(hintFor(now.view(play.seat) as never)));
        return { hints, marks: Review.parse(reviewed(game, play.seat)).marks };
      };
      expect(coaching(one)).toEqual(coaching(other));
    }),
    RUNS,
  );
});

test('whatever came before, a hint is a legal turn inside the limit', () => {
  fc.assert(
    fc.property(anyPlay, (play) => {
      played(play, 450, (game) => {
        const { moves } = hintFor(game.view(play.seat) as never);
        const turn = moves.map((move) => ({ ...move, priceCents: move.priceCents ?? undefined }));
        expect(game.decide(play.seat, ...turn)).toHaveLength(1);
        for (const { priceCents: cents } of moves)
          expect(cents === null || (play.seat === 'b1' ? cents <= 56_000 : cents >= 35_000)).toBe(true);
      });
    }),
    RUNS,
  );
});

test.each([
  ['x.x', 'seen'],
  ['....x', 'seen'],
  ['xxx.', 'fading'],
  ['xxxx.x..', 'fading'],
  ['xx....', 'gone'],
  ['x.x.', 'steady'],
  ['xxxx', 'steady'],
  ['..xx', 'growing'],
  ['xx...xxx..', 'growing'],
  ['xxx..xx...', 'fading'],
])('a mistake made in %s is %s', (matches, trend) => {
  expect(trendOf([...matches].map((match) => match === 'x'))).toBe(trend);
});
