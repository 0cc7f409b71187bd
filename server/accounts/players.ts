import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Player } from '../../shared/protocol/api.ts';
import type { Database } from '../db/database.ts';
import { insertPlayer } from '../db/writes.ts';
import { newId, newSecret } from '../ids.ts';

/** Guests: a name and a token. Only the token's hash is stored. */
export class Players {
  readonly #byTokenHash = new LRUCache<string, Player>({ max: 20_000 });
  readonly erasers: ((playerId: string) => unknown)[] = [];
  readonly exporters = new Map<string, (playerId: string) => unknown>();

  constructor(private readonly db: Database) {}

  /** Runs, and is awaited, when a player is deleted: after they have left their matches. It may run twice. */
  onErase(erase: (playerId: string) => unknown): void {
    this.erasers.push(erase);
  }

  /** Adds a field to a player's download: JSON data, a promise of it, or an async iterable for a long list. */
  onExport(name: string, data: (playerId: string) => unknown): void {
    this.exporters.set(name, data);
  }

  async createGuest(name: string): Promise<{ token: string; player: Player }> {
    const token = newSecret();
    const tokenHash = hash('sha256', token);
    const player: Player = { id: newId(), name, kind: 'human', role: 'guest' };
    await this.db.commit([insertPlayer({ ...player, tokenHash, createdAt: new Date() })]);
    this.#byTokenHash.set(tokenHash, player);
    return { token, player };
  }

  async byToken(token: string): Promise<Player | undefined> {
    const tokenHash = hash('sha256', token);
    const cached = this.#byTokenHash.get(tokenHash);
    if (cached) return cached;
    const select = { id: true, name: true, kind: true, role: true };
    const player = (await this.db.prisma.player.findUnique({
      where: { tokenHash },
      select,
    })) as Player | null;
    if (player) this.#byTokenHash.set(tokenHash, player);
    return player ?? undefined;
  }

  async rename(id: string, name: string): Promise<Player> {
    const { tokenHash, kind, role } = await this.db.prisma.player.update({ where: { id }, data: { name } });
    if (tokenHash) this.#byTokenHash.delete(tokenHash);
    return { id, name, kind, role } as Player;
  }
}
