import { drawInt, seededRandom, type Random } from '../random.ts';
import {
  cellOf,
  cellsOf,
  isPaired,
  levelsOf,
  matchSteps,
  ordersOf,
  settingsAt,
  type Condition,
} from './conditions.ts';
import type { Design } from './design.ts';

function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(drawInt(random, 0, left.length - 1), 1));
}

/**
 * Every place of a study, in the order in which they are given out. A block holds a buyer and a seller of each
 * cell, shuffled; from block to block each cell goes through every order and first mover. Raising the target
 * leaves the earlier places as they were.
 */
export function placesOf(design: Design): (Condition & { number: number })[] {
  const { seed, target } = design;
  const cells = cellsOf(design);
  const variants = ordersOf(design).flatMap((_, order) =>
    [true, false].map((buyerOpens) => ({ order, buyerOpens })),
  );
  return Array.from({ length: Math.ceil(target / 2) }).flatMap((_, block) => {
    const places = cells.flatMap((cell) => {
      const cycle = shuffled(seededRandom(seed, cell, Math.floor(block / variants.length)), variants);
      const { order, buyerOpens } = cycle[block % variants.length] as (typeof cycle)[number];
      return shuffled(seededRandom(seed, cell, 'sides', block), ['buyer', 'seller'] as const).map(
        (side, index) => ({
          condition: { cell, order, side, opens: buyerOpens === (side === 'buyer') },
          wanted: 2 * block + index < target,
        }),
      );
    });
    return shuffled(seededRandom(seed, 'block', block), places).flatMap(({ condition, wanted }, index) =>
      wanted ? { ...condition, number: block * places.length + index } : [],
    );
  });
}

/**
 * Who can be paired for their first match: those who are alike in all that they may have seen before it. The other
 * factors are settled by the pairing, so that there is one queue and not several. Null where that match needs nobody.
 */
export function firstQueue(
  design: Design,
  { cell, order }: Pick<Condition, 'cell' | 'order'>,
): string | null {
  const [first] = matchSteps(design);
  if (!first || !isPaired(settingsAt(design, { cell, order }, first))) return null;
  const before = design.steps.slice(0, design.steps.indexOf(first));
  const seen = design.factors.filter(
    ({ id, levels }) =>
      before.some((step) => 'when' in step && step.when?.[id]) ||
      levels.some(({ set, texts }) => set.counterpart ?? set.told ?? Object.keys(texts).length > 0),
  );
  const levels = Object.entries(levelsOf(cell)).filter(([id]) => seen.some((factor) => factor.id === id));
  return `${cellOf(Object.fromEntries(levels))}/${order}`;
}
