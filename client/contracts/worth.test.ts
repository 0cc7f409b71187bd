import { expect, test } from 'vitest';
import { TERMS } from '../../shared/engine/testing/contracts.ts';
import { lessonOf, swingOf, valuesOf } from './worth.ts';

const term = (id: string) => TERMS.find((known) => known.id === id)!;

test('a swing runs from the worst value to the best', () => {
  expect(swingOf({ delivery: -200 }, term('delivery'))).toEqual({ best: 1, worst: 14, cents: 2600 });
});

test('fractional steps give the values that a person would write', () => {
  const rate = { ...term('delivery'), min: 0, max: 0.4, step: 0.1 };
  expect(valuesOf(rate)).toEqual([0, 0.1, 0.2, 0.3, 0.4]);
});

test.each([
  ['warranty', 300, -100, 'buyer'],
  ['delivery', -100, 400, 'seller'],
  ['delivery', -100, 100, 'even'],
  ['delivery', 0, 100, 'seller'],
  ['payment', { transfer: 500 }, { transfer: 100 }, 'both'],
  ['returns', { '14-days': 2000, '30-days': 2500 }, { '14-days': -500, '30-days': -4000 }, 'between'],
])('%s at %j to the buyer and %j to the seller teaches "%s"', (id, buyer, seller, lesson) => {
  expect(lessonOf({ [id]: buyer }, { [id]: seller }, term(id))).toBe(lesson);
});
