import { expect, test } from 'vitest';
import { accept, Game, marketWith, offer, PHONE, quit, reject, talk } from '../engine/testing/game.ts';
import { ratedSides } from './results.ts';

/** The buyer may pay $560, and the seller needs $350. */
const game = (options = {}, market = PHONE) => new Game({ ...market, id: '1b1p1s/used-smartphone' }, options);

const rated = ({ state }: Game, kind = 'ranked') =>
  ratedSides({ ...state, setup: { ...state.setup, contest: kind ? { kind } : undefined } }).map(
    ({ role, share, ending }) => `${role} ${share.toFixed(2)} ${ending}`,
  );

const beyond = (dollars) => ({ ...offer(dollars), confirm: true });
const TWO_OFFERS_EACH = [offer(360), offer(520), offer(370), offer(510)];
const NO_DEAL = ['buyer 0.00 no-deal', 'seller 0.00 no-deal'];
const FORFEIT = ['buyer -0.25 forfeit'];

test.each([
  ['a deal', [offer(413), accept()], ['buyer 0.70 deal', 'seller 0.30 deal']],
  ['a deal at the limit', [offer(560), accept()], ['buyer 0.00 deal', 'seller 1.00 deal']],
  ['a small breach', [beyond(581), accept()], ['buyer -0.10 breach', 'seller 1.00 deal']],
  ['a huge breach', [beyond(5000), accept()], ['buyer -0.25 breach', 'seller 1.00 deal']],
  ['leaving at once', [quit()], FORFEIT],
  ['leaving after one offer', [offer(360), offer(520), quit()], FORFEIT],
  ['leaving after mere talk', [talk(), offer(520), reject(), offer(510), talk(), talk(), quit()], FORFEIT],
  ['the other side leaving early', [offer(360), quit()], ['seller -0.25 forfeit']],
  ['walking away after two offers', [...TWO_OFFERS_EACH, quit()], NO_DEAL],
  ['a match in play', TWO_OFFERS_EACH, []],
])('%s', (_name, moves, sides) => {
  expect(rated(game().alternate(...moves))).toEqual(sides);
});

test.each(['clock', 'abandoned'])('"%s" is a forfeit however late it comes', (cause) => {
  const late = game().alternate(...TWO_OFFERS_EACH);
  expect(rated(late.apply([{ type: 'left', at: 0, seat: 'b1', cause }]))).toEqual(FORFEIT);
});

test('running out of rounds is no deal', () => {
  expect(rated(game({ maxRounds: 1 }).alternate(offer(360), offer(520), reject()))).toEqual(NO_DEAL);
});

test('nothing comes of a void match, self-play, a match with no zone, or one that the server did not draw', () => {
  const dealt = (...args) => game(...args).alternate(offer(400), accept());
  expect(rated(game().apply([{ type: 'voided', at: 0, cause: 'agent-fault' }]))).toEqual([]);
  expect(rated(dealt({ seating: { b1: { entrant: 'same' }, s1: { entrant: 'same' } } }))).toEqual([]);
  expect(rated(dealt({}, marketWith({ b1: 400, s1: 400 })))).toEqual([]);
  for (const kind of ['', 'daily', 'tournament']) expect(rated(dealt(), kind)).toEqual([]);
});
