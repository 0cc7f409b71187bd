import { WEIGHTS } from '../../../../shared/engine/score.ts';
import { surplus } from '../../../../shared/engine/thread.ts';
import { formatMoney } from '../../../../shared/price/money.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { between, better, drawIn, grainOf, roundFor, worse, type Range } from '../../schedule.ts';
import { beliefOf, isReal, type Belief } from './belief.ts';
import { conceded, ownSteps, type Position, type Stance, type Strategy } from './position.ts';

// A "demand" is the surplus that a price leaves this seat, as a share of that price.

/** A buyer's first offer, as a share of the most that it could pay. A seller anchors at its asking price. */
const ANCHOR: Range = [0.52, 0.68];
/** The demand of its first real move. */
const FAIR_DEMAND: Range = [0.22, 0.34];
/** The demand that it keeps to the end against someone who never moves. */
const WALK_AWAY = { buyer: [0.115, 0.145], seller: [0.18, 0.22] } as const;
/** What is left of the demand after its first real move at the most, after a traded step, and after a stall. */
const KEPT = { invited: 0.8, traded: 0.58, stalled: 0.7 };
/** What it gives for each dollar from someone who is coming anyway. */
const ENCOURAGEMENT = 0.1;
/** A step is answered in full if it is at least this share of the answer. */
const WORTH_ANSWERING = 0.25;
const SOME_TRUST = 0.05;
/** The deadline only bites in the last round or two. */
const LATENESS = 30;

const demandAt = ({ role, limitCents }: Position, cents: number) => surplus(role, limitCents, cents) / cents;

const priceAt = ({ role, limitCents }: Position, demand: number) =>
  limitCents / (role === 'buyer' ? 1 + demand : 1 - demand);

/** Anchors, tests the counterpart once, then waits for one who is coming anyway and trades with one who is not. */
export const tactician: Strategy = (position, pace) => {
  const { role, seed, path, theirs, time } = position;
  const random = seededRandom(seed, 'tactics');
  const anchorCents = role === 'buyer' ? path.endCents * drawIn(random, ANCHOR) : path.openingCents;
  const fairDemand = drawIn(random, FAIR_DEMAND) / Math.sqrt(pace);
  const walkAway = Math.min(drawIn(random, WALK_AWAY[role]), 0.45 * demandAt(position, anchorCents));

  const best = theirs.at(-1);
  const belief = best ? beliefOf(position, best) : undefined;
  const floorCents = roundFor(role, priceAt(position, walkAway * (1 - (belief?.trust ?? 0))));
  const { offerCents, why } = tactic(position, belief, anchorCents, fairDemand);
  const forced = between(anchorCents, floorCents, time ** LATENESS);
  const pressed = surplus(role, forced, offerCents) > grainOf(forced);
  const guess = belief?.remainingCents
    ? ` Their steps point to about ${formatMoney(roundFor(role, belief.limitCents))}.`
    : '';
  return {
    offerCents: better(role, worse(role, offerCents, forced), floorCents),
    why: (pressed ? 'Time is nearly up, so I go as far as their record deserves.' : why) + guess,
  };
};

function tactic(
  position: Position,
  belief: Belief | undefined,
  anchorCents: number,
  fairDemand: number,
): Stance {
  const { role, own, theirs, answered } = position;
  const last = own.at(-1);
  if (last === undefined)
    return { offerCents: anchorCents, why: 'I anchor, to set the range that we talk in.' };
  if (!belief || !answered)
    return { offerCents: last, why: 'I have nothing to answer, and I do not bid against myself.' };

  const demand = demandAt(position, last);
  const steps = ownSteps(position);
  const invited = demand <= fairDemand * 1.05 && steps.some((step) => isReal(step, last));
  // Whoever moves second is half a step further on.
  const fair = theirs[0] === null ? fairDemand : fairDemand * Math.sqrt(KEPT.traded);
  const next = priceAt(position, invited ? demand * KEPT.traded : Math.min(fair, demand * KEPT.invited));
  const coming = belief.remainingCents > costOfRound(position, belief);

  if (belief.unprompted && coming) {
    const step = Math.max(ENCOURAGEMENT * belief.lastStepCents, steps.at(-1) ? 0 : grainOf(last));
    const offerCents = better(role, next, conceded(role, last, step));
    return {
      offerCents,
      why: 'They concede without being paid to, so I give just enough to keep them coming.',
    };
  }
  if (own.length === 1) {
    const offerCents = roundFor(role, conceded(role, last, grainOf(last)));
    return { offerCents, why: 'I make a token step, to see whether they concede for nothing.' };
  }
  if (!invited)
    return { offerCents: next, why: 'Waiting gains no more, so I make a real move to invite one.' };
  if (belief.lastStepCents >= WORTH_ANSWERING * Math.abs(next - last)) {
    return { offerCents: next, why: 'They are trading steps with me, so I answer in kind.' };
  }
  if (!coming && belief.trust > SOME_TRUST) {
    const offerCents = priceAt(position, demand * KEPT.stalled);
    return { offerCents, why: 'They moved and then stopped, so they may be near their limit.' };
  }
  return { offerCents: last, why: 'They have not answered my move, so I hold.' };
}

/** What the score's discount takes for one more round, in cents of the zone as it now appears. */
function costOfRound({ limitCents }: Position, belief: Belief): number {
  const zoneCents = Math.abs(belief.limitCents - limitCents);
  const whole = (WEIGHTS.deal + WEIGHTS.efficiency + WEIGHTS.quality) / WEIGHTS.quality;
  return (1 - WEIGHTS.discount) * whole * zoneCents;
}
