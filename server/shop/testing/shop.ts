import { Wish } from '../../../shared/protocol/shop.ts';
import { Config } from '../../config/schema.ts';
import { readCatalog } from '../catalog.ts';
import { loadCatalog } from '../load-catalog.ts';
import { planOrder } from '../order.ts';

export const SAMPLE = await loadCatalog(undefined);

export const catalogOf = (...rows: string[]) =>
  readCatalog(Buffer.from(['sku;name;category;price;floor;stock', ...rows].join('\n')), {
    bytes: 2 ** 20,
    rows: 100,
  });

export const plan = (goal: string, { catalog = SAMPLE, shop = {}, ...wish } = {}) =>
  planOrder(Wish.parse({ goal, ...wish }), catalog, Config.parse({ shop }).shop);
