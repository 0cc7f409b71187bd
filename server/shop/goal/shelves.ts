import { skuKey, type Catalog, type Item } from '../catalog.ts';
import { isTypoOf, stemOf, wordsOf, type Span, type Word } from './words.ts';

/** A name with more words than this is still found by its parts. */
const LONGEST_NAME = 16;

const made = new WeakMap<Catalog, Shelves>();

function add<Key>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [item]);
  else if (list.at(-1) !== item) list.push(item);
}

/** The word that says what a thing is: "Steel Bottle, 1 l (blue)" is a bottle. */
export const headOf = (name: string): Word | undefined =>
  wordsOf(name.split(/[,(]| [-–] | (?:for|with|in|of) /i)[0] ?? '').findLast(({ text }) =>
    /^\p{L}{3}/u.test(text),
  );

/** A catalog, indexed by SKU, name and word. */
export class Shelves {
  readonly #bySku = new Map<string, Item>();
  readonly #byName = new Map<string, Item[]>();
  readonly #byStem = new Map<string, Item[]>();

  /** The stems that are no numbers. Only these can be mistyped. */
  readonly vocabulary: string[];

  private constructor(readonly items: Item[]) {
    const categories = new Map<string, string[]>();
    for (const item of items) {
      const stems = wordsOf(item.name).map(({ stem }) => stem);
      const kind = categories.get(item.category) ?? wordsOf(item.category).map(({ stem }) => stem);
      categories.set(item.category, kind);
      // "T-Shirt" is also "tshirt".
      const joined = item.name.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu) ?? [];
      this.#bySku.set(skuKey(item.sku), item);
      add(this.#byName, stems.join(' '), item);
      for (const stem of [...stems, ...kind, ...joined.map((word) => stemOf(word.replace('-', '')))]) {
        add(this.#byStem, stem, item);
      }
    }
    this.vocabulary = [...this.#byStem.keys()].filter((stem) => !/\d/.test(stem));
  }

  static of(catalog: Catalog): Shelves {
    const shelves = made.get(catalog) ?? new Shelves(catalog.items);
    made.set(catalog, shelves);
    return shelves;
  }

  withSku(sku: string): Item | undefined {
    return this.#bySku.get(skuKey(sku));
  }

  withStem(stem: string): Item[] {
    return this.#byStem.get(stem) ?? [];
  }

  /** The longest whole name of several words that stands among these. */
  nameIn(words: Word[]): (Span & { items: Item[] }) | undefined {
    for (let length = Math.min(words.length, LONGEST_NAME); length > 1; length--) {
      for (let first = 0; first + length <= words.length; first++) {
        const run = words.slice(first, first + length);
        const items = this.#byName.get(run.map(({ stem }) => stem).join(' '));
        if (items) return { items, start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 };
      }
    }
    return undefined;
  }

  /** Whether some name has these two words side by side, as "12 oz Mug" has "12 oz". */
  hasPair(first: Word, second: Word): boolean {
    const others = new Set(this.withStem(second.stem));
    return this.withStem(first.stem).some(
      (item) =>
        others.has(item) &&
        wordsOf(item.name).some(
          ({ stem }, at, all) => stem === first.stem && all[at + 1]?.stem === second.stem,
        ),
    );
  }

  /** The catalog's stem for a word that may be mistyped. Of several, it is the commonest. */
  stemFor(word: Word): string | undefined {
    if (this.#byStem.has(word.stem)) return word.stem;
    const near = this.vocabulary.filter((known) => isTypoOf(word, known));
    return near.sort((a, b) => this.withStem(b).length - this.withStem(a).length)[0];
  }
}
