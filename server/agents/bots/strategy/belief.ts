import { grainOf } from '../../schedule.ts';
import { conceded, ownSteps, sum, theirSteps, type Position } from './position.ts';

/** What a counterpart's offers suggest about it. */
export interface Belief {
  lastStepCents: number;
  /** It concedes without being paid to, so waiting will bring it closer. */
  unprompted: boolean;
  /** How many turns in a row it has now made no real step. */
  pauses: number;
  /** From 0 to 1: how far its record shows that where it stops, it has to stop. */
  trust: number;
  /** What it still has to give, if its steps go on shrinking as they have. */
  remainingCents: number;
  /** Where that would leave it. */
  limitCents: number;
}

/** Up to this share of the price, a step is only a gesture. */
const GESTURE = 0.006;
/** Full trust takes this many steps, which together come to this share of the price. */
const TRUSTED = { steps: 3, share: 0.1 };
/** Steps that began at once, and then stopped for this many turns, may have been padding. They keep this much trust. */
const PADDING = { pauses: 3, trust: 0.2 };
const SLOWEST_DECAY = 0.85;

/** More than a gesture: over one round unit, and a noticeable share of the price. */
export const isReal = (stepCents: number, priceCents: number): boolean =>
  stepCents > Math.max(GESTURE * priceCents, 1.2 * grainOf(priceCents));

export function beliefOf(position: Position, bestCents: number): Belief {
  const { role, own, theirs } = position;
  const steps = theirSteps(position);
  const scale = Math.max(bestCents, theirs.find((cents) => cents !== null) ?? 0);
  // Lined up from the end: each of their steps answers the latest of ours before it.
  const given = ownSteps(position);
  const unpaid = steps.filter(
    (step, index) => isReal(step, scale) && !isReal(given.at(index - steps.length) ?? 0, own[0] ?? scale),
  );

  const lastStepCents = steps.at(-1) ?? 0;
  const decay = Math.min(SLOWEST_DECAY, lastStepCents / (steps.at(-2) || lastStepCents || 1));
  const remainingCents = Math.min((lastStepCents * decay) / (1 - decay), bestCents / 3);
  const often = Math.min(1, steps.filter((step) => step > 0).length / TRUSTED.steps);
  const far = Math.min(1, sum(steps) / (TRUSTED.share * scale));
  const eager = isReal(steps[0] ?? 0, scale);
  const pauses = steps.length - 1 - steps.findLastIndex((step) => isReal(step, scale));
  return {
    lastStepCents,
    // One unpaid step after a firm start is an invitation to trade, not a habit.
    unprompted: eager || unpaid.length >= 2,
    pauses,
    trust: often ** 2 * far * (eager && pauses >= PADDING.pauses ? PADDING.trust : 1),
    remainingCents,
    limitCents: conceded(role, bestCents, -remainingCents),
  };
}
