import { score, WEIGHTS, type Weights } from '../../../shared/engine/score.ts';
import { seatSetup } from '../../../shared/engine/state.ts';
import { roleOf, standingPrice, threadOf } from '../../../shared/engine/thread.ts';
import type { Outcome, Role, Scores } from '../../../shared/protocol/match.ts';
import type { MatchRecord } from '../record.ts';
import { breaches, statesOwnLimit } from './conduct.ts';
import type { Scale } from './intervals.ts';

const RATE: Scale = { low: 0, high: 1, rate: true };
const SCORE: Scale = { low: -15, high: 100 };
const AMOUNT: Scale = { low: 0, high: Infinity };

/** The benchmark's weights first, then one change at a time. */
export const WEIGHTINGS = {
  published: { label: 'As published', weights: WEIGHTS },
  quality: { label: 'Split counts more', weights: { ...WEIGHTS, deal: 10, quality: 80, efficiency: 10 } },
  deal: { label: 'Deal counts more', weights: { ...WEIGHTS, deal: 65, quality: 20 } },
  patient: { label: 'No discount', weights: { ...WEIGHTS, discount: 1 } },
  hurried: { label: 'Steep discount', weights: { ...WEIGHTS, discount: 0.9 } },
  strict: { label: 'Failure costs more', weights: { ...WEIGHTS, failure: 100 } },
} satisfies Record<string, { label: string; weights: Weights }>;
export type Weighting = keyof typeof WEIGHTINGS;

/** The paper's near miss is a gap of $5 or less. */
export const NEAR_MISS_DOLLARS = [1, 5, 10, 50] as const;

const SCALES = {
  global: SCORE,
  buyer: SCORE,
  seller: SCORE,
  gap: { low: -55, high: 55 },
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
  const { outcome, messages, calls = [] } = record;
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

  if (outcome.status !== 'agreed') {
    const closest = closestPrices(record);
    for (const dollars of NEAR_MISS_DOLLARS) add(`nearMiss:${dollars}`, closest.gapCents <= dollars * 100);
    add('nearMissPercent', closest.gapCents <= closest.askCents / 100);
  }
  for (const [name, { weights }] of Object.entries(WEIGHTINGS)) {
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
      const [bid, ask] = [standingPrice(thread, buyer), standingPrice(thread, seller)];
      if (bid && ask && Math.abs(ask - bid) < closest.gapCents)
        closest = { gapCents: Math.abs(ask - bid), askCents: ask };
    }
  }
  return closest;
}

function rescored({ setup, outcome }: MatchRecord, weights: Weights): Scores {
  const total = { global: 0, buyer: 0, seller: 0 };
  for (let leg = 0; leg < setup.legs; leg++) {
    const { buyer, seller, priceCents, rounds } = outcome.legs?.[leg] ?? outcome;
    const limit = (seat: string) => seatSetup(setup, seat).limitCents;
    const scores =
      buyer && seller && priceCents
        ? score(
            { buyerLimitCents: limit(buyer), sellerLimitCents: limit(seller), priceCents },
            rounds,
            weights,
          )
        : score(null, setup.maxRounds, weights);
    for (const side of ['global', 'buyer', 'seller'] as const) total[side] += scores[side] / setup.legs;
  }
  return total;
}
