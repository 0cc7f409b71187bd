import type { Role } from '../protocol/match.ts';
import { roundTicks } from './scale.ts';

/** A side has its colour and its shape. */
type Tone = Role | 'deal' | 'plain';
export type Place = [x: number, y: number];

export interface Axis {
  title: string;
  low: number;
  high: number;
  ticks: [value: number, label: string][];
}

export interface Dot {
  /** What a click on it picks. */
  id: string;
  at: Place;
  tone: Tone;
  hollow?: boolean;
  label: string;
}

/** Many matches in one chart. Anything beyond an axis is pinned to its edge. */
export interface Figure {
  x: Axis;
  y: Axis;
  dots: Dot[];
  band?: { along: 'x' | 'y'; from: number; to: number };
  /** The corners of a shaded area. */
  outline?: Place[];
  lines?: { points: Place[]; tone: Tone; kind: 'limit' | 'guide' | 'path' | 'mean' | 'bar'; id?: string }[];
  /** Each stands just above its place. */
  words?: { at: Place; text: string; tone: Tone; anchor: 'start' | 'middle' | 'end' }[];
  key: { tone: Tone; hollow?: boolean; text: string }[];
}

/** An axis of round figures, at least `leastStep` apart, that spans these values. */
export function axisOver(
  title: string,
  values: number[],
  label: (value: number) => string,
  leastStep = 0.01,
): Axis {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  // A lone value gets steps in keeping with its size.
  const finest = least === most ? Math.max(leastStep, Math.abs(most) / 35) : leastStep;
  const ticks = roundTicks([least, most], { steps: 7, leastStep: finest });
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  return { title, low, high, ticks: ticks.map((value) => [value, label(value)]) };
}

/** For each value, the lowest level at which its dot hides no other. */
export function stacked(values: number[], { low, high }: Axis): number[] {
  const gap = (high - low) / 50;
  const lastAt: number[] = [];
  const levels = values.map(() => 0);
  for (const [index, value] of [...values.entries()].sort(([, one], [, other]) => one - other)) {
    const at = Math.min(high, Math.max(low, value));
    const free = lastAt.findIndex((last) => at - last >= gap);
    const level = free < 0 ? lastAt.length : free;
    lastAt[level] = at;
    levels[index] = level;
  }
  return levels;
}
