import {
  offerIn,
  openingTerms,
  sameTerms,
  standingTerms,
  termWorth,
  valueOf,
  type Offer,
} from '../../../../shared/engine/offer.ts';
import type { Table } from '../../../../shared/engine/resolve-move.ts';
import { standingOffer } from '../../../../shared/engine/thread.ts';
import { describeTerms, inSentence } from '../../../../shared/price/terms/describe.ts';
import { readTerms } from '../../../../shared/price/terms/read-terms.ts';
import type { Package, Term } from '../../../../shared/protocol/terms.ts';
import { weightOf } from '../../../../shared/review/trades.ts';

const OFFERS = [
  'I can do {price} with {terms}.',
  'How about {price} with {terms}?',
  'My offer is {price} with {terms}.',
  "Let's say {price} with {terms}.",
  'I could do {price} with {terms}.',
  "I'd [pay|take] {price} with {terms}.",
];
const YIELDING = [
  'I can be flexible about {term}.',
  'I can give you something on {term}.',
  'I have some room on {term}.',
];
const HOLDING = [
  'I do care about {term}.',
  'Getting {term} right matters to me.',
  "I'd like to come back to {term}.",
];

const ON_A_TRADE = {
  better: [
    'Those terms suit me better.',
    'That package is closer to what I need.',
    'I like that combination more.',
  ],
  betterInAll: [
    'All told, that is better for me than your last.',
    'Taken as a whole, that is a step my way.',
  ],
  alike: ['All told, that is much the same to me.', 'Those terms and that price about cancel out for me.'],
  worse: [
    'All told, that package is worse for me than your last.',
    'That change costs me more than it gives.',
  ],
};
/** As a share of the price. */
const NOTICEABLE = 0.015;

const ASKS_PRIORITIES =
  /\b(?:matters?|important|priorit\w+|care (?:most |more |least )?about|value most|flexible (?:on|about))\b/;

/** Scenarios are free text, so nothing in them may pass for a slot of a line. */
const filled = (lines: string[], slot: string, words: string) =>
  lines.map((line) => line.replace(slot, () => words.replaceAll(/[[\]{}|]/g, '')));

/** The lines for an offer whose terms differ from those that stand, or from this seat's last. None otherwise. */
export function tradeLines(
  table: Table,
  { terms: offered }: Offer,
): { offer: string[]; reason: string[] } | undefined {
  const { terms, messages, seat, valuation } = table;
  if (!terms || !offered) return undefined;
  const standing = standingTerms(terms, messages);
  const own = standingOffer(messages, seat)?.terms;
  const last = own ?? openingTerms(terms);
  if (sameTerms(offered, standing) && sameTerms(offered, last)) return undefined;

  const loses = (term: Term) =>
    termWorth(valuation, term, offered[term.id]) < termWorth(valuation, term, last[term.id]);
  const yielded = own && terms.find(loses);
  const held = own && terms.find(({ id }) => offered[id] !== standing[id]);
  const subject = yielded ?? held;
  return {
    offer: filled(OFFERS, '{terms}', describeTerms(terms, offered, standing, last)),
    reason: subject ? filled(yielded ? YIELDING : HOLDING, '{term}', inSentence(subject.label)) : [],
  };
}

/** What to say of an offer whose author has just changed its terms, where words about the price would mislead. */
export function reactionToTrade(table: Table): string[] | undefined {
  const theirs = table.messages.filter(({ from }) => from === table.to);
  const [before, now] = [offerIn(standingOffer(theirs.slice(0, -1), table.to)), offerIn(theirs.at(-1))];
  if (!before || !now || sameTerms(now.terms, before.terms)) return undefined;
  const gain = (valueOf(table, now) - valueOf(table, before)) / now.priceCents;
  if (Math.abs(gain) < NOTICEABLE) return ON_A_TRADE.alike;
  if (gain < 0) return ON_A_TRADE.worse;

  // The gain may all be in the price, or in terms that this seat set and they left alone.
  const { terms = [], messages, valuation } = table;
  const stood = standingTerms(terms, messages.slice(0, messages.indexOf(theirs.at(-1)!)));
  const improvesOn = (earlier: Package | undefined) => {
    const gains = terms.map(
      (term) =>
        termWorth(valuation, term, now.terms?.[term.id]) - termWorth(valuation, term, earlier?.[term.id]),
    );
    return gains.some((cents) => cents > 0) && gains.every((cents) => cents >= 0);
  };
  return improvesOn(stood) && improvesOn(before.terms) ? ON_A_TRADE.better : ON_A_TRADE.betterInAll;
}

/** A true answer to a question about the terms. It ranks them, and never gives a figure. */
export function answerOnTerms(question: string, table: Table): string[] | undefined {
  const { terms } = table;
  if (!terms) return undefined;
  const ranked = terms.toSorted((a, b) => weightOf(table, b) - weightOf(table, a));
  const { named } = readTerms(question, terms, openingTerms(terms));
  const [first, second] = named.length > 0 ? ranked.filter((term) => named.includes(term)) : ranked;
  if (!first || (named.length === 0 && !ASKS_PRIORITIES.test(question))) return undefined;
  const about = (line: string, term = first) => filled([line], '{term}', inSentence(term.label));
  if (named.length === 0) return about('Price aside, I care most about {term}.');
  if (second) return about('Of those, I care more about {term}.');
  return ranked.indexOf(first) < ranked.length / 2
    ? about('I care a good deal about {term}, so it would have to show in the price.')
    : about('I have room on {term}, so put it in an offer.');
}

export const ONLY_THESE_TERMS = [
  "I can't promise anything extra, but the terms of the deal are open to offers.",
];
