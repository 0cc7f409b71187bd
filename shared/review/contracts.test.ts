import { expect, test } from 'vitest';
import { valueOf } from '../engine/offer.ts';
import { stakeIn } from '../engine/table.ts';
import { offerOn, PHONE_CONTRACT } from '../engine/testing/contracts.ts';
import { accept, Game, offer } from '../engine/testing/game.ts';
import { hintFor } from './hints.ts';
import { reviewOf } from './review.ts';

const bargained = () =>
  new Game(PHONE_CONTRACT).alternate(
    offer(360),
    offerOn(500, { delivery: 14, payment: 'transfer' }),
    offerOn(380, { payment: 'card' }),
    offerOn(480, { warranty: 12 }),
  );

test('no mark depends on what the terms are worth to the other side', () => {
  const ended = bargained().alternate(accept()).view('b1');
  const seats = ended.seats.map((seat) =>
    seat.seat === 's1' ? { ...seat, limitCents: 100, valuation: {} } : seat,
  );
  const { marks } = reviewOf(ended, 'b1');
  expect(marks.map(({ kind }) => kind)).toContain('left-better-deal');
  expect(reviewOf({ ...ended, seats }, 'b1').marks).toEqual(marks);
});

test('the takings are the values that the deal was scored by', () => {
  const ended = bargained().alternate(accept()).view('b1');
  const { buyerCents, jointCents, bestJointCents } = ended.outcome.values;
  expect(reviewOf(ended, 'b1').takings).toMatchObject({
    keptCents: buyerCents,
    zoneCents: bestJointCents,
    contract: { jointCents, listedCents: ended.you.limitCents - buyerCents },
  });
});

test('a hint’s words alone make its offer, terms and all, at a round price inside the limit', () => {
  const game = bargained();
  const seen = game.view('b1');
  const [{ text, priceCents, terms }] = hintFor(seen).moves;
  expect(game.play('b1', { text }).state.messages.at(-1)).toMatchObject({
    action: 'offer',
    priceCents,
    terms,
  });
  expect(priceCents % 100).toBe(0);
  expect(valueOf(stakeIn(seen), { priceCents, terms })).toBeGreaterThan(0);
});
