import { decideExpiry, expiryOf } from '../../shared/engine/lifecycle.ts';
import type { MatchState } from '../../shared/engine/state.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Log } from '../log.ts';
import type { Matches } from './matches.ts';

const RETRY_MS = 1000;

/** Ends waits that have run out: turn clocks, abandoned matches and lapsed invites. */
export class Clocks {
  readonly #alarms = new Map<string, { at: number; timer: NodeJS.Timeout }>();
  #stopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly log: Log,
  ) {
    matches.onChange(({ after }) => this.#follow(after));
  }

  stop(): void {
    this.#stopped = true;
    for (const { timer } of this.#alarms.values()) clearTimeout(timer);
  }

  #follow(state: MatchState): void {
    const { id } = state.setup;
    const at = expiryOf(state);
    const alarm = this.#alarms.get(id);
    // An alarm that rings early only looks again, so most moves need not touch the timer.
    if (state.status !== 'ended' && (at === undefined || (alarm && alarm.at <= at))) return;
    clearTimeout(alarm?.timer);
    if (at === undefined) this.#alarms.delete(id);
    else this.#set(id, at);
  }

  #set(id: string, at: number): void {
    if (this.#stopped) return;
    this.#alarms.set(id, { at, timer: setTimeout(() => void this.#ring(id), Math.max(1, at - Date.now())) });
  }

  async #ring(id: string): Promise<void> {
    this.#alarms.delete(id);
    try {
      const change = await this.matches.change(id, ({ state }, now) => decideExpiry(state, now));
      if (!isRefusal(change)) return this.#follow(change.match.state);
    } catch (error) {
      this.log.error({ err: error, matchId: id }, 'A clock could not be checked.');
    }
    if (!this.#alarms.has(id)) this.#set(id, Date.now() + RETRY_MS);
  }
}
