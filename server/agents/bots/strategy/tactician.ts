import { surplus } from '../../../../shared/engine/thread.ts';
import { formatMoney } from '../../../../shared/price/money.ts';
import { seededRandom } from '../../../../shared/random.ts';
import { between, better, drawIn, grainOf, roundFor, worse, type Range } from '../../schedule.ts';
import { beliefOf } from './belief.ts';
import type { Stance, Strategy } from './position.ts';
import { demandAt, priceAt, replyTo } from './tactics.ts';

/** A buyer's first offer, as a share of the most that it could pay. A seller anchors at its asking price. */
const ANCHOR: Range = [0.52, 0.68];
/** The demand of its first real move. */
const FAIR_DEMAND = { buyer: [0.22, 0.34], seller: [0.25, 0.39] } as const;
/** The demand that it keeps to the end against someone who never moves, and at most this share of its anchor's. */
const WALK_AWAY = { buyer: [0.115, 0.145], seller: [0.18, 0.22], ofAnchor: 0.45 } as const;
/** The deadline only bites in the last round or two. */
const LATENESS = 30;

/** Anchors, tests the counterpart once, then waits for one who is coming anyway and trades with one who is not. */
export const tactician: Strategy = (position, pace) => {
  const { role, seed, path, own, theirs, answered, time } = position;
  const random = seededRandom(seed, 'tactics');
  const anchorCents = role === 'buyer' ? path.endCents * drawIn(random, ANCHOR) : path.openingCents;
  const fairDemand = drawIn(random, FAIR_DEMAND[role]) / Math.sqrt(pace);
  const walkAway = Math.min(
    drawIn(random, WALK_AWAY[role]),
    WALK_AWAY.ofAnchor * demandAt(position, anchorCents),
  );

  const [last, best] = [own.at(-1), theirs.at(-1)];
  const belief = best ? beliefOf(position, best) : undefined;
  let wanted: Stance = { offerCents: anchorCents, why: 'I anchor, to set the range that we talk in.' };
  if (last && belief && answered) wanted = replyTo(position, belief, last, fairDemand);
  else if (last)
    wanted = { offerCents: last, why: 'I have nothing to answer, and I do not bid against myself.' };

  const floorCents = roundFor(role, priceAt(position, walkAway * (1 - (belief?.trust ?? 0))));
  const forced = between(anchorCents, floorCents, time ** LATENESS);
  const pressed = surplus(role, forced, wanted.offerCents) > grainOf(forced);
  const why = pressed ? 'Time is nearly up, so I go as far as their record deserves.' : wanted.why;
  const guess = belief?.remainingCents
    ? ` Their steps point to about ${formatMoney(roundFor(role, belief.limitCents), position.currency)}.`
    : '';
  return { offerCents: better(role, worse(role, wanted.offerCents, forced), floorCents), why: why + guess };
};
