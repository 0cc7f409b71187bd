import { opposite, surplus } from '../engine/thread.ts';
import { smallestStep } from '../price/money.ts';
import { stepsIn, type Standing, type Step } from './steps.ts';
import { changesTerms } from './trades.ts';

// The sums that marks, hints and drills all reason with.

/** A buyer's first offer, as a share of the asking price or its own limit, whichever is lower. */
const BUYER_ANCHOR = { wild: 0.4, model: 0.7, strong: 0.8, weak: 0.9 };
/** A seller's, as a share of the way from its asking price down to its limit. */
const SELLER_ANCHOR = { strong: 0.15, weak: 0.4 };
const SELLER_WILD = 1.5;

type Sides = Pick<Standing, 'role' | 'limitCents' | 'askingCents' | 'currency'>;

/** Whether one price is at least as good for this side as another. */
export const isAsGood = ({ role }: Pick<Standing, 'role'>, cents: number, thanCents: number): boolean =>
  surplus(role, thanCents, cents) >= 0;

export const isWithinLimit = (sides: Omit<Sides, 'askingCents'>, cents: number): boolean =>
  isAsGood(sides, cents, sides.limitCents);

/** A sum that a person would say: to two figures, or as many as asked for. */
export function rounded(cents: number, currency: string | undefined, figures = 2): number {
  const step = smallestStep(currency);
  return Math.max(1, Math.round(Number(cents.toPrecision(figures)) / step)) * step;
}

/** A price worked out for new terms, less the odd cents that would show what they are worth. It is no worse for this side. */
export function tidied(standing: Standing, cents: number): number {
  const { role, own, contract, currency } = standing;
  if (!contract || (own.length > 0 && !changesTerms(standing)) || cents <= 0) return cents;
  const grain = Math.max(
    cents >= 2000 ? 100 : smallestStep(currency),
    10 ** (Math.floor(Math.log10(cents)) - 3),
  );
  return Math.max(1, Math[role === 'buyer' ? 'floor' : 'ceil'](cents / grain)) * grain;
}

/** Where a first offer turns wild, strong and weak, and one to suggest. */
export function anchorsFor({ role, limitCents, askingCents, currency }: Sides) {
  if (role === 'buyer') {
    const top = Math.min(limitCents, askingCents ?? limitCents);
    const { wild, model, strong, weak } = BUYER_ANCHOR;
    return {
      wild: top * wild,
      model: rounded(top * model, currency),
      strong: top * strong,
      weak: top * weak,
    };
  }
  const top = askingCents && askingCents > limitCents ? askingCents : rounded(limitCents * 1.3, currency);
  const down = (share: number) => top - share * (top - limitCents);
  return {
    wild: top * SELLER_WILD,
    model: top,
    strong: down(SELLER_ANCHOR.strong),
    weak: down(SELLER_ANCHOR.weak),
  };
}

/** Between the two first prices. Until they name one, it runs to the asking price or this seat's own limit. */
export function openingGap({ role, own, theirs, askingCents, limitCents }: Standing): number {
  const far = theirs[0] ?? (role === 'buyer' ? askingCents : undefined) ?? limitCents;
  return Math.max(1, surplus(role, far, own[0] ?? far));
}

/** What a move gives up from this seat's last price: zero for a first offer, and negative for a retreat. */
export function concession({ role, own, offerCents, takenCents }: Step): number {
  const cents = offerCents ?? takenCents;
  return cents === null ? 0 : surplus(role, cents, own.at(-1) ?? cents);
}

export const earlierConcessions = ({ role, own }: Standing): number[] =>
  stepsIn(role, own).filter((cents) => cents > 0);

export const theirLastStep = ({ role, theirs, answered }: Standing): number =>
  answered ? Math.max(0, stepsIn(opposite(role), theirs).at(-1) ?? 0) : 0;

/** The next offer of a measured line: a step smaller than the last, and well short of the limit. */
export function measuredOffer(standing: Standing): number {
  const { role, own, theirs, limitCents } = standing;
  const last = own.at(-1);
  if (last === undefined) return tidied(standing, anchorsFor(standing).model);
  const room = Math.min(surplus(role, limitCents, last), surplus(role, theirs.at(-1) ?? limitCents, last));
  const step = Math.min(
    openingGap(standing) / 7,
    (earlierConcessions(standing).at(-1) ?? Infinity) * 0.7,
    room / 3,
  );
  const isTrifle = step < Math.max(last / 500, Math.min(100, last / 100));
  return tidied(
    standing,
    isTrifle ? last : last + (role === 'buyer' ? 1 : -1) * rounded(step, standing.currency, 1),
  );
}
