import { DEFAULT_CURRENCY } from '../../../shared/price/currency.ts';
import { findFigures } from '../../../shared/price/figures.ts';
import { tokensIn } from '../../../shared/price/in-currency.ts';
import { fold } from '../../../shared/price/tokens.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import type { GoalRefusal, Wish } from '../../../shared/protocol/shop.ts';
import { MAX_QUANTITY } from '../../../shared/shop/limits.ts';
import type { Catalog, Item } from '../catalog.ts';
import { budgetFrom, sumsIn, type Numeral } from './budget.ts';
import { phrasesOf } from './phrases.ts';
import { countIn } from './quantity.ts';
import { refuseGoal } from './refusals.ts';
import { namesAnother, oneAtATime, search, type Found } from './search.ts';
import { headOf, Shelves } from './shelves.ts';
import { takeSku } from './skus.ts';
import { isPlural, overlaps, wordsOf } from './words.ts';

export interface Goal extends Found {
  quantity: number;
  /** For the whole order. */
  budgetCents: number | undefined;
}

const EXAMPLE = 'as in "two snapbacks under $60"';

/** Reads the quantity, the product and the budget out of a person's words. */
export function readGoal(wish: Wish, catalog: Catalog): Goal | GoalRefusal {
  const shelves = Shelves.of(catalog);
  const skus = takeSku(wish, shelves);
  if (isRefusal(skus)) return skus;
  const text = fold(skus.rest)
    .replace(/×/g, ' x ')
    .replace(/(?<=^| )(x|qty|under|max|below)(?=\d+(?:$|[ ,.]))/g, '$1 ')
    .replace(/ +/g, ' ');
  const words = wordsOf(text);
  const name = shelves.nameIn(words);
  const numerals = numeralsIn(text, catalog.currency).filter((numeral) => !name || !overlaps(numeral, name));
  const sums = sumsIn(text, numerals);
  const spare = numerals.filter(
    (numeral) => numeral.kind !== 'percent' && !sums.some((sum) => overlaps(sum, numeral)),
  );
  const count = countIn(text, words, spare, { sums, name }, shelves);
  const phrases = phrasesOf(text, words, count ? [...sums, count] : sums, name);

  const things = phrases.filter(({ kind }) => kind === 'thing');
  const known = things.filter((thing) => thing.words.some((word) => shelves.stemFor(word)));
  const main =
    things.find((thing) => count && (thing.words[0]?.start ?? 0) > count.start && known.includes(thing)) ??
    known[0] ??
    things[0];
  const others = phrases.filter((phrase) => phrase !== main);
  const found = skus.item
    ? { items: [skus.item], notices: [] }
    : main && search(text, main, others, name?.items ?? [], shelves);
  if (!found) return refuseGoal('unclear-goal', `Say what to buy, ${EXAMPLE}.`);
  if (isRefusal(found)) return found;
  if (skus.item && !wish.sku && namesAnother(phrases, skus.item, shelves)) return oneAtATime();

  const counted = count && count.value * (count.pairs && !found.items.every(comesInPairs) ? 2 : 1);
  const quantity = wish.quantity ?? counted ?? 1;
  if (!Number.isInteger(quantity) || quantity < 1 || quantity > MAX_QUANTITY) {
    return refuseGoal(
      'unclear-goal',
      `Say how many, from 1 to ${MAX_QUANTITY.toLocaleString('en-US')}, ${EXAMPLE}.`,
    );
  }
  // In "two $30 hats", the sum is the price of one.
  const priced = sums.map((sum) => ({
    ...sum,
    each: sum.each || (sum.start === (count?.end ?? NaN) + 1 && main?.words[0]?.start === sum.end + 1),
  }));
  const budgetCents = wish.budgetCents ?? budgetFrom(priced, quantity);
  const stray = phrases.find(
    (phrase) =>
      phrase !== main && phrase.words.every((word) => spare.some((numeral) => overlaps(numeral, word))),
  );
  if (Number.isNaN(budgetCents) || (stray && budgetCents === undefined)) {
    return refuseGoal('unclear-goal', `It is not clear what the budget is. Write it ${EXAMPLE}.`);
  }
  if (wish.budgetCents === undefined && numerals.some(({ kind }) => kind === 'foreign')) {
    const currency = catalog.currency ?? DEFAULT_CURRENCY;
    return refuseGoal(
      'unclear-goal',
      `This catalog’s prices are in ${currency}. Give the budget in ${currency}.`,
    );
  }
  return { ...found, quantity, budgetCents };
}

function numeralsIn(text: string, currency: string | undefined): Numeral[] {
  const tokens = tokensIn(text, currency);
  return findFigures(tokens).map(({ kind, value, first, next }) => {
    const start = tokens[first]?.start ?? 0;
    return {
      kind,
      value: start === 1 && text.startsWith('-') ? -value : value,
      start,
      end: tokens[next - 1]?.end ?? 0,
    };
  });
}

/** A pair of socks is one item, and a pair of hats is two. */
const comesInPairs = ({ name }: Item): boolean =>
  /\bpair\b/i.test(name) || isPlural(headOf(name)?.text ?? '');
