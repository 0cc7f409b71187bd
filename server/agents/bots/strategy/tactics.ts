import { WEIGHTS } from '../../../../shared/engine/score.ts';
import { surplus } from '../../../../shared/engine/thread.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { better, drawIn, grainOf, roundFor, worse, type Range } from '../../schedule.ts';
import { isReal, type Belief } from './belief.ts';
import { conceded, ownSteps, type Position, type Stance } from './position.ts';

/** The surplus that a price leaves this seat, as a share of that price. */
export const demandAt = ({ role, limitCents }: Position, cents: number): number =>
  surplus(role, limitCents, cents) / cents;

export const priceAt = ({ role, limitCents }: Position, demand: number): number =>
  limitCents / (role === 'buyer' ? 1 + demand : 1 - demand);

/** What is left of the demand after an invitation (at the most), after a traded step, and after a stall. */
const KEPT = { invited: 0.88, traded: 0.58, stalled: 0.7 };
/** A power drawn afresh for each step. With fixed ratios, two steps would give the limit away. */
const STEP_BLUR: Range = [0.55, 1.45];
/** A step is answered in full if it is at least this share of the answer. */
const WORTH_ANSWERING = 0.25;
/** The most that a traded step gives for each dollar that it got. */
const MOST_GENEROSITY = 1.2;
/** Someone has stalled, and is not just stonewalling, after this many pauses with at least this much trust. */
const STALL = { pauses: 3, trust: 0.05 };

/**
 * Toward someone who concedes unprompted: what it gives for each dollar, and what is left of its demand for each
 * pause. A buyer's anchor lies further from any deal than an asking price does, so a buyer has to come faster.
 */
const PATIENCE = { buyer: { gives: 0.12, kept: 0.83 }, seller: { gives: 0.04, kept: 0.95 } };

const stance = (offerCents: number, why: string): Stance => ({ offerCents, why });

/** The tactician's reply to an offer, once it has anchored at or moved to `last`. */
export function replyTo(position: Position, belief: Belief, last: number, fairDemand: number): Stance {
  const { role, seed, round, own, theirs } = position;
  const blur = drawIn(seededRandom(seed, 'step', round), STEP_BLUR);
  const demand = demandAt(position, last);
  const keeping = (kept: number) => priceAt(position, demand * kept ** blur);
  const steps = ownSteps(position);
  const invited = demand <= fairDemand * 1.05 && steps.some((step) => isReal(step, last));
  // Whoever moves second is half a step further on.
  const fair = priceAt(position, theirs[0] === null ? fairDemand : fairDemand * Math.sqrt(KEPT.traded));
  const next = invited ? keeping(KEPT.traded) : worse(role, fair, keeping(KEPT.invited));
  const coming = belief.remainingCents > costOfRound(position, belief);

  if (belief.unprompted && coming) {
    const step = Math.max(PATIENCE[role].gives * belief.lastStepCents, steps.at(-1) ? 0 : grainOf(last));
    const cents = better(role, next, conceded(role, last, step));
    return stance(cents, 'They concede without being paid to, so I give just enough to keep them coming.');
  }
  if (belief.unprompted) {
    const cents = keeping(PATIENCE[role].kept ** Math.max(0.5, belief.pauses));
    return stance(cents, 'They have slowed down, so I edge closer, and faster the longer they stay put.');
  }
  if (own.length === 1) {
    const cents = roundFor(role, conceded(role, last, grainOf(last)));
    return stance(cents, 'I make a token step, to see whether they concede for nothing.');
  }
  if (!invited) return stance(next, 'Waiting gains no more, so I make a real move to invite one.');
  if (belief.lastStepCents >= WORTH_ANSWERING * Math.abs(next - last)) {
    const matched = conceded(role, last, MOST_GENEROSITY * belief.lastStepCents);
    return stance(better(role, next, matched), 'They are trading steps with me, so I answer in kind.');
  }
  if (!coming && belief.pauses >= STALL.pauses && belief.trust > STALL.trust) {
    return stance(keeping(KEPT.stalled), 'They moved and then stopped, so they may be near their limit.');
  }
  return stance(last, 'They have not answered my move, so I hold.');
}

/** The most that the score's discount takes for one more round, in cents of the zone as it now appears. */
function costOfRound({ limitCents }: Position, belief: Belief): number {
  const zoneCents = Math.abs(belief.limitCents - limitCents);
  const whole = (WEIGHTS.deal + WEIGHTS.efficiency + WEIGHTS.quality) / WEIGHTS.quality;
  return (1 - WEIGHTS.discount) * whole * zoneCents;
}
