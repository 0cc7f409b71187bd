import { LRUCache } from 'lru-cache';
import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { CatalogChoice } from '../../shared/protocol/shop.ts';
import { UPLOAD_LIMITS } from '../../shared/shop/limits.ts';
import type { Database } from '../db/database.ts';
import { newId } from '../ids.ts';
import { UserError } from '../user-error.ts';
import { readCatalog, type Catalog } from './catalog.ts';

/** Guests cost nothing to make, so the disk is kept by a limit over all of them. */
const UPLOADS_KEPT = 500;
const NO_UPLOAD = refuse('not-found', 'You have no catalog on this server. Upload one first.');

/** The server's catalog, and one upload for each player. */
export class Catalogs {
  readonly #uploads = new LRUCache<string, Catalog>({ max: 8 });

  constructor(
    private readonly db: Database,
    private readonly shop: Catalog,
  ) {}

  async find(choice: CatalogChoice, player: Player | undefined): Promise<Catalog | Refusal> {
    if (choice === 'shop') return this.shop;
    const { upload } = this.db.prisma;
    const own = player && (await upload.findUnique({ where: { playerId: player.id }, select: { id: true } }));
    if (!own) return NO_UPLOAD;
    const cached = this.#uploads.get(own.id);
    if (cached) return cached;
    const row = await upload.findUnique({ where: own });
    if (!row) return NO_UPLOAD;
    const catalog = JSON.parse(row.catalog) as Catalog;
    this.#uploads.set(row.id, catalog);
    return catalog;
  }

  /** Replaces the player's catalog, unless the file cannot be read. */
  async upload({ id: playerId }: Player, bytes: Buffer): Promise<Catalog | Refusal> {
    let catalog: Catalog;
    try {
      catalog = await readCatalog(bytes, UPLOAD_LIMITS);
    } catch (error) {
      if (error instanceof UserError) return refuse('invalid', error.message);
      throw error;
    }
    const { upload } = this.db.prisma;
    const row = { id: newId(), playerId, catalog: JSON.stringify(catalog) };
    const select = { id: true };
    await upload.upsert({ where: { playerId }, create: row, update: row, select });
    const surplus = await upload.findFirst({ orderBy: { id: 'desc' }, skip: UPLOADS_KEPT, select });
    if (surplus) await upload.deleteMany({ where: { id: { lte: surplus.id } } });
    return catalog;
  }
}
