import { RateLimiterRes } from 'rate-limiter-flexible';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Cluster, Limiter } from '../cluster/cluster.ts';

/** How many a minute. Those counted by address leave room for a lecture hall behind one. */
const PER_MINUTE = {
  /** Requests and socket events, by player. */
  player: 6000,
  /** Requests and socket events with no player, by address. */
  address: 30_000,
  /** By address. */
  guests: 1000,
  /** New sockets, by address. */
  connections: 3000,
  matches: 300,
  renames: 10,
  /** Sign-ups and sign-ins, by address. */
  signIns: 600,
  /** Tries of a password, by account and address. */
  guesses: 10,
  /** The same by account alone. It is higher, so that one stranger cannot lock the owner out. */
  allGuesses: 40,
  keys: 10,
  downloads: 3,
  modelChecks: 20,
  uploads: 10,
};

export type LimitName = keyof typeof PER_MINUTE;

/** These count every move, which must not cost a second write. */
const ROUGH = new Set(['player', 'address']);

export class RateLimits {
  readonly #limiters: Record<LimitName, Limiter>;

  constructor(
    private readonly scale: number,
    cluster: Cluster,
  ) {
    const limiters = Object.entries(PER_MINUTE).map(([name, count]) => [
      name,
      cluster.limiter(name, Math.ceil(count * scale), ROUGH.has(name)),
    ]);
    this.#limiters = Object.fromEntries(limiters) as Record<LimitName, Limiter>;
  }

  /** How many of something a player may have, on a server that allows `count` by default. */
  quota(count: number): number {
    return Math.ceil(count * this.scale);
  }

  /** Counts one use, and gives a refusal if it is one too many. */
  count(name: LimitName, key: string): Promise<Refusal | undefined> {
    return this.#limiters[name].consume(key).then(allowed, refused);
  }

  /** Counts a request or socket event against its player or, with none, its address. */
  countCall(playerId: string | undefined, address: string): Promise<Refusal | undefined> {
    return playerId ? this.count('player', playerId) : this.count('address', address);
  }
}

const allowed = () => undefined;

function refused(result: unknown): Refusal {
  if (!(result instanceof RateLimiterRes)) throw result;
  const retryAfterSeconds = Math.ceil(result.msBeforeNext / 1000);
  return refuse('rate-limited', `That is too fast. Try again in ${retryAfterSeconds} s.`, {
    retryAfterSeconds,
  });
}
