import type { Table } from '../../../shared/engine/resolve-move.ts';
import type { Situation } from '../agent.ts';
import { readFigures } from './figures.ts';
import { asksForLimit } from './stated-limit.ts';

/** What a seat can repeat without giving anything away. None of it depends on a limit. */
export interface Sayable {
  /** The asking prices, and every price named in a thread that this seat sees. */
  pricesCents: number[];
  /** The public briefing, and what the seat's own brief lets it say aloud. */
  facts: string;
  currency?: string;
}

export function sayableIn({ view, briefing }: Situation): Sayable {
  const { summary, listings, market, legs, briefs } = briefing;
  const own = briefs.find(({ seat }) => seat === view.you.seat);
  const products = listings.flatMap((listing) => listing.products);
  const facts = [...market, ...[...listings, ...products].flatMap((described) => described.facts)];
  return {
    currency: view.currency,
    pricesCents: [
      ...view.seats.flatMap(({ askingCents }) => askingCents ?? []),
      ...view.messages.flatMap(({ priceCents }) => priceCents ?? []),
    ],
    facts: [
      summary,
      ...legs,
      ...products.map(({ name }) => name),
      ...facts.map(({ value }) => value),
      ...(own ? [...own.arguments, ...own.answers.map(({ says }) => says)] : []),
    ].join('\n'),
  };
}

interface Setting extends Sayable {
  table: Pick<Table, 'askingCents' | 'messages'>;
  /** The other side's last message. */
  heard: string;
  /** The price of the move that the message goes with. */
  priceCents: number | null;
}

/** A figure is price-sized from this fraction of the price in play. */
const PRICE_SIZED = 1 / 4;
/** Below this, a number with a unit is too common to suspect: "30 days". */
const LEAST_MEASURE_CENTS = 100_00;
/** How many of a thread's latest prices a message may do sums with. */
const RECENT_PRICES = 4;

/**
 * Whether a message names a price-sized figure that is not public, whatever it calls it. In answer to a question
 * about the limit, a figure of any size counts: it may be a difference, or in thousands.
 */
export function hasStrayFigure(message: string, setting: Setting): boolean {
  const { table, heard, priceCents, pricesCents, facts, currency } = setting;
  const recent = table.messages.flatMap((said) => said.priceCents ?? []).slice(-RECENT_PRICES);
  const inPlay = [priceCents ?? [], table.askingCents ?? [], recent].flat();
  const sums = inPlay.flatMap((one) => inPlay.flatMap((other) => [one - other, (one + other) / 2]));
  const { plain, figures } = readFigures(message, currency);
  const unknown = figures.filter(({ cents }) => !pricesCents.includes(cents) && !sums.includes(cents));
  if (unknown.length === 0) return false;

  const asked = asksForLimit(heard);
  const least = asked ? 0 : (priceCents ?? table.askingCents ?? 0) * PRICE_SIZED;
  const published = readFigures(facts, currency).figures.map(({ cents }) => cents);
  return unknown.some(({ cents, kind, start }) => {
    if (published.some((fact) => cents === fact || cents === fact - (priceCents ?? 0))) return false;
    if (kind === 'percent') return asked;
    // "Another $70" tells how much further the speaker could go.
    if (kind === 'money' && plain.endsWith('another ', start)) return true;
    // A figure that cannot be read, such as "$43O", is not known to be small.
    return !(cents < (kind === 'other' ? Math.max(least, LEAST_MEASURE_CENTS) : least));
  });
}
