import type { Role } from '../protocol/match.ts';
import type { Plot, Series } from './plot.ts';
import { along } from './scale.ts';

/** Where a plot's rounds, prices and lines fall in a box. */
export function frameOf(
  { rounds, now, ticks }: Plot,
  { left, right, top, bottom }: Record<'left' | 'right' | 'top' | 'bottom', number>,
) {
  const prices = { low: ticks[0] ?? 0, high: ticks.at(-1) ?? 1 };
  const x = (at: number) => left + (at / rounds) * (right - left);
  const y = (cents: number) => bottom - along(prices, cents) * (bottom - top);
  const steps = ({ points }: Series) =>
    `${points.map(({ at, cents }, index) => (index ? `H${x(at)}V${y(cents)}` : `M${x(at)} ${y(cents)}`)).join('')}H${x(now)}`;
  return { x, y, steps };
}

/** The path of a point around the origin: a diamond for a seller and otherwise a circle, so that colour is never alone. */
export function markPath(side: Role | 'deal' | 'plain', size: number): string {
  const tip = size * 1.25;
  return side === 'seller'
    ? `M0 ${-tip}L${tip} 0L0 ${tip}L${-tip} 0Z`
    : `M${-size} 0a${size} ${size} 0 0 0 ${2 * size} 0a${size} ${size} 0 0 0 ${-2 * size} 0Z`;
}
