import type { Decision } from '../../shared/engine/decide.ts';
import { evolve, initialState } from '../../shared/engine/evolve.ts';
import { isServerAgent, type MatchEvent, type MatchState, type Setup } from '../../shared/engine/state.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import type { Write } from '../db/group-commit.ts';
import { endMatch, endSeats, insertEvent, insertMatch, insertSeat, takeSeat } from '../db/writes.ts';
import type { Log } from '../log.ts';
import type { Match, MatchStore } from './match-store.ts';

export const NO_SUCH_MATCH = refuse('not-found', 'There is no such match.');
export const NOT_SAVED = refuse('unavailable', 'The database failed, so nothing has changed. Try again.');

/** One committed event. A match that was just made or recovered has a change in which `before` is `after`. */
export interface Change {
  match: Match;
  before: MatchState;
  after: MatchState;
  /** The socket that caused it, which is told in its acknowledgement instead. */
  origin?: string;
}

interface Opening {
  creatorId: string | null;
  /** Of the players seated from the start, where they are at hand. */
  names?: Match['names'];
  invites?: Match['invites'];
  /** Committed with the match. */
  writes?: Write[];
}

/** What goes with a change, if it is made. */
interface Alongside extends Pick<Change, 'origin'> {
  writes?: Write[];
  /** Of the player whom it seats. */
  names?: Match['names'];
}

/** The one way that a match changes: decide, commit, and only then tell anyone. */
export class Matches {
  readonly #listeners: ((change: Change) => void)[] = [];
  readonly #endings: ((state: MatchState) => Write[])[] = [];
  /** The last job of each match that has any under way. */
  readonly #busy = new Map<string, Promise<unknown>>();

  constructor(
    private readonly db: Database,
    readonly store: MatchStore,
    private readonly log: Log,
  ) {}

  /** Called after each commit. An ended match can still change: `before.outcome` tells that from its end. */
  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** Adds writes to the transaction that ends a match, so that they happen exactly once. */
  whenEnding(writes: (state: MatchState) => Write[]): void {
    this.#endings.push(writes);
  }

  async create(
    setup: Setup,
    { creatorId, names: known, invites = {}, writes = [] }: Opening,
  ): Promise<Match | Refusal> {
    const names = await this.store.namesFor(setup, known);
    const seats = setup.seats
      .filter(({ kind }) => !isServerAgent(kind))
      .map(({ seat, occupant }) => insertSeat(setup.id, seat, occupant, invites[seat] ?? null));
    if (!(await this.#saved([insertMatch(setup, creatorId), ...seats, ...writes]))) return NOT_SAVED;
    const match = { state: initialState(setup), sequence: 0, names, creatorId, invites };
    this.adopt(match);
    return match;
  }

  /** Takes a new or recovered match into play. */
  adopt(match: Match): void {
    this.store.keep(match);
    this.#announce({ match, before: match.state, after: match.state });
  }

  async find(id: string): Promise<Match | Refusal> {
    return this.store.cached(id) ?? this.#inTurn(id, () => this.#load(id));
  }

  /** Decides against the latest state, with no other change to this match in between.  */
  change(
    id: string,
    decide: (match: Match, now: number) => Decision,
    { origin, writes = [], names }: Alongside = {},
  ): Promise<Change | Refusal> {
    return this.#inTurn(id, async () => {
      const match = this.store.cached(id) ?? (await this.#load(id));
      if (isRefusal(match)) return match;
      const before = match.state;
      const decision = decide(match, Date.now());
      if (isRefusal(decision)) return decision;
      const [event] = decision;
      if (!event) return { match, before, after: before };

      const after = evolve(before, event);
      if (!(await this.#saved([...writes, ...this.#writesFor(match, event, after)]))) return NOT_SAVED;
      match.state = after;
      match.sequence++;
      Object.assign(match.names, names);
      this.store.keep(match);
      const change = { match, before, after, origin };
      this.#announce(change);
      return change;
    });
  }

  /** Resolves when no change is under way. */
  async settled(): Promise<void> {
    while (this.#busy.size > 0) await Promise.allSettled(this.#busy.values());
  }

  #writesFor({ sequence, state: before }: Match, event: MatchEvent, after: MatchState): Write[] {
    const { id } = after.setup;
    const writes = [insertEvent(id, sequence + 1, event)];
    if (event.type === 'joined') writes.push(takeSeat(id, event.seat, event.occupant));
    if (after.outcome && !before.outcome)
      writes.push(
        endMatch(id, after.outcome),
        endSeats(id),
        ...this.#endings.flatMap((ending) => ending(after)),
      );
    return writes;
  }

  #saved(writes: Write[]): Promise<boolean> {
    return this.db.commit(writes).then(
      () => true,
      (error: unknown) => {
        this.log.error({ err: error }, 'A commit failed.');
        return false;
      },
    );
  }

  #announce(change: Change): void {
    for (const listener of this.#listeners) {
      try {
        listener(change);
      } catch (error) {
        // The change is on disk, and the other listeners must still hear of it.
        this.log.error({ err: error, matchId: change.after.setup.id }, 'A listener failed.');
      }
    }
  }

  async #load(id: string): Promise<Match | Refusal> {
    try {
      const match = this.store.cached(id) ?? (await this.store.read([id]))[0];
      if (match) this.store.keep(match);
      return match ?? NO_SUCH_MATCH;
    } catch (error) {
      this.log.error({ err: error, matchId: id }, 'A match could not be read.');
      return NOT_SAVED;
    }
  }

  #inTurn<T>(id: string, job: () => Promise<T>): Promise<T> {
    const result = this.#busy.get(id)?.then(job, job) ?? job();
    const release = () => this.#busy.get(id) === result && this.#busy.delete(id);
    this.#busy.set(id, result);
    result.then(release, release);
    return result;
  }
}
