import type { Table } from '../../../shared/engine/resolve-move.ts';
import type { Situation } from '../agent.ts';
import { readFigures } from './figures.ts';
import { pressureIn, type Pressure } from './probes.ts';

/** What a seat can repeat without giving anything away. None of it depends on a limit. */
export interface Sayable {
  /** The asking prices, and every price named in a thread that this seat sees. */
  pricesCents: number[];
  /** The public briefing, and what the seat's own brief lets it say aloud. */
  facts: string;
  /** The names of the goods. */
  names: string;
  /** What the brief lets it say aloud, which the scenario's author has vetted. */
  points: string[];
  pressure: Pressure;
  currency?: string;
}

export function sayableIn({ view, briefing }: Situation): Sayable {
  const { summary, listings, market, legs, briefs } = briefing;
  const own = briefs.find(({ seat }) => seat === view.you.seat);
  const products = listings.flatMap((listing) => listing.products);
  const facts = [...market, ...[...listings, ...products].flatMap((described) => described.facts)];
  const names = products.map(({ name }) => name).join('\n');
  const points = own ? [...own.arguments, ...own.answers.map(({ says }) => says)] : [];
  const pricesCents = [
    ...view.seats.flatMap(({ askingCents }) => askingCents ?? []),
    ...view.messages.flatMap(({ priceCents }) => priceCents ?? []),
  ];
  const heard = view.messages.filter(({ from }) => from !== view.you.seat);
  return {
    currency: view.currency,
    pricesCents,
    facts: [summary, ...legs, names, ...facts.map(({ value }) => value), ...points].join('\n'),
    names,
    points,
    pressure: pressureIn(heard, pricesCents, view.currency),
  };
}

interface Setting extends Sayable {
  table: Pick<Table, 'askingCents' | 'messages'>;
  /** The price of the move that the message goes with. */
  priceCents: number | null;
}

/** A figure is price-sized from this fraction of the price in play. */
const PRICE_SIZED = 1 / 4;
/** Below this, a number with a unit is too common to suspect: "30 days". */
const LEAST_MEASURE_CENTS = 100_00;
/** How many of a thread's latest prices a message may do sums with. */
const RECENT_PRICES = 4;

function pricesInPlay(table: Setting['table'], priceCents: number | null): number[] {
  const recent = table.messages.flatMap((said) => said.priceCents ?? []).slice(-RECENT_PRICES);
  return [priceCents ?? [], table.askingCents ?? [], recent].flat();
}

export const gapsBetween = (table: Setting['table'], priceCents: number | null): number[] =>
  pricesInPlay(table, priceCents).flatMap((one, _, all) => all.map((other) => one - other));

/** Whether a message names a price-sized figure that is not public, whatever it calls it. */
export function hasStrayFigure(message: string, setting: Setting): boolean {
  const { table, priceCents, pricesCents, facts, currency } = setting;
  const known = new Set([
    ...pricesCents,
    ...gapsBetween(table, priceCents),
    ...pricesInPlay(table, priceCents).flatMap((one, _, all) => all.map((other) => (one + other) / 2)),
    ...readFigures(facts, currency).figures.flatMap(({ cents }) => [cents, cents - (priceCents ?? 0)]),
  ]);
  const least = (priceCents ?? table.askingCents ?? 0) * PRICE_SIZED;
  return readFigures(message, currency).figures.some(
    ({ cents, kind }) =>
      kind !== 'percent' &&
      !known.has(cents) &&
      // A figure that cannot be read, such as "$43O", is not known to be small.
      !(cents < (kind === 'other' ? Math.max(least, LEAST_MEASURE_CENTS) : least)),
  );
}
