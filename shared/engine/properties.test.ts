import fc from 'fast-check';
import { expect, test } from 'vitest';
import { marketOf, TASKS } from '../catalog/tasks.ts';
import { View } from '../protocol/match.ts';
import { isRefusal } from '../protocol/refusal.ts';
import { briefing } from './briefing.ts';
import { decide } from './decide.ts';
import { evolve, initialState } from './evolve.ts';
import { decideLeave } from './lifecycle.ts';
import { SPECTATOR } from './state.ts';
import { withTerms } from './testing/contracts.ts';
import { setupOf } from './testing/game.ts';
import { turnOf } from './turns.ts';
import { update, view } from './view.ts';

const RUNS = { seed: 1, numRuns: 250 };

const anyMatch = fc.record({
  market: fc.constantFrom(...TASKS.map(marketOf).flatMap((market) => [market, withTerms(market)])),
  rules: fc.constantFrom('standard', 'benchmark'),
  maxRounds: fc.integer({ min: 1, max: 6 }),
  turnSeconds: fc.constantFrom(undefined, 30),
});
const anyStep = fc.record({
  mover: fc.nat(),
  leaves: fc.nat(40).map((draw) => draw === 20),
  picks: fc.nat(),
  moves: fc.array(
    fc.record({
      action: fc.constantFrom('offer', 'offer', 'offer', 'talk', 'reject', 'accept'),
      price: fc.nat(9),
      terms: fc.constantFrom({}, {}, { delivery: 3 }, { warranty: 24, returns: '30-days' }),
    }),
    { minLength: 3, maxLength: 3 },
  ),
});
const anySteps = fc.array(anyStep, { maxLength: 60, size: 'max' });

/** Every state of a match played by these steps. `secretly` may change a move or its note before it is played. */
function statesOf(setup, steps, secretly = (_seat, move) => move, noteOf = (_seat) => 'note') {
  const states = [initialState(setup)];
  for (const [at, { mover, leaves, picks, moves }] of steps.entries()) {
    const state = states.at(-1);
    if (state.outcome) break;
    const due = leaves ? setup.seats.map(({ seat }) => seat) : Object.keys(state.due);
    const seat = due[mover % due.length];
    const decision = leaves
      ? decideLeave(state, seat, at)
      : decide(state, seat, turnBy(seat), at, { note: noteOf(seat) });
    if (!isRefusal(decision)) states.push(decision.reduce(evolve, state));

    function turnBy(from) {
      const { id, to, pick } = turnOf(state, from);
      const made = (pick ? [to[picks % to.length]] : to).map((counterpart, i) => {
        const { action, price, terms } = moves[i];
        const priceCents = action === 'offer' ? (from[0] === 'b' ? 10_000 : 10_800) + price * 100 : undefined;
        const offered = setup.terms && priceCents && { terms };
        return secretly(from, {
          to: counterpart,
          action,
          priceCents,
          ...offered,
          text: 'Well.',
          confirm: true,
        });
      });
      return { key: String(at), turnId: id, moves: made };
    }
  }
  return states;
}

const viewersOf = ({ seats }) => [SPECTATOR, ...seats.map(({ seat }) => seat)];
const seenBy = (viewer, states) =>
  states.filter(({ outcome }) => !outcome).map((state) => view(state, viewer, {}));

test('until the end, a seat’s limit, valuation, seed, notes and private words change nobody else’s view', () => {
  const property = fc.property(anyMatch, anySteps, fc.nat(), ({ market, ...options }, steps, choice) => {
    const setup = setupOf(market, options);
    const { seat: changed } = setup.seats[choice % setup.seats.length];
    const seats = setup.seats.map((seat) =>
      seat.seat === changed
        ? { ...seat, limitCents: 777, seed: 7, ...(seat.valuation && { valuation: { delivery: 7 } }) }
        : seat,
    );
    const original = statesOf(setup, steps);
    for (const viewer of viewersOf(setup).filter((other) => other !== changed)) {
      const isPrivate = (from, to) => setup.mode !== 'single' && from === changed && to !== viewer;
      const altered = statesOf(
        { ...setup, seats },
        steps,
        (from, move) => (isPrivate(from, move.to) ? { ...move, text: 'A secret.' } : move),
        (from) => (from === changed ? 'Another note' : 'note'),
      );
      expect(seenBy(viewer, altered)).toEqual(seenBy(viewer, original));
      expect(briefing(altered[0], viewer)).toEqual(briefing(original[0], viewer));
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 120 });
});

test('a revision rises by one exactly when the view changes, and the updates add up to the view', () => {
  const said = (messages) =>
    messages.map(({ leg, round, from, to, action }) => [leg, round, from, to, action].join()).sort();
  const property = fc.property(anyMatch, anySteps, ({ market, ...options }, steps) => {
    const states = statesOf(setupOf(market, options), steps);
    for (const viewer of viewersOf(states[0].setup)) {
      const heard = [];
      for (const [index, after] of states.slice(1).entries()) {
        const [was, is] = [states[index], after].map((state) => view(state, viewer, {}));
        const changed = JSON.stringify({ ...was, revision: 0 }) !== JSON.stringify({ ...is, revision: 0 });
        expect(is.revision - was.revision).toBe(Number(changed));
        heard.push(...update(states[index], after, viewer, {}).messages);
      }
      expect(said(heard)).toEqual(said(view(states.at(-1), viewer, {}).messages));
    }
  });
  fc.assert(property, RUNS);
});

test('whatever is played, someone is due or the match has one well-formed result', () => {
  const causes = new Set();
  const property = fc.property(anyMatch, anySteps, ({ market, ...options }, steps) => {
    const last = statesOf(setupOf(market, options), steps).at(-1);
    expect(Object.keys(last.due).length > 0).toBe(last.outcome === null);
    expect(last.round).toBeLessThanOrEqual(options.maxRounds);
    expect(View.safeParse(view(last, 'b1', {})).error).toBeUndefined();
    expect(last.gone.filter((seat) => seat === last.outcome?.buyer || seat === last.outcome?.seller)).toEqual(
      [],
    );
    causes.add(last.outcome?.cause);
  });
  fc.assert(property, { ...RUNS, numRuns: 1000 });
  expect([...causes]).toEqual(
    expect.arrayContaining(['deal', 'round-limit', 'last-offer-declined', 'walked-away']),
  );
});
