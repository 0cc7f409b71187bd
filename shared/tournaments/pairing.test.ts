import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SCENARIOS } from '../ratings/season.ts';
import { bracket, swissRound as swissSteps } from './pairing.ts';
import { gameAndTwin, gamesOf, matchCount, roundCount, roundRobinRounds } from './schedule.ts';
import { atOnce } from './testing/at-once.ts';

const swissRound = (ranked, earlier) => atOnce(swissSteps(ranked, earlier));

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

test.each([2, 3, 6, 8, 11])(
  'a round robin of %i plays each ordered pair once a scenario, evenly all the way',
  (size) => {
    const shape = { format: 'round-robin' as const, scenarios: [...SCENARIOS] };
    const rounds = roundRobinRounds(size, shape.scenarios);
    const games = rounds.flatMap((round, index) => gamesOf(round, index + 1));
    expect(rounds).toHaveLength(roundCount(shape, size));
    expect(games).toHaveLength(matchCount(shape, size));
    expect(new Set(games.map(({ buyer, seller, scenario }) => `${buyer} ${seller} ${scenario}`)).size).toBe(
      size * (size - 1) * 10,
    );
    const played = upTo(size).fill(0);
    for (const game of games) {
      played[game.buyer]++;
      played[game.seller]++;
      expect(Math.max(...played) - Math.min(...played)).toBeLessThanOrEqual(size % 2 ? 4 : 2);
      expect(gameAndTwin(rounds, game.key)).toMatchObject([game, { buyer: game.seller, board: game.board }]);
    }
  },
);

test('a bracket holds everyone once, and no bye meets another', () => {
  for (let size = 2; size <= 128; size++) {
    const pairs = bracket(size);
    expect(
      pairs
        .flat()
        .filter((place) => place !== null)
        .sort((one, other) => one - other),
    ).toEqual(upTo(size));
    expect(pairs.filter(([first]) => first === null)).toEqual([]);
    expect(Math.log2(pairs.length) % 1).toBe(0);
  }
});

test('whatever the standings, a Swiss has no rematch and no second bye for half the field’s rounds', () => {
  const orders = fc.integer({ min: 2, max: 24 }).chain((size) => {
    const length = Math.floor(size / 2);
    return fc.array(fc.shuffledSubarray(upTo(size), { minLength: size }), {
      minLength: length,
      maxLength: length,
    });
  });
  fc.assert(
    fc.property(orders, (standings) => {
      const earlier = [];
      for (const ranked of standings) {
        const pairs = swissRound(ranked, earlier);
        expect(
          pairs
            .flat()
            .filter((place) => place !== null)
            .sort(),
        ).toEqual(ranked.toSorted());
        earlier.push(...pairs);
      }
      expect(new Set(earlier.map((pair) => pair.toSorted().join())).size).toBe(earlier.length);
    }),
    { seed: 5 },
  );
});

test('a Swiss pairs neighbours, gives the bye to the last, and repeats a pair only when it must', () => {
  expect(swissRound([3, 1, 0, 2, 4], [[3, 1]])).toEqual([
    [3, 0],
    [1, 2],
    [4, null],
  ]);
  expect(swissRound([1, 0], [[0, 1]])).toEqual([[1, 0]]);
});
