import { conventionsOf } from '../price/currency.ts';
import { formatMoney } from '../price/money.ts';
import type { Plot, Point, Series } from './plot.ts';

/** With more lines than this, only each seat's latest price is labelled. */
const MOST_LINES = 6;

/** A price in the chart's margin, and whose it is. */
export interface Label {
  kind: string;
  cents: number;
  price: string;
  tag: string;
}

const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 2 });

/** For an axis: "$14.5K" or "€14,5K". */
export function shortMoney(cents: number, currency: string | undefined): string {
  const digits = SHORT.format(Math.abs(cents) / 100).replace('.', conventionsOf(currency).decimal);
  return (cents < 0 ? '-' : '') + formatMoney(0, currency).replace('0', digits);
}

export const latest = (line: Series): Point => line.points.at(-1) as Point;

export function labelsOf({ series, levels, deal, currency }: Plot): Label[] {
  const inOrder = series.toSorted((one, other) => latest(one).at - latest(other).at);
  const lines =
    series.length > MOST_LINES ? [...new Map(inOrder.map((line) => [line.from, line])).values()] : series;
  const prices = deal
    ? [{ kind: 'deal', cents: deal.cents, tag: 'deal' }]
    : lines.map((line) => ({ kind: line.side, cents: latest(line).cents, tag: line.tag }));
  return [
    ...levels.map(({ kind, side, cents, tag }) => ({ kind: `${kind} ${side}`, cents, tag })),
    ...prices,
  ].map((label) => ({ ...label, price: formatMoney(label.cents, currency) }));
}

/** Where each label goes: in order, as near its own `y` as leaves it `gap` to itself, and none below `floor`. */
export function spread<Placed extends { y: number }>(labels: Placed[], gap: number, floor: number) {
  const sorted = labels.toSorted((one, other) => one.y - other.y);
  let above = -Infinity;
  return sorted.map((label, index) => {
    above = Math.min(Math.max(label.y, above + gap), floor - (sorted.length - 1 - index) * gap);
    return { ...label, at: above };
  });
}
