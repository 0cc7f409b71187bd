import { decideExpiry, expiryOf } from '../../shared/engine/lifecycle.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Log } from '../log.ts';
import { NO_SUCH_MATCH, type Matches } from './matches.ts';
import type { Alarms } from './sharing.ts';

const RETRY_MS = 1000;

/** Ends waits that have run out: turn clocks, abandoned matches and lapsed invites. */
export class Clocks {
  /** When each match's alarm was last set to ring. */
  readonly #times = new Map<string, number>();
  #stopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly log: Log,
    private readonly alarms: Alarms = timers((id) => void this.ring(id)),
  ) {
    matches.onChange(({ after }) => this.#follow(after));
  }

  stop(): void {
    this.#stopped = true;
    for (const id of this.#times.keys()) this.alarms.clear(id);
  }

  async ring(id: string): Promise<void> {
    this.#clear(id);
    try {
      const change = await this.matches.change(id, ({ state }, now) => decideExpiry(state, now));
      if (!isRefusal(change)) return this.#follow(change.match.state);
      if (change === NO_SUCH_MATCH) return;
    } catch (error) {
      this.log.error({ err: error, matchId: id }, 'A clock could not be checked.');
    }
    if (!this.#times.has(id)) this.#set(id, Date.now() + RETRY_MS);
  }

  #follow(state: MatchState): void {
    const { id } = state.setup;
    if (state.status === 'ended') return this.#clear(id);
    const at = expiryOf(state);
    if (at === undefined) return;
    // An alarm that rings early only looks again, so most moves need not touch it. A past one may have rung elsewhere.
    const set = this.#times.get(id) ?? Infinity;
    if (set > at || set <= Date.now()) this.#set(id, at);
  }

  #set(id: string, at: number): void {
    if (this.#stopped) return;
    this.#clear(id);
    this.#times.set(id, at);
    this.alarms.set(id, at);
  }

  #clear(id: string): void {
    if (this.#times.delete(id)) this.alarms.clear(id);
  }
}

function timers(ring: (id: string) => void): Alarms {
  const running = new Map<string, NodeJS.Timeout>();
  return {
    set: (id, at) => void running.set(id, setTimeout(ring, Math.max(1, at - Date.now()), id)),
    clear(id) {
      clearTimeout(running.get(id));
      running.delete(id);
    },
  };
}
