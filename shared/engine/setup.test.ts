import { expect, test } from 'vitest';
import { marketOf, TASKS } from '../catalog/tasks.ts';
import { initialState } from './evolve.ts';
import { countsOnBoards } from './boards.ts';
import { marketWith, PHONE, setupOf } from './testing/game.ts';

const draws = (market, count, options = {}) =>
  Array.from({ length: count }, (_, seed) => setupOf(market, { ...options, seed }));
const limitsOf = (seats, side) =>
  seats.filter(({ seat }) => seat[0] === side).map(({ limitCents }) => limitCents);

test('in every task, drawn limits stay near the published ones, below the asking price, and leave a zone', () => {
  for (const market of TASKS.map(marketOf)) {
    const zone = Math.min(...limitsOf(market.seats, 'b')) - Math.max(...limitsOf(market.seats, 's'));
    for (const { seats, scale } of draws(market, 30)) {
      const moved = seats.map(({ limitCents }, i) =>
        Math.abs(limitCents - market.seats[i].limitCents * scale),
      );
      expect(Math.max(...moved)).toBeLessThanOrEqual(0.4 * zone * scale + 1e-6);
      expect(seats.filter(({ limitCents, askingCents }) => limitCents >= askingCents)).toEqual([]);
      expect(Math.min(...limitsOf(seats, 'b'))).toBeGreaterThan(Math.max(...limitsOf(seats, 's')));
    }
  }
});

test('one limit says nothing of the other, beyond the public scale', () => {
  const shifts = draws(PHONE, 2000).map(({ seats, scale }) =>
    seats.map(({ limitCents }, i) => (limitCents / scale - PHONE.seats[i].limitCents) / 21_000),
  );
  const agreeing = shifts.filter(([buyer, seller]) => buyer * seller > 0).length / shifts.length;
  expect(agreeing).toBeCloseTo(0.5, 1);
  expect(Math.min(...shifts.flat())).toBeLessThan(-0.38);
  expect(Math.max(...shifts.flat())).toBeGreaterThan(0.38);
});

test('benchmark rules and given limits draw and scale nothing', () => {
  expect(setupOf(PHONE, { rules: 'benchmark' })).toMatchObject({
    scale: 1,
    maxRounds: 21,
    seats: PHONE.seats,
  });
  expect(setupOf(PHONE, { limitsCents: { b1: 5 } })).toMatchObject({
    scale: 1,
    seats: [{ limitCents: 5 }, PHONE.seats[1]],
  });
});

test.each([2, 100, 20_000, 30_000])(
  'a seller’s drawn limit stays below an asking price of %i cents',
  (askingCents) => {
    for (const { seats } of draws(PHONE, 20, { askingCents })) {
      expect(seats[1].limitCents).toBeLessThan(askingCents);
      expect(seats[1].limitCents).toBeGreaterThan(0);
    }
  },
);

test.each([
  { options: { limitsCents: { b2: 1 } }, names: 'limitsCents: b2' },
  { options: { askingCents: { b1: 1 } }, names: 'askingCents: b1' },
  { options: { rules: 'benchmark', firstMover: 'seller' }, names: 'firstMover' },
])('a mistake is refused by name: $names', ({ options, names }) => {
  expect(setupOf(PHONE, options).error.message).toContain(names);
});

test('only a drawn one-to-one match against an agent is ranked', () => {
  const seating = { s1: { kind: 'bot' } };
  expect(countsOnBoards(initialState(setupOf(PHONE, { seating, turnSeconds: 60, paceMs: 900 })))).toBe(true);
  const unranked = [
    setupOf(PHONE),
    setupOf(PHONE, { seating: { ...seating, b1: { occupant: null } } }),
    setupOf(marketWith({ b1: 560, s1: 350, s2: 360 }, 'parallel'), { seating }),
    ...[
      { rules: 'benchmark' },
      { maxRounds: 5 },
      { askingCents: 50_000 },
      { limitsCents: { b1: 1 } },
      { firstMover: 'seller' },
    ].map((override) => setupOf(PHONE, { seating, ...override })),
  ];
  expect(unranked.map(initialState).filter(countsOnBoards)).toEqual([]);
});
