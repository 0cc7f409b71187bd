import { opposite } from '../../engine/thread.ts';
import { formatMoney } from '../../price/money.ts';
import {
  concession,
  earlierConcessions,
  isAsGood,
  isWithinLimit,
  measuredOffer,
  openingGap,
  theirLastStep,
} from '../figures.ts';
import { movement, type Standing, type Step } from '../steps.ts';
import { changesTerms } from '../trades.ts';
import { holdingLine, reasonedOffer, type Rule } from './rule.ts';

/** Shares of the opening gap. */
const GAP = { trifle: 0.03, notable: 0.2, large: 1 / 3 };
/** Two steps are the same size if they are within this ratio. */
const SAME = 1.1;
const LOPSIDED_RATIO = 3;

/** What an offer gives up while there is still time. In the last round, a real move is what closes a deal. */
function given(step: Step): number {
  const cents = step.offerCents !== null && step.roundsLeft > 0 ? concession(step) : 0;
  // New terms that are about as good to me, or better, are a proposal to trade: neither a step nor a retreat.
  return changesTerms(step) && cents <= openingGap(step) * GAP.trifle ? 0 : cents;
}
const measured = (step: Step) => reasonedOffer(step, measuredOffer(step));

function isLarge(step: Step): boolean {
  const [cents, gap] = [given(step), openingGap(step)];
  const mostOfAll = cents * 2 > step.totalGivenCents && cents < step.totalGivenCents;
  return cents > gap * GAP.large || (mostOfAll && cents > gap * GAP.notable);
}

const received = ({ role, theirs }: Standing) => Math.max(0, movement(opposite(role), theirs));

/** Whether at this price a seat has given much of the gap, and several times what it got. */
export const isLopsided = (standing: Standing, cents: number): boolean =>
  movement(standing.role, [...standing.own, cents]) >
  Math.max(received(standing) * LOPSIDED_RATIO, openingGap(standing) * GAP.large);

/** A step that only matches theirs is a fair trade, whatever its size. */
const standsOut = (step: Step) => given(step) > Math.max(openingGap(step) * GAP.trifle, theirLastStep(step));

export const CONCEDING_MARKS = {
  'bid-against-self': {
    title: 'Bid against yourself',
    tone: 'mistake',
    advice: 'Move only after they have. If they stand still, repeat your price and ask for theirs.',
    find(step) {
      if (given(step) <= 0 || step.answered) return;
      return {
        reason: `They had not moved since your last offer, and you still gave ${formatMoney(given(step), step.currency)} more. That pays them for waiting.`,
        better: holdingLine(step, step.own.at(-1) ?? 0),
      };
    },
  },
  'large-concession': {
    title: 'Too large a concession',
    tone: 'mistake',
    advice: 'Concede in small steps: one big jump says that there is more to come.',
    find(step) {
      if (!isLarge(step) || !standsOut(step)) return;
      return {
        reason: `You gave ${formatMoney(given(step), step.currency)} in one step, of a gap that began at ${formatMoney(openingGap(step), step.currency)}.`,
        better: measured(step),
      };
    },
  },
  'growing-concession': {
    title: 'Growing concessions',
    tone: 'mistake',
    advice: 'Make each step smaller than the last, so that they see you running out of room.',
    find(step) {
      const last = earlierConcessions(step).at(-1);
      if (!last || given(step) <= last * SAME || !standsOut(step) || isLarge(step)) return;
      return {
        reason: `You gave ${formatMoney(given(step), step.currency)} after ${formatMoney(last, step.currency)}. Steps that grow tell them to hold out.`,
        better: measured(step),
      };
    },
  },
  'even-concessions': {
    title: 'Steps that never shrink',
    tone: 'slip',
    advice: 'Taper your steps. Equal ones promise another.',
    find(step) {
      const steps = [...earlierConcessions(step), given(step)];
      if (steps.length !== 3 || Math.max(...steps) > Math.min(...steps) * SAME || !standsOut(step)) return;
      return {
        reason: `This is your third step of about ${formatMoney(given(step), step.currency)}, so they will expect a fourth.`,
        better: measured(step),
      };
    },
  },
  'one-sided': {
    title: 'Gave far more than you got',
    tone: 'slip',
    advice: 'Keep count of what each side has given, and slow down when you are ahead.',
    find(step) {
      const { role, own, theirs, offerCents, answered } = step;
      if (!offerCents || given(step) <= 0 || own.length < 2 || !answered || isLarge(step)) return;
      // Only the step that tips the balance is marked.
      const wasLopsided = isLopsided({ ...step, theirs: theirs.slice(0, -1) }, own.at(-1) ?? 0);
      if (!isLopsided(step, offerCents) || wasLopsided) return;
      return {
        reason: `By now you had given ${formatMoney(movement(role, [...own, offerCents]), step.currency)}, and they had given ${formatMoney(received(step), step.currency)}.`,
        better: holdingLine(step, step.own.at(-1) ?? 0),
      };
    },
  },
  'went-backwards': {
    title: 'Went back on an offer',
    tone: 'slip',
    advice: 'Stand by a price once you have named it, unless a rival gives you a better one.',
    find(step) {
      const last = step.own.at(-1);
      if (!last || given(step) >= 0 || !isWithinLimit(step, last)) return;
      if (step.rivalCents !== null && isAsGood(step, step.rivalCents, last)) return;
      return {
        reason: `You had already offered ${formatMoney(last, step.currency)}. Taking that back costs trust, and they remember the figure.`,
        better: holdingLine(step, last),
      };
    },
  },
  'small-concession': {
    title: 'Small first step',
    tone: 'good',
    advice: 'A modest first step keeps your anchor alive, and invites another from them.',
    find(step) {
      const cents = given(step);
      if (cents <= 0 || cents > openingGap(step) * GAP.notable || earlierConcessions(step).length > 0) return;
      if (!step.answered || !isWithinLimit(step, step.offerCents ?? 0)) return;
      return {
        reason: `You answered them with ${formatMoney(cents, step.currency)}, of a gap that began at ${formatMoney(openingGap(step), step.currency)}.`,
      };
    },
  },
  'tapered-concession': {
    title: 'Measured concession',
    tone: 'good',
    advice: 'Shrinking steps show that you are near your end, without saying where it is.',
    find(step) {
      const last = earlierConcessions(step).at(-1);
      if (!last || given(step) <= 0 || given(step) * SAME > last || !step.answered || isLarge(step)) return;
      if (!isWithinLimit(step, step.offerCents ?? 0)) return;
      return {
        reason: `You answered their move with ${formatMoney(given(step), step.currency)}, less than your last step of ${formatMoney(last, step.currency)}.`,
      };
    },
  },
  'held-firm': {
    title: 'Held firm',
    tone: 'good',
    advice: 'Standing still is the answer to someone who stands still.',
    find({ own, answered, offerCents, message, roundsLeft, said }) {
      const holds = offerCents === own.at(-1) || (message.action === 'talk' && !message.free);
      const previous = said.findLast(({ to, free }) => to === message.to && !free);
      const justMoved = previous?.action === 'offer' && own.at(-1) !== own.at(-2);
      if (!holds || answered || !justMoved || roundsLeft === 0) return;
      return { reason: 'They gave nothing for your last offer, and you did not pay them for it.' };
    },
  },
} satisfies Record<string, Rule<Step>>;
