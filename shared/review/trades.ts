import { bestTermsBy, extremesOf } from '../engine/frontier.ts';
import { openingTerms, packageOf, sameTerms, termWorth, type Stake } from '../engine/offer.ts';
import type { Package, Term } from '../protocol/terms.ts';
import type { Contract, Standing } from './steps.ts';

// What a seat can tell about trades from its own valuation, and from what the other side asks for.

/** As shares of the most that any one term can matter to the seat. */
const WEIGHT = { dear: 1 / 2, cheap: 1 / 3 };

/** The most that a term can matter to a seat. */
export function weightOf({ valuation }: Stake, term: Term): number {
  const worths = extremesOf(term).map((value) => termWorth(valuation, term, value));
  return Math.max(...worths) - Math.min(...worths);
}

export const idealOf = ({ valuation, terms = [] }: Stake, from?: Package): Package =>
  bestTermsBy(terms, (term, value) => termWorth(valuation, term, value), from);

export function tradesIn({ stake, basis, thread }: Contract) {
  const { terms = [], valuation } = stake;
  const most = Math.max(...terms.map((term) => weightOf(stake, term)));
  const listing = openingTerms(terms);
  const mine = thread.filter(({ isOwn }) => isOwn).map((offer) => offer.terms);
  const theirs = thread.filter(({ isOwn }) => !isOwn).map((offer) => offer.terms);
  const [first] = theirs;
  const offers = [...thread, { terms: basis, isOwn: true }];
  /** What the seat gains on one term, in going from one package to another. */
  const gain = (term: Term, from: Package, to: Package) =>
    termWorth(valuation, term, to[term.id]) - termWorth(valuation, term, from[term.id]);
  /** Whether that side was the first to name this value, which the listing does not have. */
  const raisedBy = (isOwn: boolean, { id }: Term, offered: Package) =>
    offered[id] !== listing[id] && offers.find((offer) => offer.terms[id] === offered[id])?.isOwn === isOwn;
  return {
    terms,
    listing,
    mine,
    /** Those of the seat's packages that came after their first. */
    answers: mine.slice(
      Math.max(
        0,
        thread.findIndex(({ isOwn }) => !isOwn),
      ),
    ),
    /** Their first terms, and their latest. */
    first,
    asked: theirs.at(-1),
    /** The seat's last terms, or else the listing's. */
    before: mine.at(-1) ?? listing,
    gain,
    isDear: (term: Term) => most > 0 && weightOf(stake, term) >= most * WEIGHT.dear,
    isCheap: (term: Term) => weightOf(stake, term) <= most * WEIGHT.cheap,
    iRaised: (term: Term, offered: Package) => raisedBy(true, term, offered),
    theyRaised: (term: Term, offered: Package) => raisedBy(false, term, offered),
    /** They asked for it in their first offer, unprompted, and it is better for this seat than these terms. */
    bothWant: (term: Term, offered: Package) =>
      first !== undefined && raisedBy(false, term, first) && gain(term, offered, first) > 0,
  };
}

export function changesTerms({ contract }: Standing): boolean {
  const last = contract?.thread.findLast(({ isOwn }) => isOwn);
  return last !== undefined && !sameTerms(last.terms, contract?.basis);
}

/** Terms to offer next: the seat's own best at first, and then theirs on all but what is dear to it. */
export function termsToOffer(contract: Contract): Package {
  const { terms, asked, isDear } = tradesIn(contract);
  const ideal = idealOf(contract.stake, asked);
  return asked ? packageOf(terms, (term) => (isDear(term) ? ideal : asked)[term.id] ?? term.opening) : ideal;
}
