import type { Clause } from './clauses.ts';
import { isPrice, smallestStep, toCents } from './money.ts';
import { exactly } from './phrases.ts';
import type { PriceContext } from './reading.ts';
import { expandShorthand, generosity, isInPlay, isPlausible, sellerPrice } from './scale.ts';
import { doubtfulSeparator, isYearOrSize } from './values.ts';

const ENGLISH = exactly(
  'the|you|your|it|is|and|for|can|would|could|how|about|that|this|not|with|my|have|take|pay|offer|price|too|deal|works|off|of|way|at|we',
);
const OTHER_LETTER = /[^\P{L}a-z]/u;
const NOT_ENGLISH = exactly(
  'ich|wir|ist|sind|nicht|und|wie|biete|zahle|kann|mein|angebot|preis|zu|viel|mit',
  'je|vous|est|pas|pour|mon|prix|offre|trop|que|por|para|puedo|ofrezco|doy|precio|oferta|es|muy|te|pago',
  'eu|posso|offro|ti|sono|che|troppo|ik|voor|bied|niet|het|jag|jeg|ikke|inte|nie|za|saya|bisa|harga|hai|nahi',
);

export function isInAnotherLanguage(clauses: readonly Clause[]): boolean {
  const words = clauses.flatMap((clause) => clause.words).filter((word) => word !== 'SUM');
  const english = words.filter((word) => ENGLISH.test(word)).length;
  const others = words.filter((word) => OTHER_LETTER.test(word) || NOT_ENGLISH.test(word)).length;
  return others > english * 2;
}

/**
 * The prices in words that the grammar cannot read. Those may refuse or quote a sum, so it is sure only where
 * the next offer is expected, and never where it would close the deal.
 */
export function barePrices(
  clauses: readonly Clause[],
  context: PriceContext,
): { cents: number[]; unclear: boolean } {
  const sums = clauses
    .flatMap(({ figures }) => figures)
    .flatMap((figure) => {
      const { kind, value, spelled } = figure;
      if (kind === 'percent' || spelled) return [];
      const isMarked = kind === 'dollars' || kind === 'foreign';
      const cents = (kind === 'bare' ? expandShorthand(figure, context) : null) ?? toCents(value);
      if (!isPrice(cents) || (!isMarked && !isPlausible(cents, context))) return [];
      const isExpected = isInPlay(cents, context) || (isMarked && sellerPrice(context) === null);
      const doubts = doubtfulSeparator(figure, context);
      const isSure =
        !doubts &&
        isExpected &&
        kind !== 'foreign' &&
        generosity(cents, context) < 0 &&
        cents % smallestStep(context.currency) === 0 &&
        (isMarked || (!isYearOrSize(figure) && cents === toCents(value)));
      return [{ cents: doubts ?? [cents], isSure }];
    });
  return { cents: sums.flatMap(({ cents }) => cents), unclear: sums.some(({ isSure }) => !isSure) };
}
