import { expect, test } from 'vitest';
import { briefing } from './briefing.ts';
import { asActor, decideDelegate, decideForAgent, decideReclaim } from './delegation.ts';
import { decideExpiry } from './lifecycle.ts';
import { SPECTATOR } from './state.ts';
import { accept, Game, marketWith, offer, PHONE, quit, talk } from './testing/game.ts';
import { awaited } from './turns.ts';

const MANDATE = {
  agent: 'bot:linear',
  name: 'Linear Bot',
  kind: 'bot',
  targetCents: 41_100,
  limitCents: 46_700,
  instructions: 'Be brief.',
  mayClose: false,
};

const handOver = (game, changes = {}) =>
  game.apply(decideDelegate(game.state, 'b1', { ...MANDATE, ...changes }, game.now));
const agentDecides = (game, move) =>
  decideForAgent(game.state, 'b1', { key: 'a', turnId: game.view('b1').turn.id, moves: [move] }, game.now, {
    note: 'Low.',
  });
const afterAnAsk = (options?) => new Game(PHONE, options).alternate(offer(400), offer(450));

test('a delegate that may close does so, and is marked as the speaker', () => {
  const game = handOver(afterAnAsk(), { mayClose: true });
  expect(awaited(game.state, 'agents')).toEqual(['b1']);
  const { outcome, messages } = game.apply(agentDecides(game, accept())).view('s1');
  expect([outcome.priceCents, messages.at(-1).delegated]).toEqual([45_000, true]);
});

test('a delegate is held to the limit that it was given, and knows no other', () => {
  const game = handOver(new Game({ ...PHONE, id: '1b1p1s/used-smartphone' }), { mayClose: true });
  expect(agentDecides(game, offer(468)).error.code).toBe('beyond-limit');
  expect(agentDecides(game, { ...offer(468), confirm: true }).error.code).toBe('beyond-limit');
  const words = JSON.stringify(briefing(asActor(game.state, 'b1'), 'b1'));
  expect([words.includes('$467'), words.includes('$560')]).toEqual([true, false]);
});

test.each([offer(420), offer(450), accept(), quit()])(
  'one that must ask only proposes to $action',
  (move) => {
    const game = handOver(afterAnAsk());
    const seenBySeller = game.view('s1');
    game.apply(agentDecides(game, move));
    expect(game.view('b1')).toMatchObject({
      status: 'playing',
      proposal: { note: 'Low.', moves: [{ to: 's1' }] },
    });
    expect(game.view('s1')).toEqual(seenBySeller);
    expect(awaited(game.state, 'players')).toEqual(['b1']);
  },
);

test('the person answers a proposal by moving, and the delegate has the next turn', () => {
  const game = handOver(afterAnAsk());
  game.apply(agentDecides(game, offer(420))).alternate(offer(415), offer(445));
  expect([game.view('b1').proposal, awaited(game.state, 'agents')]).toEqual([undefined, ['b1']]);
  expect(game.apply(agentDecides(game, talk())).due).toBe('s1');
});

test('others learn that an agent sits there, and nothing of its mandate', () => {
  const game = handOver(afterAnAsk());
  for (const viewer of ['s1', SPECTATOR]) {
    expect(game.view(viewer).seats[0].delegate).toEqual({ name: 'Linear Bot', kind: 'bot' });
    expect(JSON.stringify(game.view(viewer))).not.toMatch(/41100|46700|Be brief/);
  }
});

test('the seat comes back with a fresh clock, and the match stays off the boards', () => {
  const game = new Game(PHONE, { limitsCents: undefined, turnSeconds: 30, seating: { s1: { kind: 'bot' } } });
  expect(game.view('b1').counts).toBe(true);
  expect(handOver(game, { limitCents: 100, targetCents: 100 }).view('b1').deadline).toBeUndefined();
  const view = game.apply(decideReclaim(game.state, 'b1', 50_000)).view('b1');
  expect([view.counts, view.deadline, view.delegation]).toEqual([false, 80_000, undefined]);
});

test.each([
  { why: "the limit is beyond the person's", changes: { limitCents: 56_001 }, words: 'beyond your own' },
  { why: 'the target is beyond the limit', changes: { targetCents: 46_701 }, words: 'target' },
  {
    why: 'more has been offered already',
    changes: { limitCents: 39_000, targetCents: 1 },
    words: 'already offered $400',
  },
  { why: 'the rules guard nothing', options: { rules: 'benchmark' }, words: 'benchmark' },
])('a hand-over is refused when $why', ({ changes, options, words }) => {
  expect(
    decideDelegate(afterAnAsk(options).state, 'b1', { ...MANDATE, ...changes }, 0).error.message,
  ).toContain(words);
});

test("a proposal restarts its person's clock, and a rival sees nothing of it", () => {
  const game = handOver(new Game(marketWith({ b1: 560, b2: 540, s1: 350 }, 'parallel'), { turnSeconds: 60 }));
  const seenByRival = game.view('b2');
  game.now = 5000;
  expect(game.apply(agentDecides(game, offer(420))).view('b1').deadline).toBe(65_000);
  expect(game.view('b2')).toEqual(seenByRival);
  expect(decideExpiry(game.state, 60_000)).toMatchObject([{ seat: 'b2', cause: 'clock' }]);
});

test('taking the seat back ends a pause that its delegate caused', () => {
  const game = handOver(afterAnAsk()).apply([{ type: 'paused', at: 0, fault: 'Down.' }]);
  expect(game.apply(decideReclaim(game.state, 'b1', 0)).view('b1')).toMatchObject({
    status: 'playing',
    turn: { to: ['s1'] },
  });
});
