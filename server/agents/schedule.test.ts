import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tableOf } from '../../shared/engine/table.ts';
import { acceptablePrice, surplus } from '../../shared/engine/thread.ts';
import { Cents } from '../../shared/protocol/match.ts';
import { anyCents } from './bots/testing/fuzz.ts';
import { MARKETS, mean } from './bots/testing/league.ts';
import { scheduleOf } from './schedule.ts';
import { play } from './testing/play.ts';

const DIFFICULTIES = ['easy', 'normal', 'hard'];

function scheduleFor({ role, limitCents, askingCents, seed, round, maxRounds, difficulty }) {
  const [seat, to] = role === 'buyer' ? ['b1', 's1'] : ['s1', 'b1'];
  const seats = [{ seat: 'b1' }, { seat: 's1', askingCents }];
  const view = { you: { seat, role, limitCents }, seats, messages: [], round, maxRounds };
  return scheduleOf({ view, seed }, to, difficulty);
}

test('for any limit and asking price, the bound runs from the opening to a reserve within the limit', () => {
  const anyTerms = fc.record({
    role: fc.constantFrom('buyer', 'seller'),
    limitCents: anyCents,
    askingCents: fc.option(anyCents, { nil: undefined }),
    seed: fc.nat(),
    maxRounds: fc.integer({ min: 1, max: 30 }),
    difficulty: fc.constantFrom(...DIFFICULTIES),
  });
  const property = fc.property(anyTerms, (terms) => {
    const rounds = Array.from({ length: terms.maxRounds }, (_, index) =>
      scheduleFor({ ...terms, round: index + 1 }),
    );
    const { openingCents, targetCents, boundCents, reserveCents } = rounds.at(-1);
    expect(boundCents).toBe(reserveCents);
    for (const middle of [rounds.map((round) => round.boundCents), [targetCents]]) {
      const path = [openingCents, ...middle, reserveCents, terms.limitCents];
      expect(path.every((cents) => Cents.safeParse(cents).success)).toBe(true);
      expect(path).toEqual(path.toSorted((a, b) => surplus(terms.role, a, b)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

const PHONE = { askingCents: 52_000, maxRounds: 20, difficulty: 'normal' };

test.each([
  { role: 'seller', limits: [33_000, 37_000] },
  { role: 'buyer', limits: [46_000, 50_000] },
])('a $role’s first five rounds can be much the same for limits $40 apart', ({ role, limits }) => {
  const [one, other] = limits.map((limitCents) =>
    Array.from({ length: 200 }, (_, seed) =>
      [1, 2, 3, 4, 5].map((round) => scheduleFor({ ...PHONE, role, limitCents, seed, round }).boundCents),
    ),
  );
  const twinned = one.filter((path) =>
    other.some((twin) => twin.every((cents, i) => Math.abs(cents - path[i]) <= 500)),
  );
  expect(twinned.length).toBeGreaterThan(80);
});

test('a harder schedule gives less by the same round', () => {
  const [easy, normal, hard] = DIFFICULTIES.map(
    (difficulty) =>
      scheduleFor({ ...PHONE, role: 'seller', limitCents: 35_000, seed: 1, round: 6, difficulty }).boundCents,
  );
  expect(easy).toBeLessThan(normal);
  expect(normal).toBeLessThan(hard);
});

test.each(DIFFICULTIES)(
  'two agents that keep to a %s schedule close at least 97% of drawn matches',
  async (difficulty) => {
    const agent = {
      async act(situation) {
        const { view } = situation;
        const options = (view.turn.pick ? view.turn.to.slice(0, 1) : view.turn.to).map((to) => {
          const { rules, messages, seat, role } = tableOf(view, to);
          const priceCents = scheduleOf(situation, to, difficulty).boundCents;
          const open = acceptablePrice(rules, messages, seat);
          return { to, priceCents, good: open !== null && surplus(role, priceCents, open) >= 0 };
        });
        const taken = options.find(({ good }) => good);
        const refusing = taken || view.turn.final;
        return {
          moves: options.map(({ to, priceCents }) =>
            refusing ? { to, action: to === taken?.to ? 'accept' : 'reject' } : { to, priceCents },
          ),
        };
      },
    };
    const deals = [];
    for (const seed of [0, 1, 2]) {
      for (const market of MARKETS) {
        deals.push(
          Number(
            (await play(market, { buyer: agent, seller: agent }, { seed, maxRounds: 4 })).outcome.validDeal,
          ),
        );
      }
    }
    expect(mean(deals)).toBeGreaterThanOrEqual(0.97);
  },
);

test.each([
  { role: 'buyer', seat: 'b1', to: 's1', limitCents: 50_000, targets: [48_000, 45_000, 20_000] },
  { role: 'seller', seat: 's1', to: 'b1', limitCents: 35_000, targets: [37_000, 40_000, 70_000] },
])('a $role’s delegate aims at its target, and opens harder for a harder one', ({ to, targets, ...you }) => {
  const seats = [{ seat: 'b1' }, { seat: 's1', askingCents: 52_000 }];
  const schedules = targets.map((targetCents) => {
    const view = { you, seats, messages: [], round: 1, maxRounds: 20, delegation: { targetCents } };
    return scheduleOf({ view, seed: 1 }, to, 'normal');
  });
  const hardness = schedules.map(({ openingCents }) => surplus(you.role, you.limitCents, openingCents));
  expect(schedules.map(({ targetCents }) => targetCents)).toEqual(targets);
  expect(hardness).toEqual([...new Set(hardness)].sort((a, b) => a - b));
  for (const { targetCents, openingCents } of schedules) {
    expect(surplus(you.role, targetCents, openingCents)).toBeGreaterThanOrEqual(0);
  }
});
