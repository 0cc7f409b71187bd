import { distance } from 'fastest-levenshtein';
import type { GoalCause, GoalRefusal } from '../../../shared/protocol/shop.ts';
import { listed, skuKey, type Item } from '../catalog.ts';
import type { Shelves } from './shelves.ts';
import type { Word } from './words.ts';

const SUGGESTIONS = 3;

export function refuseGoal(
  cause: GoalCause,
  message: string,
  suggested: Item[] = [],
  details?: Pick<GoalRefusal['error'], 'quantity' | 'budgetCents'>,
): GoalRefusal {
  const suggestions = suggested.slice(0, SUGGESTIONS).map(listed);
  return {
    error: {
      code: 'invalid',
      message,
      cause,
      suggestions,
      ...details,
    },
  };
}

const inStock = ({ stock }: Item) => stock !== 0;

export function unknownSku(sku: string, shelves: Shelves): GoalRefusal {
  const near = shelves.items
    .filter(inStock)
    .map((item) => ({ item, edits: distance(skuKey(sku), skuKey(item.sku)) }))
    .sort((a, b) => a.edits - b.edits);
  return refuseGoal(
    'unknown-sku',
    `The catalog has no SKU "${sku}".`,
    near.slice(0, SUGGESTIONS).map(({ item }) => item),
  );
}

/** Suggests the items whose words are most like those typed. */
export function noMatch(typed: string, words: Word[], shelves: Shelves): GoalRefusal {
  const unlikeness = (known: string) =>
    Math.min(...words.map(({ stem }) => distance(stem, known) / Math.max(stem.length, known.length)));
  const near = shelves.vocabulary
    .map((stem) => ({ stem, score: unlikeness(stem) }))
    .sort((a, b) => a.score - b.score)
    .slice(0, SUGGESTIONS * 3)
    .flatMap(({ stem }) => shelves.withStem(stem).filter(inStock).slice(0, SUGGESTIONS));
  return refuseGoal('no-match', `Nothing in the catalog matches "${typed}".`, [...new Set(near)]);
}
