import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Cluster } from '../cluster/cluster.ts';
import type { Database } from '../db/database.ts';
import { insertPlayer } from '../db/writes.ts';
import type { Player as PlayerRow } from '../generated/sqlite/client.ts';
import { newId, newSecret } from '../ids.ts';

/** The notice that has every process evict a player. */
export const EVICTED = 'evicted';

export const BANNED = refuse('forbidden', 'An admin has banned this player.');

/** A cached session is looked up again after this long, which renews it or finds that it has lapsed. */
const SESSION_TRUSTED_MS = 60 * 60_000;

export const hashOf = (token: string): string => hash('sha256', token);

export const asPlayer = ({ id, name, kind, role }: PlayerRow): Player => ({ id, name, kind, role }) as Player;

/** A session's token is signed, with a dot before the signature. Guests' tokens and agents' keys have none. */
const isSession = (token: string) => /^\w+\.[\w+/=]+$/.test(token);

/** Who each token is. Whatever changes a player's row or sessions must then `forget` or `evict` them. */
export class Players {
  readonly erasers: ((playerId: string) => unknown)[] = [];
  readonly exporters = new Map<string, (playerId: string) => unknown>();
  readonly #evictions: ((playerId: string) => void)[] = [];
  readonly #known = new LRUCache<string, { player: Player; banned: boolean }>({ max: 20_000 });
  #forgettings = 0;
  #playerIdOfSession?: (token: string) => Promise<string | undefined>;

  constructor(
    private readonly db: Database,
    private readonly cluster: Cluster,
  ) {
    cluster.onNotice('forgotten', (playerId) => this.#forgetHere(playerId));
    cluster.onNotice(EVICTED, (playerId) => this.#evictHere(playerId));
  }

  /** Runs changes to accounts one at a time, so that a check ("the last admin") still holds at its write. */
  inTurn<T>(change: () => Promise<T>): Promise<T> {
    return this.db.exclusively('accounts', change);
  }

  /** Runs, and is awaited, when a player is deleted: after they have left their matches. It may run twice. */
  onErase(erase: (playerId: string) => unknown): void {
    this.erasers.push(erase);
  }

  /** Adds a field to a player's download: JSON data, a promise of it, or an async iterable for a long list. */
  onExport(name: string, data: (playerId: string) => unknown): void {
    this.exporters.set(name, data);
  }

  /** Runs when a player's tokens, role or standing have changed. */
  onEvict(listener: (playerId: string) => void): void {
    this.#evictions.push(listener);
  }

  useSessions(playerIdOf: (token: string) => Promise<string | undefined>): void {
    this.#playerIdOfSession = playerIdOf;
  }

  async createGuest(name: string): Promise<{ token: string; player: Player }> {
    const token = newSecret();
    const tokenHash = hashOf(token);
    const player: Player = { id: newId(), name, kind: 'human', role: 'guest' };
    await this.db.commit([insertPlayer({ ...player, tokenHash, createdAt: new Date() })]);
    this.#known.set(tokenHash, { player, banned: false });
    return { token, player };
  }

  async byToken(token: string): Promise<Player | Refusal | undefined> {
    const tokenHash = hashOf(token);
    let known = this.#known.get(tokenHash);
    while (!known) {
      const forgettings = this.#forgettings;
      const row = await this.#rowOf(token, tokenHash);
      if (!row) return undefined;
      // A change during the look-up may have made its answer stale.
      if (forgettings !== this.#forgettings) continue;
      known = { player: asPlayer(row), banned: row.banned };
      this.#known.set(tokenHash, known, { ttl: isSession(token) ? SESSION_TRUSTED_MS : 0 });
    }
    return known.banned ? BANNED : known.player;
  }

  /** Has this player's next request looked up afresh, in every process. */
  forget(playerId: string): void {
    this.#forgetHere(playerId);
    this.cluster.notify('forgotten', playerId);
  }

  /** Forgets the player, and closes their sockets. */
  evict(playerId: string): void {
    this.#evictHere(playerId);
    this.cluster.notify(EVICTED, playerId);
  }

  #forgetHere(playerId: string): void {
    this.#forgettings++;
    const theirs = [...this.#known.entries()].filter(([, { player }]) => player.id === playerId);
    for (const [tokenHash] of theirs) this.#known.delete(tokenHash);
  }

  #evictHere(playerId: string): void {
    this.#forgetHere(playerId);
    for (const listener of this.#evictions) listener(playerId);
  }

  async #rowOf(token: string, tokenHash: string): Promise<PlayerRow | null> {
    const { player } = this.db.prisma;
    if (!isSession(token)) return player.findUnique({ where: { tokenHash } });
    const id = await this.#playerIdOfSession?.(token);
    return id ? player.findUnique({ where: { id } }) : null;
  }
}
