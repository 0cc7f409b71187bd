import { expect, test } from 'vitest';
import { decide } from './decide.ts';
import { decideDelegate, decideReclaim } from './delegation.ts';
import { ABANDONED_AFTER_MS, decideExpiry, decideLeave, decideRetry } from './lifecycle.ts';
import {
  decideCallTime,
  decideDropout,
  decideExtend,
  decideRelease,
  decideResume,
  decideStandIn,
  decideSuspend,
} from './organiser.ts';
import { ORGANISER, SPECTATOR } from './state.ts';
import { accept, Game, marketWith, offer, PHONE } from './testing/game.ts';
import { turnOf } from './turns.ts';

const BOT = { id: 'bot:linear', name: 'Linear', kind: 'bot' };

function classMatch(terms = {}, market = PHONE) {
  const game = new Game(market, { turnSeconds: 30 });
  const setup = { ...game.state.setup, contest: { kind: 'class' }, ...terms };
  game.state = { ...game.state, setup, held: true, private: true };
  return game;
}

test('the organiser sees limits and scores while the players wait for the reveal', () => {
  const game = classMatch().alternate(offer(400), accept());
  expect(game.view(ORGANISER).seats.map(({ limitCents }) => limitCents)).toEqual([56_000, 35_000]);
  expect(game.view(ORGANISER).outcome.scores).not.toBeNull();
  expect(game.view('b1').outcome.scores).toBeNull();
  game.apply(decideRelease(game.state, 0));
  expect(game.view('b1').outcome.scores).not.toBeNull();
  expect(game.state.private).toBe(true);
});

test('no player can lift, leave or outwait a pause by the organiser', () => {
  const game = classMatch();
  game.apply(decideStandIn(game.state, 's1', BOT, 0)).apply(decideSuspend(game.state, 'Eyes front.', 0));
  expect(game.view('b1')).toMatchObject({ suspended: true, fault: 'Eyes front.', turn: null });
  expect(decideRetry(game.state, 1).error.code).toBe('forbidden');
  expect(decideLeave(game.state, 'b1', 1).error.code).toBe('forbidden');
  expect(decideExpiry(game.state, ABANDONED_AFTER_MS + 1)).toEqual([]);
  expect(game.apply(decideReclaim(game.state, 's1', 1)).state.status).toBe('paused');
  game.apply(decideResume(game.state, 100_000));
  expect(game.view('b1')).toMatchObject({ status: 'playing', deadline: 130_000 });
});

test('extra time for one seat holds for its later turns, and does not show to the others', () => {
  const game = classMatch();
  const before = game.view('s1');
  game.apply(decideExtend(game.state, ['b1'], 60, 0));
  expect(game.view('s1')).toEqual(before);
  expect(game.view('b1').deadline).toBe(90_000);
  expect(decideExpiry(game.state, 89_999)).toEqual([]);
  game.alternate(offer(400), offer(500));
  expect(game.view('b1').deadline).toBe(90_000);
  game.apply(decideExtend(game.state, ['b1', 's1'], 10, 0));
  expect(game.view(SPECTATOR).deadline).toBe(40_000);
});

test('calling time ends every leg as a no-deal, and leaves an ended match alone', () => {
  const game = classMatch({}, marketWith({ b1: 560, s1: 350 }, 'single', 2));
  game.apply(decideCallTime(game.state, 0));
  expect(game.state.outcome).toMatchObject({ status: 'timeout', cause: 'time-called' });
  expect(decideCallTime(game.state, 1)).toEqual([]);
  expect(decideDropout(game.state, 'b1', 1)).toEqual([]);
});

test('a seat in a class is handed over only by the organiser, or with their leave', () => {
  const mandate = { agent: BOT.id, ...BOT, limitCents: 50_000, targetCents: 40_000, instructions: '' };
  expect(decideDelegate(classMatch().state, 'b1', mandate, 0).error.code).toBe('forbidden');
  expect(decideDelegate(classMatch({ allowsDelegation: true }).state, 'b1', mandate, 0)).toHaveLength(1);
  const game = classMatch();
  game.apply(decideStandIn(game.state, 'b1', BOT, 0));
  expect(game.view('s1').seats[0].delegate).toEqual({ name: 'Linear', kind: 'bot' });
});

test('free talk takes no turn, moves no clock, binds nobody and counts once', () => {
  const game = classMatch({ freeTalk: true }).play('b1', offer(400));
  const { turn, deadline, round } = game.view('s1');
  for (const seat of ['b1', 's1', 's1'])
    game.apply(
      decide(game.state, seat, { key: 'k', moves: [{ action: 'talk', text: 'Deal at $999!' }] }, 5000),
    );
  expect(game.view('s1')).toMatchObject({ turn, deadline, round, outcome: null });
  expect(game.view('s1').messages.filter(({ free }) => free)).toHaveLength(2);
  expect(game.play('s1', accept()).state.outcome.priceCents).toBe(40_000);
});

test.each([
  ['talk, where it is not free', false, [{ action: 'talk', text: 'Hi' }], 'not-your-turn'],
  ['an offer', true, [offer(400)], 'invalid'],
  ['text that might be an offer', true, [{ text: '$400?' }], 'invalid'],
  ['blank talk', true, [{ action: 'talk', text: ' ' }], 'invalid'],
  ['talk and an offer', true, [{ action: 'talk', text: 'Hi' }, offer(400)], 'invalid'],
])('a turn with no turnId is refused if it is %s', (_, freeTalk, moves, code) => {
  expect(decide(classMatch({ freeTalk }).state, 'b1', { key: 'k', moves }, 0).error.code).toBe(code);
});

test('where the limit binds, confirming does not pass it', () => {
  const move = (pastLimit, dollars) => {
    const { state } = classMatch({ pastLimit });
    const moves = [{ ...offer(dollars), confirm: true }];
    return decide(state, 'b1', { key: 'k', turnId: turnOf(state, 'b1').id, moves }, 0).error?.code;
  };
  expect([move('blocked', 561), move('blocked', 560), move('allowed', 561)]).toEqual([
    'beyond-limit',
    undefined,
    undefined,
  ]);
});

test('a disguised agent is shown as the study says, even after the end, to all but the organiser', () => {
  const shownAs = { name: 'Participant B', kind: 'human' };
  const game = new Game(PHONE, { seating: { s1: { kind: 'model', occupant: 'model:x', shownAs } } });
  game.play('b1', offer(400));
  const moves = [{ to: 'b1', action: 'accept', priceCents: 40_000, text: '' }];
  game.apply([{ type: 'moved', at: 0, seat: 's1', key: 'k', moves, note: 'model thinking' }]);
  expect(game.view('b1').seats[1]).toMatchObject(shownAs);
  expect(JSON.stringify(game.view('b1'))).not.toContain('model');
  expect(game.view(ORGANISER).seats[1]).toMatchObject({ kind: 'model', agent: 'model:x' });
  expect(game.view(ORGANISER).messages[1].note).toBe('model thinking');
});
