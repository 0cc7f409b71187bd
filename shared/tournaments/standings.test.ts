import { expect, test } from 'vitest';
import { meetingsOf, type Field } from './meetings.ts';
import { gamesOf, roundRobinRounds } from './schedule.ts';
import { nextRound, standingsOf } from './standings.ts';
import { atOnce } from './testing/at-once.ts';

const scenarios = ['used-car'];
const meetings = (field: Field) => atOnce(meetingsOf(field));
const placings = (field: Field) => atOnce(standingsOf(field, meetings(field)));

/** Plays a whole tournament, in which `side` says what one entrant gets against another. */
function play(
  format: Field['format'],
  size: number,
  side: (own: number, other: number) => object,
  more = {},
) {
  const results = new Map();
  const rounds = format === 'round-robin' ? roundRobinRounds(size, scenarios) : [];
  const field: Field = {
    format,
    scenarios,
    results,
    rounds,
    withdrawnIn: Array(size).fill(undefined),
    ...more,
  };
  for (let index = 0; ; index++) {
    const round = rounds[index] ?? atOnce(nextRound(field));
    if (!round) return { ...field, results };
    rounds[index] = round;
    for (const { key, buyer, seller } of gamesOf(round, index + 1))
      results.set(key, {
        buyer: { score: 0, ...side(buyer, seller) },
        seller: { score: 0, ...side(seller, buyer) },
      });
  }
}

const higherWins = (own: number, other: number) => ({ share: 0.5 + (own - other) / 20 });
const level = () => ({ share: 0.5 });
const order = (field: Field) => placings(field).map(({ entrant }) => entrant);

test.each(['round-robin', 'swiss', 'knockout'] as const)('the strongest wins a %s of any size', (format) => {
  for (let size = 2; size <= 9; size++) expect(order(play(format, size, higherWins))[0]).toBe(size - 1);
});

test.each(['round-robin', 'knockout'] as const)(
  'in a %s, level shares go to the better score, and then to the lot',
  (format) => {
    expect(order(play(format, 2, (own) => ({ share: 0.5, score: own })))).toEqual([1, 0]);
    expect(order(play(format, 2, level))).toEqual([0, 1]);
  },
);

test('in a Swiss a level meeting is half a point each, and a bye is one', () => {
  const standings = placings(play('swiss', 3, level, { swissRounds: 1 }));
  expect(standings.map(({ entrant, points }) => [entrant, points])).toEqual([
    [2, 1],
    [0, 0.5],
    [1, 0.5],
  ]);
});

test('in a Swiss, equal points go to whoever met the stronger field, whatever the shares', () => {
  const standings = placings(play('swiss', 7, higherWins));
  const ties = standings
    .slice(1)
    .flatMap((lower, index) => (lower.points === standings[index].points ? [[standings[index], lower]] : []));
  for (const [upper, lower] of ties)
    expect(upper.opponentPoints).toBeGreaterThanOrEqual(lower.opponentPoints);
  expect(ties.some(([upper, lower]) => upper.meanShare < lower.meanShare)).toBe(true);
});

test('half a board does not count', () => {
  const field = play('knockout', 2, higherWins);
  field.results.delete('0001-00-0b');
  expect(meetings(field)).toMatchObject([{ state: 'playing', played: [], winner: null }]);
});

test('a forfeit costs its offender, and leaves the other side’s mean alone', () => {
  const field = play('round-robin', 3, (own, other) => ({
    share: own === 0 ? -0.25 : other === 0 ? null : 0.5,
  }));
  expect(placings(field).map(({ meanShare }) => meanShare)).toEqual([0.5, 0.5, -0.25]);
});

test('a withdrawal strikes all of a round robin’s games, and only the present round’s elsewhere', () => {
  const league = { ...play('round-robin', 4, higherWins), withdrawnIn: [undefined, undefined, undefined, 3] };
  expect(placings(league).map(({ entrant, appearances }) => [entrant, appearances.length])).toEqual([
    [2, 4],
    [1, 4],
    [0, 4],
    [3, 0],
  ]);
  const cup = play('knockout', 4, higherWins, { withdrawnIn: [undefined, undefined, undefined, 2] });
  expect(meetings(cup).map(({ state, winner }) => [state, winner])).toEqual([
    ['played', 3],
    ['played', 2],
    ['walkover', 2],
  ]);
});

test('when both of a knockout pair withdraw, their next opponent has a bye', () => {
  const cup = play('knockout', 4, higherWins, { withdrawnIn: [1, undefined, undefined, 1] });
  expect(meetings(cup).at(-1)).toMatchObject({ state: 'bye', winner: 2 });
});
