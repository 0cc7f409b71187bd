import type { GoalRefusal, Wish } from '../../../shared/protocol/shop.ts';
import type { Item } from '../catalog.ts';
import { unknownSku } from './refusals.ts';
import { oneAtATime } from './search.ts';
import type { Shelves } from './shelves.ts';
import { wordsOf } from './words.ts';

const LABELLED_WORD = /(\bsku[ :#]+|#)?([^\s,;:!?()"“”]*[^\s,;:!?()"“”.])/gi;
/** Neither a plain word nor a plain number, which could mean something else. */
const CODE = /\p{L}.*[\d_-]|\d.*\p{L}/u;
const SKU_SHAPE = /^\p{L}[\p{L}_-]*[-_]\d/u;

function isSku(word: string, label: string, shelves: Shelves): boolean {
  if (label.length > 1) return true;
  if (shelves.withSku(word)) return label === '#' || CODE.test(word);
  // "CAP-999" is meant as a SKU, unless it is a part of some item's name.
  const [first, second] = wordsOf(word);
  return SKU_SHAPE.test(word) && !(first && second && shelves.hasPair(first, second));
}

/** Takes a SKU out of the goal, before its digits can be read as anything else. */
export function takeSku({ goal, sku }: Wish, shelves: Shelves): { item?: Item; rest: string } | GoalRefusal {
  const named: string[] = [];
  const rest = goal.replace(LABELLED_WORD, (all, label = '', word: string) => {
    const isAlone = word === goal && /\d/.test(word) && shelves.withSku(word);
    if (!isAlone && !isSku(word, label, shelves)) return all;
    named.push(word);
    return ',';
  });
  const items = new Set<Item>();
  for (const wanted of sku === undefined ? named : [sku]) {
    const item = shelves.withSku(wanted);
    if (!item) return unknownSku(wanted, shelves);
    items.add(item);
  }
  return items.size > 1 ? oneAtATime() : { item: [...items][0], rest };
}
