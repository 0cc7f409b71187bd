import { termWorth, type Offer, type Stake } from '../../../../shared/engine/offer.ts';
import type { Package, Term, TermValue } from '../../../../shared/protocol/terms.ts';
import { weightOf } from '../../../../shared/review/trades.ts';
import { sum } from '../strategy/position.ts';

/** What a change in one term is worth to the counterpart, in cents, give or take `doubt`. */
type Priorities = (term: Term, from: TermValue, to: TermValue) => { cents: number; doubt: number };

/** Before any evidence, the doubt about a term: this many times its weight to this seat, and this share of the price. */
const DOUBT = { ofOwn: 1.5, ofPrice: 0.04 };
/** How far an offer's worth to its author drifts when its terms change, as a share of the price. */
const DRIFT = 0.012;

/** One unknown for a numeric term's whole range, and one for each option of a choice. */
interface Unknown {
  term: Term;
  share: (value: TermValue | undefined) => number;
  /** Its worth to this seat. */
  own: number;
}

function unknownsOf({ valuation }: Stake, term: Term): Unknown[] {
  const worth = (value: TermValue) => termWorth(valuation, term, value);
  if (term.kind === 'choice')
    return term.options.map(({ id }) => ({ term, share: (value) => Number(value === id), own: worth(id) }));
  const { min, max } = term;
  return [{ term, share: (value) => (Number(value) - min) / (max - min), own: worth(max) - worth(min) }];
}

const dot = (one: number[], other: number[]) => sum(one.map((value, at) => value * (other[at] ?? 0)));

/**
 * Someone who changes terms and price together shows what the terms are worth to them, since they seldom give much
 * away in doing so. A Kalman filter adds up that evidence, from a start at which their gain is this seat's loss.
 */
export function prioritiesOf(stake: Stake, theirs: Offer[]): Priorities {
  const unknowns = (stake.terms ?? []).flatMap((term) => unknownsOf(stake, term));
  const scale = stake.limitCents;
  let mean = unknowns.map(({ own }) => -own);
  let covariance = unknowns.map(({ term }, row) => {
    const doubt = DOUBT.ofOwn * weightOf(stake, term) + DOUBT.ofPrice * scale;
    return unknowns.map((_, column) => (row === column ? doubt ** 2 / (term.kind === 'choice' ? 2 : 1) : 0));
  });
  const changeOf = (from: Package = {}, to: Package = {}) =>
    unknowns.map(({ term: { id }, share }) => (id in to ? share(to[id]) - share(from[id]) : 0));

  theirs.forEach((offer, at) => {
    const before = theirs[at - 1];
    const change = before ? changeOf(before.terms, offer.terms) : [];
    if (!before || change.every((part) => part === 0)) return;
    const paid = (offer.priceCents - before.priceCents) * (stake.role === 'seller' ? 1 : -1);
    const spread = covariance.map((row) => dot(row, change));
    const variance = dot(spread, change) + (DRIFT * scale) ** 2;
    const surprise = paid - dot(mean, change);
    mean = mean.map((cents, row) => cents + (spread[row]! * surprise) / variance);
    covariance = covariance.map((cells, row) =>
      cells.map((cell, column) => cell - (spread[row]! * spread[column]!) / variance),
    );
  });

  return ({ id }, from, to) => {
    const change = changeOf({ [id]: from }, { [id]: to });
    const variance = dot(
      covariance.map((row) => dot(row, change)),
      change,
    );
    return { cents: dot(mean, change), doubt: Math.sqrt(Math.max(0, variance)) };
  };
}
