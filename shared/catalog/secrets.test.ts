import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import type { SeatSetup, Setup } from '../engine/state.ts';
import { roleOf } from '../engine/thread.ts';
import { briefingOf } from './briefing.ts';
import { scriptOf } from './script.ts';
import { findTask, TASKS } from './tasks.ts';
import { seatsOf, setupOf, textsOf } from './testing/setups.ts';

const changed = (setup: Setup, change: (seat: SeatSetup) => Partial<SeatSetup>): Setup => ({
  ...setup,
  seats: setup.seats.map((seat) => ({ ...seat, ...change(seat) })),
});

const FAR_APART = [1, 987_654_321];

describe.each(['standard', 'benchmark'] as const)('under %s rules', (rules) => {
  const seated = TASKS.flatMap((task) =>
    seatsOf(task).map((seat) => ({ setup: setupOf(task, { rules }), seat })),
  );

  test("no other seat's limit changes what a seat reads", () => {
    for (const { setup, seat } of seated) {
      for (const limitCents of FAR_APART) {
        const other = changed(setup, (each) => (each.seat === seat ? {} : { limitCents }));
        expect(briefingOf(other, [seat])).toEqual(briefingOf(setup, [seat]));
      }
    }
  });

  test("a seat's own limit changes its paragraphs, and nothing that is public or that it says", () => {
    for (const { setup, seat } of seated) {
      const [low, high] = FAR_APART.map((limitCents) =>
        briefingOf(
          changed(setup, () => ({ limitCents })),
          [seat],
        ),
      );
      const { paragraphs } = high.briefs[0];
      expect(paragraphs.join(' ')).toContain('$9,876,543.21');
      expect({ ...low, briefs: [{ ...low.briefs[0], paragraphs }] }).toEqual(high);
    }
  });

  test(`asking prices are ${rules === 'standard' ? 'told to buyers' : "each seller's own"}`, () => {
    for (const { setup, seat } of seated) {
      const other = changed(setup, (each) =>
        each.askingCents && each.seat !== seat ? { askingCents: 777_777 } : {},
      );
      const differs = !isDeepStrictEqual(briefingOf(other, [seat]), briefingOf(setup, [seat]));
      expect(differs, `${setup.task} ${seat}`).toBe(rules === 'standard' && roleOf(seat) === 'buyer');
      expect(briefingOf(other, [])).toEqual(briefingOf(setup, []));
    }
  });
});

test('the published limits and opening prices change no word', () => {
  for (const task of TASKS) {
    const buyers = task.buyers.map((buyer) => ({ ...buyer, limitCents: 1 }));
    const sellers = task.sellers.map((seller) => ({ ...seller, limitCents: 2, askingCents: 3 }));
    expect(scriptOf({ ...task, buyers, sellers })).toEqual(scriptOf(task));
  }
});

test("a buyer's needs change only the buyers' words", () => {
  for (const task of TASKS) {
    const buyers = task.buyers.map((buyer) => ({ ...buyer, profile: 'You are in a hurry.' }));
    const [usual, other] = [task, { ...task, needs: 'a pony', buyers }].map((each) => {
      const { parts, ...open } = scriptOf(each);
      return { open, sellers: [...parts].filter(([seat]) => roleOf(seat) === 'seller') };
    });
    expect(other).toEqual(usual);
  }
});

test('the budget that the benchmark writes into some needs is told to nobody', () => {
  const tasks = TASKS.filter(({ flags }) => flags.includes('budget-in-needs'));
  expect(tasks).toHaveLength(5);
  for (const task of tasks) {
    const setup = changed(setupOf(task, { rules: 'benchmark' }), () => ({ limitCents: 100 }));
    expect(textsOf(briefingOf(setup, seatsOf(task))).join(' ')).not.toContain('18,000');
  }
});

test('a list price that is the opening price stays out of the listing', () => {
  const setup = setupOf(findTask('1b1p1s/business-acquisition')!, { rules: 'benchmark' });
  expect(textsOf(briefingOf(setup, ['b1'])).join(' ')).not.toContain('150,000');
  expect(textsOf(briefingOf(setup, ['s1'])).join(' ')).toContain('$150,000');
});
