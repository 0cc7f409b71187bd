import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Player } from '../../shared/protocol/api.ts';
import type { Database } from '../db/database.ts';
import { insertPlayer } from '../db/writes.ts';
import { newId, newSecret } from '../ids.ts';

/** Guests: a name and a token. Only the token's hash is stored. */
export class Players {
  readonly #byTokenHash = new LRUCache<string, Player>({ max: 20_000 });

  constructor(private readonly db: Database) {}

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
    this.#byTokenHash.delete(tokenHash);
    return { id, name, kind, role } as Player;
  }
}
