import { formatMoney } from '../../price/money.ts';
import { anchorsFor, isAsGood, isWithinLimit } from '../figures.ts';
import type { Step } from '../steps.ts';
import { reasonedOffer, type Rule, onTheseTerms } from './rule.ts';

type Opening = 'wild' | 'no-room' | 'weak' | 'weak-counter' | 'fair' | 'strong';

/** How good a seat's first offer in a thread is. Other moves have no grade. */
function gradeOf(step: Step): Opening | undefined {
  const { offerCents, own, theirs, preparation, rivalCents } = step;
  if (offerCents === null || own.length > 0 || !isWithinLimit(step, offerCents)) return undefined;
  // With an offer in hand elsewhere, a first price here is a bid to beat it, and no anchor.
  if (rivalCents !== null) return undefined;
  const { wild, strong, weak } = anchorsFor(step);
  if (!isAsGood(step, wild, offerCents)) return 'wild';
  if (!isAsGood(step, offerCents, weak)) return 'weak';
  if (preparation && isAsGood(step, preparation.targetCents, offerCents)) return 'no-room';
  if (preparation && theirs[0] && !isAsGood(step, midpoint(step), preparation.targetCents))
    return 'weak-counter';
  return isAsGood(step, offerCents, strong) ? 'strong' : 'fair';
}

const midpoint = ({ offerCents, theirs }: Step) => Math.round(((offerCents ?? 0) + (theirs[0] ?? 0)) / 2);
const offered = ({ offerCents, currency }: Step) => formatMoney(offerCents ?? 0, currency);
const target = (step: Step) =>
  formatMoney(step.preparation?.targetCents ?? 0, step.currency) + onTheseTerms(step);

/** A line with a bolder first price, where the usual one is bolder than the one played. */
function bolder(step: Step): string | undefined {
  const { model } = anchorsFor(step);
  return isAsGood(step, step.offerCents ?? model, model) ? undefined : reasonedOffer(step, model);
}

export const OPENING_MARKS = {
  'strong-anchor': {
    title: 'Strong anchor',
    tone: 'good',
    advice: 'An ambitious first price sets the range that you both talk in.',
    find(step) {
      if (gradeOf(step) !== 'strong') return;
      return { reason: `${offered(step)} is ambitious but serious, and leaves you room to concede.` };
    },
  },
  'weak-anchor': {
    title: 'Weak anchor',
    tone: 'mistake',
    advice: 'Open well beyond your target: you will never do better than your first price.',
    find(step) {
      const grade = gradeOf(step);
      if (grade !== 'weak' && grade !== 'no-room') return;
      const nearest =
        step.role === 'buyer' && (step.askingCents ?? Infinity) < step.limitCents
          ? `the asking price of ${formatMoney(step.askingCents ?? 0, step.currency)}`
          : `your limit of ${formatMoney(step.limitCents, step.currency)}`;
      const why =
        grade === 'no-room'
          ? `is no better than your target of ${target(step)}, so any concession misses it`
          : `leaves you little to trade, given ${nearest}${onTheseTerms(step)}`;
      return { reason: `${offered(step)} ${why}.`, better: bolder(step) };
    },
  },
  'wild-anchor': {
    title: 'Wild anchor',
    tone: 'slip',
    advice: 'Open at the boldest price that you can give a reason for.',
    find(step) {
      if (gradeOf(step) !== 'wild') return;
      return {
        reason: `${offered(step)} is too far out to be taken seriously, so it anchors nothing.`,
        better: reasonedOffer(step, anchorsFor(step).model),
      };
    },
  },
  'weak-counter': {
    title: 'Weak counter-offer',
    tone: 'slip',
    advice: 'Counter so that your target lies halfway between the two first prices.',
    find(step) {
      if (gradeOf(step) !== 'weak-counter') return;
      return {
        reason: `Halfway between their opening and your ${offered(step)} is ${formatMoney(midpoint(step), step.currency)}, which misses your target of ${target(step)}.`,
        better: bolder(step),
      };
    },
  },
} satisfies Record<string, Rule<Step>>;
