import { formatMoney } from '../../shared/price/money.ts';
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

export const latest = (line: Series): Point => line.points.at(-1) as Point;

export function labelsOf({ series, levels, deal }: Plot): Label[] {
  const inOrder = series.toSorted((one, other) => latest(one).at - latest(other).at);
  const lines =
    series.length > MOST_LINES ? [...new Map(inOrder.map((line) => [line.from, line])).values()] : series;
  const prices = deal
    ? [{ kind: 'deal', cents: deal.cents, tag: 'deal' }]
    : lines.map((line) => ({ kind: line.side, cents: latest(line).cents, tag: line.tag }));
  return [
    ...levels.map(({ kind, side, cents, tag }) => ({ kind: `${kind} ${side}`, cents, tag })),
    ...prices,
  ].map((label) => ({ ...label, price: formatMoney(label.cents) }));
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
