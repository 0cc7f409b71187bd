import { extremesOf } from '../../shared/engine/frontier.ts';
import { termWorth } from '../../shared/engine/offer.ts';
import { formatGain } from '../../shared/price/terms/describe.ts';
import type { Term, TermValue, Valuation } from '../../shared/protocol/terms.ts';

/** "+$12", "−$3.50" or "$0". */
export const signed = (cents: number, currency: string | undefined): string =>
  cents === 0 ? formatGain(0, currency).slice(1) : formatGain(cents, currency).replace('-', '−');

/** Every value that a term can take, in order. */
export const valuesOf = (term: Term): TermValue[] =>
  term.kind === 'choice'
    ? extremesOf(term)
    : Array.from({ length: Math.round((term.max - term.min) / term.step) + 1 }, (_, steps) =>
        Number((term.min + steps * term.step).toPrecision(12)),
      );

/** A side's best and worst on a term, and the money between them. */
export function swingOf(valuation: Valuation | undefined, term: Term) {
  const worth = (value: TermValue) => termWorth(valuation, term, value);
  const ranked = extremesOf(term).toSorted((one, other) => worth(other) - worth(one));
  const [best = term.opening, worst = term.opening] = [ranked[0], ranked.at(-1)];
  return { best, worst, cents: worth(best) - worth(worst) };
}

export type Lesson = 'both' | 'buyer' | 'seller' | 'between' | 'even';

/** What two valuations make of a term: both want the same, it should go one side's way or in between, or it only moves money. */
export function lessonOf(buyer: Valuation | undefined, seller: Valuation | undefined, term: Term): Lesson {
  const joint = (value: TermValue) => termWorth(buyer, term, value) + termWorth(seller, term, value);
  const joints = extremesOf(term).map(joint);
  const most = Math.max(...joints);
  if (most === Math.min(...joints)) return 'even';
  const [ofBuyer, ofSeller] = [swingOf(buyer, term), swingOf(seller, term)];
  const suits = ({ best, cents }: typeof ofBuyer) => cents > 0 && joint(best) === most;
  if (suits(ofBuyer) && suits(ofSeller) && ofBuyer.best === ofSeller.best) return 'both';
  return suits(ofBuyer) ? 'buyer' : suits(ofSeller) ? 'seller' : 'between';
}
