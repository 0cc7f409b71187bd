import { expect, test } from 'vitest';
import { accept, Game, offer, PHONE } from '../../shared/engine/testing/game.ts';
import { closingsOf } from './stakes.ts';

const BOTS = { seating: { b1: { kind: 'bot' }, s1: { kind: 'bot' } } };

test('the score if it closed now is the score that accepting then gives', () => {
  const game = new Game(PHONE, BOTS).alternate(offer(300), offer(480));
  const [sellers, halfway, buyers] = closingsOf(game.view('spectator'));
  expect(halfway).toMatchObject({ priceCents: 39_000, valid: true });
  expect(buyers).toMatchObject({ priceCents: 30_000, valid: false });
  expect(sellers.scores).toEqual(game.alternate(accept()).state.outcome.scores);
});

test('there is none without the limits', () => {
  expect(closingsOf(new Game().alternate(offer(300), offer(480)).view('spectator'))).toEqual([]);
});
