import { extremesOf } from '../../../../shared/engine/frontier.ts';
import { termWorth, type Offer, type Stake } from '../../../../shared/engine/offer.ts';
import { inSentence, listed } from '../../../../shared/price/terms/describe.ts';
import type { Package, Term, TermValue } from '../../../../shared/protocol/terms.ts';
import { idealOf, weightOf } from '../../../../shared/review/trades.ts';
import { prioritiesOf } from './priorities.ts';

/** The offers of one thread, oldest first. */
export interface Bargaining {
  stake: Stake;
  terms: readonly Term[];
  own: Required<Offer>[];
  theirs: Required<Offer>[];
  /** There are rounds to spare for trying things. */
  early: boolean;
}

export interface Trade {
  terms: Package;
  /** Its reasoning, for the reveal. */
  why: string;
  /** What these terms seem to add for both together, over the counterpart's latest. */
  gainCents?: number;
}

/** How a bot picks the terms of its next offer. The price then makes up for them. */
export interface Trader {
  choose: (bargaining: Bargaining) => Trade;
  /** It gives no ground in a move that changes terms, and takes no such move for a concession. */
  shrewd: boolean;
}

const opening = ({ stake, theirs }: Bargaining): Trade => ({
  terms: idealOf(stake, theirs.at(-1)?.terms),
  why: 'I start from the terms that suit me.',
});

/** Comes round to the counterpart's terms one at a time, the cheapest first, and never asks what they are worth. */
export const obliging: Trader = {
  shrewd: false,
  choose(bargaining) {
    const { stake, terms, own, theirs, early } = bargaining;
    const [last, asked] = [own.at(-1)?.terms, theirs.at(-1)?.terms];
    if (!early && asked)
      return { terms: asked, why: 'It is late, so I go along with their terms, at what they cost me.' };
    if (!last) return opening(bargaining);
    const cost = (term: Term) =>
      termWorth(stake.valuation, term, last[term.id]) - termWorth(stake.valuation, term, asked?.[term.id]);
    const [cheapest] = terms
      .filter(({ id }) => asked && asked[id] !== last[id])
      .sort((a, b) => cost(a) - cost(b));
    if (!cheapest || !asked) return { terms: last, why: '' };
    const why = `I go along with them on ${inSentence(cheapest.label)}, at what it costs me.`;
    return { terms: { ...last, [cheapest.id]: asked[cheapest.id]! }, why };
  },
};

/** The benefit of the doubt that goes to the value that they last asked for, and to a compromise not yet tried. */
const BENEFIT = { asked: 0.5, untried: 0.25 };
/** As a share of the price: a smaller gain is not worth a round. */
const WORTH_A_ROUND = 0.006;

/** Gives way on what seems to matter more to the counterpart, and holds on to the rest. */
export const logrolling: Trader = {
  shrewd: true,
  choose(bargaining) {
    const { stake, terms, own, theirs, early } = bargaining;
    const [last, asked] = [own.at(-1)?.terms, theirs.at(-1)?.terms];
    if (!last && (early || !asked)) return opening(bargaining);
    if (!asked || !last) return { terms: last ?? asked!, why: '' };

    const priorities = prioritiesOf(stake, theirs);
    const change = (term: Term, from: TermValue, to: TermValue) => {
      const { cents, doubt } = priorities(term, from, to);
      const mine = termWorth(stake.valuation, term, to) - termWorth(stake.valuation, term, from);
      return { theirs: cents, joint: cents + mine, doubt };
    };
    const wasOffered = (offers: typeof own, { id }: Term, value: TermValue) =>
      offers.some((offer) => offer.terms[id] === value);
    const candidates = terms.flatMap((term) => {
      const [held, wanted] = [last[term.id]!, asked[term.id]!];
      const isContested = theirs.some((offer) => offer.terms[term.id] !== own[0]?.terms[term.id]);
      // Every value is measured from the one that they ask for, which has the benefit of any doubt.
      const merit = (value: TermValue) => {
        const { joint, doubt } = change(term, wanted, value);
        const isUntried = early && term.kind === 'choice' && !wasOffered([...own, ...theirs], term, value);
        return joint + doubt * (isUntried ? BENEFIT.untried : -BENEFIT.asked);
      };
      const values = isContested ? [wanted, ...extremesOf(term)] : [];
      return values
        .map((value) => ({
          term,
          value,
          gain: merit(value) - merit(held),
          isNew: !wasOffered(own, term, value),
        }))
        .filter(({ gain }) => gain > WORTH_A_ROUND * stake.limitCents)
        .sort((a, b) => b.gain - a.gain)
        .slice(0, 1);
    });
    // One new value at a time, so that the price shows what it is worth to this seat.
    const untried = candidates
      .filter(({ isNew }) => isNew)
      .sort((a, b) => weightOf(stake, a.term) - weightOf(stake, b.term));
    const changes = candidates.filter((candidate) => !early || !candidate.isNew || candidate === untried[0]);
    const chosen = { ...last, ...Object.fromEntries(changes.map(({ term, value }) => [term.id, value])) };
    const gainCents = terms.reduce((gain, term) => {
      const { joint, doubt } = change(term, asked[term.id]!, chosen[term.id]!);
      return gain + joint - BENEFIT.asked * doubt;
    }, 0);
    const names = listed(changes.map(({ term }) => inSentence(term.label)));
    const why = names && `From their offers, a change in ${names} may gain more than it costs.`;
    return { terms: chosen, why, gainCents };
  },
};
