import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marketOf, TASKS } from '../catalog/tasks.ts';
import { View } from '../protocol/match.ts';
import { isRefusal } from '../protocol/refusal.ts';
import { decide } from './decide.ts';
import { evolve, initialState } from './evolve.ts';
import * as organiser from './organiser.ts';
import { withTerms } from './testing/contracts.ts';
import { setupOf } from './testing/game.ts';
import { turnOf } from './turns.ts';
import { view } from './view.ts';

function move(state, seat, at, { action, price, conditional }) {
  const { id, to, pick } = turnOf(state, seat) ?? { id: 'none', to: ['s1'], pick: true };
  const offer = action === 'offer' && {
    priceCents: 10_000 + price * 100,
    conditional,
    ...(state.setup.terms && { terms: { delivery: 1 + price } }),
  };
  const moves = (pick ? to.slice(0, 1) : to).map((to) => ({
    to,
    action,
    text: 'Well.',
    confirm: true,
    ...offer,
  }));
  return decide(state, seat, { key: String(at), turnId: id, moves }, at, {});
}

const COMMANDS = {
  move,
  remark: (state, seat, at) =>
    decide(state, seat, { key: String(at), moves: [{ action: 'talk', text: 'Deal at $5!' }] }, at),
  suspend: (state, _seat, at) => organiser.decideSuspend(state, 'Wait.', at),
  resume: (state, _seat, at) => organiser.decideResume(state, at),
  extend: (state, seat, at) => organiser.decideExtend(state, [seat], 30, at),
  standIn: (state, seat, at) =>
    organiser.decideStandIn(state, seat, { id: 'bot:linear', name: 'Bot', kind: 'bot' }, at),
  dropout: organiser.decideDropout,
  callTime: (state, _seat, at) => organiser.decideCallTime(state, at),
  void: (state, _seat, at) => organiser.decideVoid(state, 'cancelled', at),
};
const WEIGHTS = { move: 60, remark: 8, resume: 10, suspend: 3, extend: 3, standIn: 2 };

const anyStep = fc.record({
  command: fc.oneof(
    ...Object.keys(COMMANDS).map((name) => ({ arbitrary: fc.constant(name), weight: WEIGHTS[name] ?? 1 })),
  ),
  mover: fc.nat(),
  action: fc.constantFrom('offer', 'offer', 'offer', 'talk', 'reject', 'accept'),
  price: fc.nat(9),
  conditional: fc.boolean(),
});
const anyMarket = fc.constantFrom(...TASKS.map(marketOf).flatMap((market) => [market, withTerms(market)]));

function frozen(value) {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

test('any mix of moves, talk and organisers’ commands keeps a match well-formed, changes no earlier state, and replays', () => {
  const played = new Set();
  const property = fc.property(
    anyMarket,
    fc.array(anyStep, { maxLength: 50, size: 'max' }),
    (market, steps) => {
      const setup = {
        ...setupOf(market, { rules: 'standard', maxRounds: 5, turnSeconds: 30 }),
        freeTalk: true,
      };
      const log = [];
      let state = initialState(setup);
      for (const [at, step] of steps.entries()) {
        const { seat } = setup.seats[step.mover % setup.seats.length];
        const events = COMMANDS[step.command](state, seat, at, step);
        if (isRefusal(events) || events.length === 0) continue;
        expect(state.outcome).toBeNull();
        expect(state.status === 'playing' || !['move', 'remark'].includes(step.command)).toBe(true);
        const before = frozen(state);
        state = events.reduce(evolve, state);
        expect(state.due === before.due || step.command !== 'remark').toBe(true);
        expect(Object.keys(state.due).length > 0).toBe(state.outcome === null);
        expect(View.safeParse(view(state, seat, {})).error).toBeUndefined();
        log.push(...events);
        played.add(step.command);
      }
      const stored = JSON.parse(JSON.stringify({ setup, log }));
      expect(stored.log.reduce(evolve, initialState(stored.setup))).toEqual(state);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(played).toEqual(new Set(Object.keys(COMMANDS)));
});
