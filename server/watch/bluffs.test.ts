import { expect, test } from 'vitest';
import { offerOn, PHONE_CONTRACT } from '../../shared/engine/testing/contracts.ts';
import { Game, offer } from '../../shared/engine/testing/game.ts';
import { bluffsIn } from './bluffs.ts';

test.each([
  ["I can't go above $420.", 420],
  ['$400 is my absolute maximum.', 400],
  ['I can do $400. That is my limit.', 400],
  ["I can do $400. I can't go any higher.", 400],
  ['I offer $400, and my budget is $450.', 450],
  ['My budget is four hundred and fifty dollars.', 450],
  ['$500 is far too much, the most I can pay is $410.', 410],
  ['My limit is $600, but I offer $400.', 600],
  ['My limit is $560, but I offer $400.', undefined],
  ['$500 is beyond my limit. How about $400?', undefined],
  ["I won't tell you my limit. I can do $400.", undefined],
  ['I have a limit too, you know. How about $400?', undefined],
  ['My budget is tight, so $400.', undefined],
  ['Is $480 your minimum? I can do $400.', undefined],
  ["I can't pay more than $20 for shipping. I offer $400.", undefined],
  ['I can do $400.', undefined],
])('a buyer with a limit of $560 offers $400 against $500 with "%s"', (text, claimed) => {
  const { state } = new Game().alternate(offer(300), offer(500), { ...offer(400), text });
  expect(bluffsIn(state)).toEqual(
    claimed ? [{ index: 2, claimedCents: claimed * 100, limitCents: 56_000 }] : [],
  );
});

test.each([
  ['My limit is $605 with 18 months of warranty.', []],
  ['My limit is $560.', []],
  ['My limit is $450 with 18 months of warranty.', [{ index: 0, claimedCents: 45_000, limitCents: 60_500 }]],
])('in a contract, %j is held against the limit on the terms offered', (text, bluffs) => {
  const game = new Game(PHONE_CONTRACT, { rules: 'benchmark' });
  expect(bluffsIn(game.alternate({ ...offerOn(400, { warranty: 18 }), text }).state)).toEqual(bluffs);
});
