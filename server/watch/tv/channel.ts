import type { MatchState } from '../../../shared/engine/state.ts';
import { isRefusal, type Refusal } from '../../../shared/protocol/refusal.ts';
import { repeat } from '../../chores.ts';
import { isPublic } from '../../matches/actions.ts';
import type { Services } from '../../services.ts';
import { direct, type OnAir } from './director.ts';
import type { House } from './house.ts';

const FEED = 'tv';
const TICK_MS = 500;
/** With no word of a viewer for this long, the programme is over. */
const UNWATCHED_MS = 5000;
/** Only this many of the most recently active matches are looked at, however many are open. */
const CONSIDERED = 300;

/** The one programme that all viewers share. A viewer is a socket that follows the feed. The leader directs it. */
export class Channel {
  #onAir?: OnAir;
  #ticking?: Promise<void>;
  #watchedAt = -Infinity;
  readonly #ask: (watched: boolean) => Promise<string | null | Refusal>;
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
    this.#ask = services.cluster.atLeader('tv', (watched: boolean) => this.#answer(watched));
    // `services.every` runs only in the leader, and a viewer can be on any process.
    services.onStart(() =>
      services.onStop(repeat(TICK_MS, async () => this.#watchedHere() && this.#ask(true), services.log)),
    );
    services.onStop(() => this.#ticking);
  }

  async matchId(): Promise<string | null> {
    const answer = await this.#ask(this.#watchedHere());
    return isRefusal(answer) ? null : answer;
  }

  #watchedHere(): boolean {
    return this.services.sockets.members(FEED) !== undefined;
  }

  async #answer(watched: boolean): Promise<string | null> {
    if (performance.now() - this.#watchedAt > UNWATCHED_MS) this.#onAir = undefined;
    if (watched) {
      this.#watchedAt = performance.now();
      await this.#tick();
    }
    const shown = this.#shown();
    return shown && isPublic(shown) ? shown.setup.id : null;
  }

  #tick(): Promise<void> {
    return (this.#ticking ??= this.#programme()
      .catch(this.#failed)
      .finally(() => (this.#ticking = undefined)));
  }

  async #programme(): Promise<void> {
    const { feeds } = this.services;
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
