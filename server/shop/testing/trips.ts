import { expect } from 'vitest';
import { roleOf, surplus, threadOf } from '../../../shared/engine/thread.ts';
import { formatMoney } from '../../../shared/price/money.ts';
import { ladderOf } from '../../../shared/shop/discounts.ts';
import { playTrips } from '../headless.ts';
import { tripOutcome } from '../outcome.ts';
import { findParties } from '../setup.ts';
import { catalogOf, plan, SAMPLE } from './shop.ts';

const EDGES = await catalogOf(
  'A;Washer;Parts;0.01',
  'B;Screw;Parts;0.07',
  'C;Lathe;Tools;8999.99;8500',
  'D;Stamp;Post;5;5',
);

/** No budget, a loose one, tight ones, one that only reaches a cheaper item, and one that is raised. */
export const VARIED_PLANS = [
  ...SAMPLE.items
    .filter(({ stock }) => stock !== 0)
    .map(({ name, listCents }, index) => {
      const quantity = 1 + (index % 3);
      const share = [undefined, 1.5, 1, 0.93, 0.86, 0.6, 0.05][index % 7];
      return plan(
        `${quantity} x ${name}${share ? ` under ${formatMoney(Math.round(listCents * quantity * share), undefined)}` : ''}`,
      );
    }),
  plan('two snapbacks under $60'),
  plan('two snapbacks under $54.40'),
  plan('two snapbacks under $58', { shop: { stepPercent: 5 } }),
  ...['a washer', '1000 screws under $60', 'a lathe under $8,600', 'a stamp for $5'].map((goal) =>
    plan(goal, { catalog: EDGES }),
  ),
];

/** Plays the plans, checks every shop rule in every trip, and gives the outcomes. */
export function playChecked(agents, ids: { buyer: string; seller: string }, plans = VARIED_PLANS) {
  const log = { warn: console.warn, error: console.error };
  const session = { plans, agents, parties: findParties(agents, ids), maxRounds: 5, seed: 1, log };
  return playTrips(session, (state, { order }) => ({ state, order })).then((trips) =>
    trips.map(({ state, order }) => {
      const seatOf = (seat: string) => state.setup.seats.find((other) => other.seat === seat);
      for (const { from, to, priceCents, text } of state.messages) {
        if (roleOf(from) === 'seller') expect(priceCents, 'the seller always counters').not.toBeNull();
        if (priceCents === null) continue;
        expect(ladderOf(seatOf(from).askingCents ?? seatOf(to).askingCents, order)).toContain(priceCents);
        expect(surplus(roleOf(from), seatOf(from).limitCents, priceCents)).toBeGreaterThanOrEqual(0);
        const known = [
          seatOf(from).askingCents ?? seatOf(to).askingCents,
          ...threadOf(state.messages, from, to).map((message) => message.priceCents),
        ];
        const named = (text.match(/\$[\d,]*\d(?:\.\d\d)?/g) ?? []).map((sum) =>
          Math.round(Number(sum.replace(/[$,]/g, '')) * 100),
        );
        if (named.length > 0) expect(named, text).toContain(priceCents);
        expect(known, text).toEqual(expect.arrayContaining(named));
      }
      const outcome = tripOutcome(order, state);
      expect(outcome.totalCents).toBe(state.outcome.priceCents);
      return outcome;
    }),
  );
}

export const closeRate = (outcomes: { accepted: boolean }[]) =>
  outcomes.filter(({ accepted }) => accepted).length / outcomes.length;
