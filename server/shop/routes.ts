import { z } from 'zod';
import { PageQuery } from '../../shared/protocol/api.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import {
  CatalogPage,
  CatalogQuery,
  NewTrip,
  Receipt,
  Trip,
  TripList,
  type CatalogChoice,
} from '../../shared/protocol/shop.ts';
import { UPLOAD_LIMITS } from '../../shared/shop/limits.ts';
import type { Services } from '../services.ts';
import { listed, type Catalog } from './catalog.ts';
import { Catalogs } from './catalogs.ts';
import { personalData } from './personal-data.ts';
import { Trips } from './trips.ts';

const ITEMS_A_PAGE = 24;

const OneTrip = z.object({ trip: Trip });

export function shopRoutes(services: Services): void {
  const catalogs = new Catalogs(services.db, services.catalog);
  catalogRoutes(services, catalogs);
  const trips = new Trips(services);
  tripRoutes(services, catalogs, trips);
  personalData(services, trips);
}

function catalogRoutes({ api, config }: Services, catalogs: Catalogs): void {
  const pageOf = (
    { items, currency, notices, sample = false }: Catalog,
    choice: CatalogChoice,
    offset: number,
  ): CatalogPage => ({
    size: items.length,
    currency,
    items: items.slice(offset, offset + ITEMS_A_PAGE).map(listed),
    next: offset + ITEMS_A_PAGE < items.length ? offset + ITEMS_A_PAGE : null,
    notices: choice === 'mine' ? notices : [],
    sample,
    seller: (choice === 'shop' && config.shop.seller) || null,
  });

  api.open(
    'get',
    '/shop/catalog',
    { summary: "List the shop's catalog, or your own", input: CatalogQuery, output: CatalogPage },
    async ({ player, input }) => {
      const catalog = await catalogs.find(input.catalog, player);
      return isRefusal(catalog) ? catalog : pageOf(catalog, input.catalog, input.offset);
    },
  );
  api.forPlayers<Buffer>(
    'post',
    '/shop/catalog',
    {
      summary: 'Upload your own catalog: the body is a CSV, xlsx or JSON file',
      fileBytes: UPLOAD_LIMITS.bytes,
      output: CatalogPage,
      limit: 'uploads',
    },
    async ({ player, input }) => {
      const catalog = await catalogs.upload(player, input);
      return isRefusal(catalog) ? catalog : pageOf(catalog, 'mine', 0);
    },
  );
}

function tripRoutes({ api }: Services, catalogs: Catalogs, trips: Trips): void {
  api.forPlayers(
    'post',
    '/shop/trips',
    { summary: 'Send an agent shopping', input: NewTrip, output: OneTrip, limit: 'matches' },
    async ({ player, input }) => {
      const catalog = await catalogs.find(input.catalog, player);
      return isRefusal(catalog) ? catalog : trips.start(player, input, catalog);
    },
  );
  api.forPlayers(
    'get',
    '/shop/trips',
    { summary: 'List your shopping trips', input: PageQuery, output: TripList },
    ({ player, input }) => trips.list(player, input.before),
  );
  api.open(
    'get',
    '/shop/trips/:id',
    { summary: 'Read one of your shopping trips', output: OneTrip },
    ({ id, player }) => trips.find(id, player),
  );
  api.forPlayers(
    'post',
    '/shop/trips/:id/stop',
    { summary: 'Call your buyer back', output: OneTrip },
    ({ id, player }) => trips.stop(id, player),
  );
  api.forPlayers(
    'get',
    '/shop/trips/:id/receipt',
    { summary: "Read a deal's receipt", output: z.object({ receipt: Receipt }) },
    async ({ id, player }) => {
      const found = await trips.find(id, player);
      if (isRefusal(found)) return found;
      const { outcome } = found.trip;
      if (outcome?.receipt) return { receipt: outcome.receipt };
      return refuse(
        'not-found',
        `There is no receipt. ${outcome?.reason ?? 'The agents have not finished.'}`,
      );
    },
  );
}
