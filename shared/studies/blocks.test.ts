import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstQueue, placesOf } from './blocks.ts';
import { cellsOf, ordersOf } from './conditions.ts';
import { Design } from './design.ts';

const factor = (id: string, count: number, kind = 'between') => ({
  id,
  kind,
  levels: Array.from({ length: count }, (_, level) => ({ id: `l${level}` })),
});

const designOf = (factors: object[], changes = {}) =>
  Design.parse({
    title: 'T',
    contact: 'C',
    seed: 1,
    target: 8,
    factors,
    steps: [
      { id: 'consent', kind: 'consent', text: 'Yes?' },
      { id: 'match', kind: 'match' },
    ],
    ...changes,
  });

const spread = (values: unknown[], kinds: unknown[]) => {
  const counts = kinds.map((kind) => values.filter((value) => value === kind).length);
  return Math.max(...counts) - Math.min(...counts);
};

test('cells stay within a block of each other, sides are even, and a higher target keeps the earlier places', () => {
  const sizes = [fc.nat(), fc.integer({ min: 1, max: 12 }), fc.integer({ min: 2, max: 4 })] as const;
  fc.assert(
    fc.property(...sizes, (seed, target, levels) => {
      const design = designOf([factor('a', levels), factor('b', 2)], { seed, target });
      const places = placesOf(design);
      const cells = places.map(({ cell }) => cell);
      for (const end of cells.keys())
        expect(spread(cells.slice(0, end), cellsOf(design))).toBeLessThanOrEqual(2);
      for (const cell of cellsOf(design)) {
        const own = places.filter((place) => place.cell === cell);
        expect(own).toHaveLength(target);
        expect(
          spread(
            own.map(({ side }) => side),
            ['buyer', 'seller'],
          ),
        ).toBe(target % 2);
        expect(
          spread(
            own.map(({ opens }) => opens),
            [true, false],
          ),
        ).toBe(target % 2);
      }
      expect(placesOf({ ...design, target: target + 3 })).toEqual(expect.arrayContaining(places));
    }),
    { seed: 1, numRuns: 15 },
  );
});

test('the seed decides the order', () => {
  const order = (seed: number) => placesOf(designOf([factor('a', 4)], { seed }));
  expect(order(1)).toEqual(order(1));
  expect(order(1)).not.toEqual(order(2));
});

test.each([2, 3, 4, 5])('each of %i within-subjects levels follows each other one equally often', (count) => {
  const rows = ordersOf(designOf([factor('w', count, 'within')])).map((row) => row.map(({ w }) => w));
  const pairs = rows.flatMap((row) => row.slice(1).map((level, index) => `${row[index]}>${level}`));
  expect(new Set(pairs).size).toBe(count * (count - 1));
  expect(spread(pairs, pairs)).toBe(0);
  for (const row of rows) expect(new Set(row).size).toBe(count);
});

test('people wait in one queue, unless they have been shown their level', () => {
  const queues = (levels: object[]) => {
    const design = designOf([{ id: 'a', levels }], { match: { counterpart: 'participant' } });
    return new Set(cellsOf(design).map((cell) => firstQueue(design, { cell, order: 0 }))).size;
  };
  expect(queues([20, 90].map((turnSeconds) => ({ id: `s${turnSeconds}`, set: { turnSeconds } })))).toBe(1);
  expect(queues(['gain', 'loss'].map((id) => ({ id, texts: { frame: id } })))).toBe(2);
});
