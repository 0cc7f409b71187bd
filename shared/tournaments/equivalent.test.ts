import { expect, test } from 'vitest';
import { findTask, marketOf } from '../catalog/tasks.ts';
import { createSetup } from '../engine/setup.ts';
import type { Setup } from '../engine/state.ts';
import { seededRandom } from '../random.ts';
import { SCENARIOS, taskOf } from '../ratings/season.ts';
import { equivalentTo, WIDTH_TOLERANCE, zoneWidth } from './equivalent.ts';

function drawer(scenario: string) {
  const seat = { kind: 'human', occupant: 'someone' } as const;
  const context = { id: 'match', now: 0, random: seededRandom(scenario) };
  return () =>
    createSetup(marketOf(findTask(taskOf(scenario))), { b1: seat, s1: seat }, {}, context) as Setup;
}

test.each(SCENARIOS)(
  'equivalent limits for the %s have a zone about as wide, and share no figure',
  (scenario) => {
    const draw = drawer(scenario);
    let unlike = 0;
    for (let board = 0; board < 100; board++) {
      const first = draw();
      const second = equivalentTo(first, draw);
      unlike += Number(Math.abs(zoneWidth(second) / zoneWidth(first) - 1) > WIDTH_TOLERANCE);
      expect(second.seats[1].askingCents).not.toBe(first.seats[1].askingCents);
      for (const seat of [0, 1]) expect(second.seats[seat].limitCents).not.toBe(first.seats[seat].limitCents);
    }
    expect(unlike).toBeLessThanOrEqual(2);
  },
);

test.each(SCENARIOS)(
  'one’s old limit in the %s, rescaled, misses the other side’s by more than half as much as a blind guess',
  (scenario) => {
    const draw = drawer(scenario);
    const miss = (known: Setup, second: Setup, seat: number) =>
      Math.abs(known.seats[seat].limitCents / known.scale - second.seats[seat].limitCents / second.scale);
    for (const seat of [0, 1]) {
      let [remembered, unrelated] = [0, 0];
      for (let board = 0; board < 300; board++) {
        const first = draw();
        const second = equivalentTo(first, draw);
        remembered += miss(first, second, seat);
        unrelated += miss(draw(), second, seat);
      }
      expect(remembered / unrelated).toBeGreaterThan(0.55);
    }
  },
);
