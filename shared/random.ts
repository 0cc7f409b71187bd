import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives a number in [0, 1) at each call. */
export type Random = () => number;

const RANGE = 2 ** 32;

/** The same parts always give the same sequence, and near-equal parts give unrelated ones. */
export function seededRandom(...parts: (string | number)[]): Random {
  const generator = xoroshiro128plus(fnv1a(parts.join('\n')));
  // The generator's first outputs still resemble its seed.
  for (let skipped = 0; skipped < 8; skipped++) generator.next();
  return () => uniformInt(generator, 0, RANGE - 1) / RANGE;
}

function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** A whole number from `low` to `high`, both included. */
export const drawInt = (random: Random, low: number, high: number): number =>
  low + Math.floor(random() * (high - low + 1));

export const drawSeed = (random: Random): number => drawInt(random, 0, RANGE - 1);

export const drawFrom = <T>(random: Random, items: readonly T[]): T =>
  items[drawInt(random, 0, items.length - 1)] as T;
