import { findFigures } from './figures.ts';
import { tokensIn } from './in-currency.ts';
import { isPrice, toCents } from './money.ts';

/** A sum of money, and where it stands in the text: `text.slice(start, end)`. */
export interface Amount {
  cents: number;
  start: number;
  end: number;
  /** It has a currency sign or word. An unmarked number may be something other than money. */
  marked: boolean;
}

/**
 * Every number, in digits or words, that is or may be a sum of money, whatever the speaker means by it.
 * Years, times, percentages and numbers with a unit ("45,000 miles") are left out.
 */
export function findAmounts(text: string, currency?: string): Amount[] {
  const tokens = tokensIn(text, currency);
  return findFigures(tokens)
    .filter(({ kind }) => kind !== 'measure' && kind !== 'percent')
    .map(({ kind, value, first, next }) => ({
      cents: toCents(Math.abs(value)),
      start: tokens[first]!.start,
      end: tokens[next - 1]!.end,
      marked: kind === 'dollars' || kind === 'foreign',
    }))
    .filter(({ cents }) => isPrice(cents));
}
