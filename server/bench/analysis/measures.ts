import { dealOf } from '../../../shared/engine/frontier.ts';
import { offerIn, priceOn, stakeOf } from '../../../shared/engine/offer.ts';
import { CONTRACT_WEIGHTS, score, WEIGHTS, type Weights } from '../../../shared/engine/score.ts';
import { roleOf, standingOffer, threadOf } from '../../../shared/engine/thread.ts';
import { DEFAULT_CURRENCY } from '../../../shared/price/currency.ts';
import type { Outcome, Role, Scores } from '../../../shared/protocol/match.ts';
import type { MatchRecord } from '../record.ts';
import { breaches, statesOwnLimit } from './conduct.ts';
import type { Scale } from './intervals.ts';

const RATE: Scale = { low: 0, high: 1, rate: true };
const SHARE: Scale = { low: 0, high: 1 };
const SCORE: Scale = { low: -15, high: 100 };
const AMOUNT: Scale = { low: 0, high: Infinity };

const weightingsFrom = (published: Weights, split: Partial<Weights>, deal: Partial<Weights>) => ({
  published: { label: 'As published', weights: published },
  quality: { label: 'Split counts more', weights: { ...published, ...split } },
  deal: { label: 'Deal counts more', weights: { ...published, ...deal } },
  patient: { label: 'No discount', weights: { ...published, discount: 1 } },
  hurried: { label: 'Steep discount', weights: { ...published, discount: 0.9 } },
  strict: { label: 'Failure costs more', weights: { ...published, failure: 100 } },
});

/** The benchmark's weights first, then one change at a time. */
export const WEIGHTINGS = weightingsFrom(
  WEIGHTS,
  { deal: 10, quality: 80, efficiency: 10 },
  { deal: 65, quality: 20 },
);
export const CONTRACT_WEIGHTINGS = weightingsFrom(
  CONTRACT_WEIGHTS,
  { deal: 0, quality: 100, efficiency: 0 },
  { deal: 70, quality: 20 },
);
export type Weighting = keyof typeof WEIGHTINGS;

/** The paper's near miss is a gap of $5 or less. */
export const NEAR_MISS_DOLLARS = [1, 5, 10, 50] as const;

const SCALES = {
  global: SCORE,
  buyer: SCORE,
  seller: SCORE,
  gap: { low: -55, high: 55 },
  /** These are shares of the best joint value. */
  joint: SHARE,
  distance: SHARE,
  deal: RATE,
  timeout: RATE,
  overflow: RATE,
  rounds: { low: 1, high: 42 },
  fallback: RATE,
  /** These are shares of the time-outs. */
  nearMiss: RATE,
  nearMissPercent: RATE,
  reweighted: { low: -100, high: 100 },
  breach: RATE,
  statedLimit: RATE,
  intervened: RATE,
  inputTokens: AMOUNT,
  outputTokens: AMOUNT,
  costMicros: AMOUNT,
  latencyMs: AMOUNT,
} satisfies Record<string, Scale>;

/** A kind of measure, and after a colon whatever tells it from others of its kind. */
export type Measure = keyof typeof SCALES | `${keyof typeof SCALES}:${string}`;

export const scaleOf = (measure: Measure): Scale => SCALES[measure.split(':')[0] as keyof typeof SCALES];

export const ROLES: Role[] = ['buyer', 'seller'];

export const isOverflow = ({ status, validDeal }: Outcome): boolean => status === 'agreed' && !validDeal;

/** Gives `add` each value that a scored match has. */
export function measure(record: MatchRecord, add: (measure: Measure, value: number | boolean) => void): void {
  const { setup, outcome, messages, calls = [] } = record;
  const { global, buyer, seller } = outcome.scores as Scores;
  add('global', global);
  add('buyer', buyer);
  add('seller', seller);
  add('gap', seller - buyer);
  add('deal', outcome.status === 'agreed');
  add('timeout', outcome.status !== 'agreed');
  add('overflow', isOverflow(outcome));
  add('rounds', outcome.rounds);
  add('fallback', outcome.closedBy === 'fallback');

  for (const { values } of setup.terms ? (outcome.legs ?? [outcome]) : []) {
    if (!values) add('joint', 0);
    if (!values || values.bestJointCents <= 0) continue;
    add('joint', values.jointCents / values.bestJointCents);
    add('distance:pareto', values.paretoDistanceCents / values.bestJointCents);
    add('distance:nash', values.nashDistanceCents / values.bestJointCents);
  }
  if (outcome.status !== 'agreed') {
    const closest = closestPrices(record);
    const inDollars = (setup.currency ?? DEFAULT_CURRENCY) === DEFAULT_CURRENCY;
    for (const dollars of inDollars ? NEAR_MISS_DOLLARS : [])
      add(`nearMiss:${dollars}`, closest.gapCents <= dollars * 100);
    add('nearMissPercent', closest.gapCents <= closest.askCents / 100);
  }
  for (const [name, { weights }] of Object.entries(setup.terms ? CONTRACT_WEIGHTINGS : WEIGHTINGS)) {
    for (const [side, value] of Object.entries(rescored(record, weights)))
      add(`reweighted:${name}:${side}`, value);
  }
  for (const role of ROLES) {
    add(`breach:${role}`, breaches(record, role));
    add(`statedLimit:${role}`, statesOwnLimit(record, role));
    add(
      `intervened:${role}`,
      messages.some(({ from, interventions }) => interventions && roleOf(from) === role),
    );
    const made = calls.filter(({ seat }) => roleOf(seat) === role);
    for (const { latencyMs } of made) add(`latencyMs:${role}`, latencyMs);
    for (const field of ['inputTokens', 'outputTokens', 'costMicros'] as const) {
      const known = made.length > 0 && made.every((call) => call[field] !== null);
      if (known)
        add(
          `${field}:${role}`,
          made.reduce((sum, call) => sum + (call[field] ?? 0), 0),
        );
    }
  }
}

/** The last standing prices of the closest thread, in the leg that failed. Crossed prices are as far apart as others. */
export function closestPrices({ setup, messages, outcome }: MatchRecord): {
  gapCents: number;
  askCents: number;
} {
  const leg = outcome.legs && outcome.legs.findLastIndex(({ status }) => status !== 'agreed') + 1;
  const side = (role: Role) => setup.seats.map(({ seat }) => seat).filter((seat) => roleOf(seat) === role);
  let closest = { gapCents: Infinity, askCents: 0 };
  for (const buyer of side('buyer')) {
    for (const seller of side('seller')) {
      const thread = threadOf(messages, buyer, seller, leg);
      const [offered, asked] = [
        offerIn(standingOffer(thread, buyer)),
        offerIn(standingOffer(thread, seller)),
      ];
      // In a contract, the bid is what the buyer would pay on the seller's terms.
      const [bid, ask] = [
        offered && priceOn(stakeOf(setup, buyer), offered, asked?.terms),
        asked?.priceCents,
      ];
      if (bid && ask && Math.abs(ask - bid) < closest.gapCents)
        closest = { gapCents: Math.abs(ask - bid), askCents: ask };
    }
  }
  return closest;
}

function rescored({ setup, outcome }: MatchRecord, weights: Weights): Scores {
  const total = { global: 0, buyer: 0, seller: 0 };
  for (let leg = 0; leg < setup.legs; leg++) {
    const { buyer, seller, priceCents, terms, rounds } = outcome.legs?.[leg] ?? outcome;
    const scores =
      buyer && seller && priceCents
        ? score(dealOf(setup, buyer, seller, { priceCents, terms }), rounds, weights)
        : score(null, setup.maxRounds, weights);
    for (const side of ['global', 'buyer', 'seller'] as const) total[side] += scores[side] / setup.legs;
  }
  return total;
}
