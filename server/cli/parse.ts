import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { MAX_CENTS, toCents } from '../../shared/price/money.ts';
import { readPrice } from '../../shared/price/read-price.ts';

const Dollars = z
  .number()
  .min(0.01)
  .max(MAX_CENTS / 100)
  .transform(toCents)
  .nullable()
  .default(null);

const Line = z.object({
  text: z.string(),
  role: z.enum(['buyer', 'seller']),
  listPrice: Dollars,
  lastOwnOffer: Dollars,
  lastCounterpartOffer: Dollars,
});

export interface ParsedLine {
  kind: 'offer' | 'accept' | 'none' | 'ambiguous';
  price: number | null;
  candidates?: number[];
}

/** Reads one JSON line, whose prices are in dollars. Throws if the line is malformed. */
export function parseLine(json: string): ParsedLine {
  const line = Line.safeParse(JSON.parse(json));
  if (!line.success) {
    const faults = line.error.issues.map(({ path, message }) => [...path, message].join(': '));
    throw new Error(faults.join('; '));
  }
  const reading = readPrice(line.data.text, {
    role: line.data.role,
    listCents: line.data.listPrice,
    lastOwnOfferCents: line.data.lastOwnOffer,
    lastCounterpartOfferCents: line.data.lastCounterpartOffer,
  });
  if (reading.kind === 'none') return { kind: 'none', price: null };
  if (reading.kind !== 'ambiguous') return { kind: reading.kind, price: reading.priceCents / 100 };
  return { kind: 'ambiguous', price: null, candidates: reading.candidatesCents.map((cents) => cents / 100) };
}

/** One line out for each non-blank line in, a bad one included, so that the two files stay aligned. */
export async function parse(): Promise<void> {
  let lineNumber = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    lineNumber += 1;
    // Trimming also drops a byte order mark.
    const json = line.trim();
    if (json === '') continue;
    if (!process.stdout.write(`${JSON.stringify(answer(json, lineNumber))}\n`))
      await once(process.stdout, 'drain');
  }
}

function answer(json: string, lineNumber: number): ParsedLine & { error?: string } {
  try {
    return parseLine(json);
  } catch (cause) {
    const error = `Line ${lineNumber}: ${(cause as Error).message}`;
    process.stderr.write(`${error}\n`);
    process.exitCode = 1;
    return { kind: 'none', price: null, error };
  }
}
