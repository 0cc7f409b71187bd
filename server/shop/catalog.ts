import { isPrice, smallestStep } from '../../shared/price/money.ts';
import type { ShopItem } from '../../shared/protocol/shop.ts';
import { shown } from '../tables/grid.ts';
import { headingCurrency } from '../tables/header.ts';
import { currencyOf, NumberReader } from '../tables/numbers.ts';
import { readTable, type Row, type Table, type TableLimits } from '../tables/read-table.ts';
import { UserError } from '../user-error.ts';
import { currencyIn, type Mention } from './catalog-currency.ts';

export interface Item extends ShopItem {
  /** Null leaves it to the shop's default. */
  floorCents: number | null;
}

export interface Catalog {
  items: Item[];
  /** An ISO 4217 code; US dollars when absent. */
  currency?: string;
  notices: string[];
  sample?: boolean;
}

const COLUMNS = {
  sku: {
    required: true,
    aliases: ['item number', 'item no', 'item code', 'product code', 'product id', 'id'],
  },
  name: { required: true, aliases: ['product name', 'item name', 'product', 'item', 'title'] },
  category: { required: true, aliases: ['product category', 'product type', 'type'] },
  price: { required: true, aliases: ['list price', 'unit price', 'regular price'] },
  floor: { aliases: ['floor price', 'price floor', 'min price', 'minimum price', 'lowest price'] },
  stock: { aliases: ['in stock', 'stock quantity', 'inventory', 'on hand', 'quantity', 'qty'] },
  currency: { aliases: ['currency code'] },
};

type CatalogRow = Row<keyof typeof COLUMNS>;

const MAX_LENGTH = { sku: 100, name: 300, category: 200 };
const NOT_GIVEN = /^(?:|[-–—]|n\/?a|null|none)$/i;

export const skuKey = (sku: string): string => sku.trim().toLowerCase();

export const listed = ({ sku, name, category, listCents, stock }: Item): ShopItem => ({
  sku,
  name,
  category,
  listCents,
  stock,
});

/** Throws UserError at the first row that cannot be read exactly. */
export async function readCatalog(bytes: Buffer, limits: TableLimits): Promise<Catalog> {
  const table = await readTable(bytes, COLUMNS, limits);
  const rows = table.rows.filter((row) => !isRemark(row));
  if (rows.length === 0) throw new UserError('There are no items under the header.');
  const currency = currencyIn(currencyMentions(table));
  const numbers = new NumberReader(
    rows.flatMap(({ cells }) => [cells.price, cells.floor]),
    currency,
  );
  const places = new Map<string, string>();
  const items = rows.map((row) => {
    const item = itemOf(row, numbers, currency);
    const earlier = places.get(skuKey(item.sku));
    if (earlier) {
      throw new UserError(
        `${row.place}: the SKU ${shown(item.sku)} is taken (${earlier}). Give each item its own.`,
      );
    }
    places.set(skuKey(item.sku), row.place);
    return item;
  });
  return {
    items,
    notices: [...table.notices, ...skipped(table.rows.filter(isRemark))],
    ...(currency && { currency }),
  };
}

/** A section's title, a footnote, or a line of units or totals. */
function isRemark({ cells }: CatalogRow): boolean {
  const [first = '', ...others] = [cells.sku, cells.name, cells.category].filter((cell) => cell !== '');
  return (
    others.length === 0 &&
    (!/\d/.test(String(cells.price)) || /^(?:sub|grand )?(?:totals?|sum)\b/i.test(String(first)))
  );
}

function skipped([first, ...others]: CatalogRow[]): string[] {
  if (!first) return [];
  return [
    `${first.place} holds no item, and was skipped${others.length > 0 ? `, with ${others.length} more` : ''}.`,
  ];
}

function itemOf({ place, cells }: CatalogRow, numbers: NumberReader, currency?: string): Item {
  const problem = (column: keyof typeof cells, why: string) =>
    new UserError(`${place}: the ${column} ${shown(cells[column])} ${why}.`);
  for (const column of ['sku', 'name', 'price'] as const) {
    if (cells[column] === '') throw new UserError(`${place} has no ${column}.`);
  }
  const text = (column: keyof typeof MAX_LENGTH) => {
    if (String(cells[column]).length <= MAX_LENGTH[column]) return String(cells[column]);
    throw problem(column, `is longer than ${MAX_LENGTH[column]} characters`);
  };
  if (typeof cells.sku === 'number' && cells.sku > Number.MAX_SAFE_INTEGER) {
    throw problem('sku', 'has lost digits by being saved as a number. Save it as text');
  }
  const given = (column: 'floor' | 'stock') => !NOT_GIVEN.test(String(cells[column]));

  const listCents = numbers.cents(cells.price, `${place}: the price`);
  if (!isPrice(listCents)) throw problem('price', listCents === 0 ? 'must be above zero' : 'is too large');
  if (listCents % smallestStep(currency) !== 0)
    throw problem('price', `must be whole, as ${currency} has no cents`);
  const floorCents = given('floor') ? numbers.cents(cells.floor, `${place}: the floor`) : null;
  if (floorCents === 0) throw problem('floor', 'would give the item away. Leave it empty for the default');
  if (floorCents !== null && floorCents > listCents)
    throw problem('floor', `is above the price, ${shown(cells.price)}`);
  // A workbook holds 15% as 0.15.
  if (floorCents !== null && floorCents < Math.min(100, listCents / 10)) {
    throw problem('floor', 'looks like a percentage. Write the lowest price for one');
  }
  const stock = given('stock') ? stockOf(cells.stock, numbers, place) : null;
  return { sku: text('sku'), name: text('name'), category: text('category'), listCents, floorCents, stock };
}

function stockOf(cell: string | number, numbers: NumberReader, place: string): number | null {
  if (/^(?:yes|true|in stock|unlimited)$/i.test(String(cell))) return null;
  if (/^(?:no|false|out of stock|sold out)$/i.test(String(cell))) return 0;
  return numbers.whole(cell, `${place}: the stock`);
}

/** In the headings, in a line of units under them, beside a price, or in a column of its own. */
function currencyMentions({ headings, rows }: Table<keyof typeof COLUMNS>): Mention[] {
  return [{ place: 'The header', cells: { ...headings, currency: '' } }, ...rows].flatMap(
    ({ place, cells }) =>
      [
        ...[cells.price, cells.floor].map((cell) => ({
          place,
          cell,
          mark: currencyOf(cell) ?? headingCurrency(cell),
        })),
        { place, cell: cells.currency, mark: String(cells.currency) },
      ].filter(({ mark }) => mark),
  );
}
