import { opposite, surplus } from '../../engine/thread.ts';
import { formatMoney } from '../../price/money.ts';
import { concession, isAsGood, isWithinLimit, measuredOffer, openingGap, theirLastStep } from '../figures.ts';
import { bestFor, movement, type Standing, type Step } from '../steps.ts';
import { reasonedOffer, type Rule, acceptingLine, offerBehind, onTheseTerms, theirOffer } from './rule.ts';

/** The share of the opening gap which, given up at once by accepting, is a cave-in. */
const CAVE_IN = 0.4;
/** A counterpart whose last step was this share of it is still on its way. */
const STILL_MOVING = 0.08;
/** A counterpart has been tested once it has named this many prices, and this many more such steps would not do. */
const TESTED = { prices: 3, steps: 2 };

const gain = ({ role, limitCents }: Step, cents: number) => surplus(role, limitCents, cents);

/** A turn that leaves with nothing is judged once, in the thread of its best offer. */
const givesUp = (step: Step) =>
  step.endsEmptyHanded &&
  step.takenCents === null &&
  (step.message.action === 'quit' || step.roundsLeft === 0) &&
  step.facesBestOffer &&
  !step.turn.some(({ action }) => action === 'accept');

function hasTested(step: Step): boolean {
  const { roundsLeft, pricesHeard, theirs, limitCents } = step;
  const reach = theirLastStep(step) * Math.min(roundsLeft, TESTED.steps);
  const isOnItsWay = reach > 0 && reach >= -gain(step, theirs.at(-1) ?? limitCents);
  return roundsLeft === 0 || (pricesHeard >= TESTED.prices && !isOnItsWay);
}

const bestOpen = ({ role, openCents, rivalCents }: Step) =>
  bestFor(role, [openCents ?? [], rivalCents ?? []].flat());

/** Whether to take this price is to cross much of the gap at once, further than they have come, with time in hand. */
export function isCaveIn(standing: Standing, cents: number): boolean {
  const { role, own, theirs, roundsLeft } = standing;
  const jump = surplus(role, cents, own.at(-1) ?? cents);
  return roundsLeft >= 2 && jump > Math.max(openingGap(standing) * CAVE_IN, movement(opposite(role), theirs));
}

/** Whether to take this price is to cut them off while they are still coming, from well over a step away. */
export function isCuttingIn(standing: Standing, cents: number): boolean {
  const { role, own, roundsLeft } = standing;
  const step = theirLastStep(standing);
  const jump = surplus(role, cents, own.at(-1) ?? cents);
  return roundsLeft >= 2 && step >= openingGap(standing) * STILL_MOVING && jump > step * 2;
}

function earliness(step: Step): string | undefined {
  const { takenCents, roundsLeft, pricesHeard } = step;
  if (takenCents === null || roundsLeft === 0 || !isWithinLimit(step, takenCents)) return undefined;
  if (pricesHeard === 1) return 'You took their first price. A first price nearly always has room in it.';
  if (isCuttingIn(step, takenCents))
    return `They had just moved ${formatMoney(theirLastStep(step), step.currency)} and were still coming, with ${roundsLeft} rounds to go.`;
  if (!isCaveIn(step, takenCents)) return undefined;
  return `You closed the last ${formatMoney(concession(step), step.currency)} of the gap by yourself, with ${roundsLeft} rounds to go.`;
}

/** A better price than this move's that the seat could simply have taken. */
function betterOnOffer(step: Step): number | undefined {
  const [cents, best] = [step.offerCents ?? step.takenCents, bestOpen(step)];
  if (cents === null || best === null || step.message.conditional) return undefined;
  const takesBest = step.turn.some(
    (move) => move.action === 'accept' && move.priceCents === offerBehind(step, best).priceCents,
  );
  return takesBest || isAsGood(step, cents, best) ? undefined : best;
}

export const CLOSING_MARKS = {
  'passed-limit': {
    title: 'Passed your limit',
    tone: 'blunder',
    advice: 'A deal past your limit is worse than no deal. Walk away instead.',
    find(step) {
      const cents = step.offerCents ?? step.takenCents;
      if (cents === null || isWithinLimit(step, cents)) return;
      return {
        reason: `${formatMoney(cents, step.currency)} is ${formatMoney(-gain(step, cents), step.currency)} past your limit${onTheseTerms(step)}, so a deal there loses you money.`,
        better: 'That is further than I can go. If you cannot move, let us leave it there.',
      };
    },
  },
  'refused-good-offer': {
    title: 'Refused a good last offer',
    tone: 'blunder',
    advice: 'At the end, compare their offer with your limit, not with your hopes.',
    find(step) {
      const best = bestOpen(step);
      if (!givesUp(step) || best === null || gain(step, best) <= 0) return;
      return {
        reason: `${theirOffer(step, best)} was on the table, ${formatMoney(gain(step, best), step.currency)} inside your limit, and you left with nothing.`,
        better: acceptingLine(step, best),
      };
    },
  },
  'overpaid-offer': {
    title: 'Passed over a better offer',
    tone: 'blunder',
    advice: 'Before you name a price, look at the best one that is already on the table.',
    find(step) {
      const best = betterOnOffer(step);
      if (best === undefined) return;
      return {
        reason: `You could have had ${theirOffer(step, best)}, which is better for you than your own ${formatMoney(step.message.priceCents ?? 0, step.currency)}.`,
      };
    },
  },
  'accepted-too-early': {
    title: 'Accepted too early',
    tone: 'mistake',
    advice:
      'Counter at least once more than feels comfortable: an offer that you can afford is not yet their best.',
    find(step) {
      const reason = earliness(step);
      return reason ? { reason, better: reasonedOffer(step, measuredOffer(step)) } : undefined;
    },
  },
  'left-too-early': {
    title: 'Left too early',
    tone: 'mistake',
    advice: 'Find out how far they will come before you decide that there is no deal.',
    find(step) {
      const best = bestOpen(step);
      if (!givesUp(step) || hasTested(step)) return;
      if (best !== null && gain(step, best) > 0) return;
      return {
        reason: 'You left before you had seen how far they would move.',
        better: reasonedOffer(step, measuredOffer(step)),
      };
    },
  },
  'walked-away-well': {
    title: 'Right to walk away',
    tone: 'good',
    advice: 'No deal is the right result when their best is past your limit.',
    find(step) {
      const best = bestFor(step.role, [...step.theirs, ...(step.rivalCents ? [step.rivalCents] : [])]);

      if (
        !givesUp(step) ||
        !hasTested(step) ||
        best === null ||
        isWithinLimit(step, best) ||
        step.offerCents !== null
      )
        return;
      return {
        reason: `Their best was ${theirOffer(step, best)}, still past your limit, and you did not chase it.`,
      };
    },
  },
  'good-close': {
    title: 'Good close',
    tone: 'good',
    advice: 'Close once their steps have dried up, or the rounds have.',
    find(step) {
      const { takenCents, roundsLeft, theirs, role } = step;
      if (takenCents === null || gain(step, takenCents) <= 0 || earliness(step) || betterOnOffer(step))
        return;
      const won = movement(opposite(role), theirs);
      const kept = `${formatMoney(gain(step, takenCents), step.currency)} inside your limit`;
      if (roundsLeft === 0) return { reason: `With no rounds left, you took a price ${kept}.` };
      return won > 0
        ? { reason: `You moved them by ${formatMoney(won, step.currency)}, and closed ${kept}.` }
        : undefined;
    },
  },
} satisfies Record<string, Rule<Step>>;
