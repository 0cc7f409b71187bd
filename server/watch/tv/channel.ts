import type { MatchState } from '../../../shared/engine/state.ts';
import { isRefusal } from '../../../shared/protocol/refusal.ts';
import { isPublic } from '../../matches/actions.ts';
import type { Services } from '../../services.ts';
import { direct, type OnAir } from './director.ts';
import type { House } from './house.ts';

const FEED = 'tv';
const TICK_MS = 500;
/** Only this many of the most recently active matches are looked at, however many are open. */
const CONSIDERED = 300;

/** The one programme that all viewers share. A viewer is a socket that follows the feed. */
export class Channel {
  #onAir?: OnAir;
  #ticking?: Promise<void>;
  #timer?: NodeJS.Timeout;
  /** The unfinished matches that the house has started. */
  readonly #own = new Set<string>();

  constructor(
    private readonly services: Services,
    private readonly house: House,
  ) {
    services.matches.onChange(({ after: { setup, status } }) => {
      if (status === 'ended') this.#own.delete(setup.id);
      if (status === 'paused' && this.#own.has(setup.id)) house.callOff(setup.id).catch(this.#failed);
    });
    services.onStart(() => (this.#timer = setInterval(() => void this.#tick(), TICK_MS).unref()));
    services.onStop(() => {
      clearInterval(this.#timer);
      return this.#ticking;
    });
  }

  async matchId(): Promise<string | null> {
    await this.#tick();
    const shown = this.#shown();
    return shown && isPublic(shown) ? shown.setup.id : null;
  }

  #tick(): Promise<void> {
    return (this.#ticking ??= this.#programme()
      .catch(this.#failed)
      .finally(() => (this.#ticking = undefined)));
  }

  async #programme(): Promise<void> {
    const { sockets, feeds } = this.services;
    if (!sockets.members(FEED)) return void (this.#onAir = undefined);
    const next = direct(this.#onAir, this.#shown(), this.#live(), Date.now()) ?? (await this.#fill());
    if (next?.matchId !== this.#onAir?.matchId) feeds.changed(FEED);
    this.#onAir = next;
  }

  async #fill(): Promise<OnAir | undefined> {
    const match = await this.house.start();
    if (isRefusal(match)) return undefined;
    const matchId = match.state.setup.id;
    this.#own.add(matchId);
    return { matchId, since: Date.now() };
  }

  #shown(): MatchState | undefined {
    return this.#onAir && this.services.matches.store.cached(this.#onAir.matchId)?.state;
  }

  #live(): MatchState[] {
    const live: MatchState[] = [];
    for (const { state } of this.services.matches.store.open()) if (live.push(state) === CONSIDERED) break;
    return live;
  }

  readonly #failed = (error: unknown) => this.services.log.error({ err: error }, 'TV could not go on.');
}
