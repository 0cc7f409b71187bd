import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Role } from '../protocol/match.ts';
import { seededRandom } from '../random.ts';
import { assignSides, pairUp } from './pairing.ts';

const ids = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => prefix + index);

test('sides come out even, and no more wishes are refused than must be', () => {
  const wish = fc.constantFrom<Role | undefined>('buyer', 'seller', undefined);
  fc.assert(
    fc.property(fc.array(wish, { maxLength: 40 }), (wishes) => {
      const arrivals = wishes.map((one, index) => ({ id: String(index), wish: one }));
      const sides = assignSides(arrivals, [], seededRandom(1));
      const buyers = [...sides.values()].filter((side) => side === 'buyer').length;
      expect(Math.abs(2 * buyers - wishes.length)).toBeLessThanOrEqual(1);
      const surplus = (side: Role) =>
        wishes.filter((one) => one === side).length - Math.ceil(wishes.length / 2);
      const refused = arrivals.filter((one) => one.wish && one.wish !== sides.get(one.id));
      expect(refused).toHaveLength(Math.max(0, surplus('buyer'), surplus('seller')));
    }),
    { seed: 1 },
  );
});

test('a latecomer takes the side that someone is waiting for', () => {
  expect(assignSides([{ id: 'late', wish: 'buyer' }], ['buyer'], seededRandom(1)).get('late')).toBe('seller');
});

test('everyone is seated once, and as many as can be in pairs', () => {
  fc.assert(
    fc.property(fc.nat(12), fc.nat(12), fc.func(fc.boolean()), (buyers, sellers, suit) => {
      const { pairs, unpaired } = pairUp(ids('b', buyers), ids('s', sellers), suit);
      expect(pairs).toHaveLength(Math.min(buyers, sellers));
      expect([...pairs.flat(), ...unpaired].sort()).toEqual(
        [...ids('b', buyers), ...ids('s', sellers)].sort(),
      );
    }),
    { seed: 1 },
  );
});

test('the last two are not left with each other when they have met', () => {
  const { pairs } = pairUp(ids('b', 3), ids('s', 3), (buyer, seller) => buyer[1] !== seller[1]);
  expect(pairs.filter(([buyer, seller]) => buyer[1] === seller[1])).toEqual([]);
});
