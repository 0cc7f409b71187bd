import { MAX_CENTS, toCents } from './money.ts';

/** A sum of money, and where it stands in the text: `text.slice(start, end)`. */
export interface Amount {
  cents: number;
  start: number;
  end: number;
}

export function findAmounts(text: string): Amount[] {
  return [...text.matchAll(/\$?(\d[\d,]{0,15}(?:\.\d{1,2})?)(k\b)?/gi)]
    .map((m) => ({
      cents: toCents(Number(m[1]!.replaceAll(',', '')) * (m[2] ? 1000 : 1)),
      start: m.index,
      end: m.index + m[0].length,
    }))
    .filter(({ cents }) => cents > 0 && cents <= MAX_CENTS);
}
