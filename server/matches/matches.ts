import type { Decision } from '../../shared/engine/decide.ts';
import { evolve, replay } from '../../shared/engine/evolve.ts';
import { isServerAgent, type MatchEvent, type MatchState, type Setup } from '../../shared/engine/state.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import { UnknownOutcome, type Write } from '../db/group-commit.ts';
import { Queues } from '../db/queues.ts';
import { endMatch, endSeats, insertEvent, insertMatch, insertSeat, takeSeat } from '../db/writes.ts';
import type { Log } from '../log.ts';
import type { Match, MatchStore } from './match-store.ts';
import type { EventsAfter } from './sharing.ts';

export const NO_SUCH_MATCH = refuse('not-found', 'There is no such match.');
export const NOT_SAVED = refuse('unavailable', 'The database failed, so nothing has changed. Try again.');
const PERHAPS_SAVED = refuse(
  'unavailable',
  'The database was lost while this was being saved, so it may or may not stand. Look again before repeating it. A turn can be sent again with the same key.',
);

/** Whether the database failed, so that asking again may succeed. */
export const isUnsaved = (result: unknown): boolean => result === NOT_SAVED || result === PERHAPS_SAVED;

/** One committed event. A match that was just made or recovered has a change in which `before` is `after`. */
export interface Change {
  match: Match;
  before: MatchState;
  after: MatchState;
  /** The socket that caused it, which is told in its acknowledgement instead. */
  origin?: string;
  /** It was another process that committed it. */
  remote?: boolean;
}

interface Opening {
  creatorId: string | null;
  /** Of the players seated from the start, where they are at hand. */
  names?: Match['names'];
  invites?: Match['invites'];
  /** Committed with the match. */
  writes?: Write[];
  /** The beginning of another match, which this one branches from. They must leave it unfinished. */
  events?: readonly MatchEvent[];
}

/** What goes with a change, if it is made. */
interface Alongside extends Pick<Change, 'origin'> {
  writes?: Write[];
  /** Of the player whom it seats. */
  names?: Match['names'];
}

type Changing = (before: MatchState | undefined, after: MatchState) => Write[];

/** The one way that a match changes: decide, commit, and only then tell anyone. */
export class Matches {
  readonly #listeners: ((change: Change) => void)[] = [];
  readonly #endings: ((state: MatchState) => Write[])[] = [];
  readonly #changings: Changing[] = [];
  readonly #queues = new Queues();

  constructor(
    private readonly db: Database,
    readonly store: MatchStore,
    private readonly log: Log,
    /** Given where other processes write to the same logs, so that a match in memory may be behind. */
    private readonly eventsAfter?: EventsAfter,
  ) {}

  /**
   * Called after each commit, in every process, so what must happen once belongs in `whenEnding`.
   * An ended match can still change: `before.outcome` tells that from its end.
   */
  onChange(listener: (change: Change) => void): void {
    this.#listeners.push(listener);
  }

  /** Adds writes to the transaction that ends a match, so that they happen exactly once. */
  whenEnding(writes: (state: MatchState) => Write[]): void {
    this.#endings.push(writes);
  }

  /** Adds writes to every transaction that makes or changes a match. */
  whenChanging(writes: Changing): void {
    this.#changings.push(writes);
  }

  async create(
    setup: Setup,
    { creatorId, names: known, invites = {}, writes = [], events = [] }: Opening,
  ): Promise<Match | Refusal> {
    const names = await this.store.namesFor(setup, known);
    const seats = setup.seats
      .filter(({ kind }) => !isServerAgent(kind))
      .map(({ seat, occupant }) => insertSeat(setup.id, seat, occupant, invites[seat] ?? null));
    const log = events.map((event, index) => insertEvent(setup.id, index + 1, event));
    const state = replay(setup, events);
    const added = this.#changings.flatMap((changing) => changing(undefined, state));
    const failed = await this.#failureOf([
      insertMatch(setup, creatorId),
      ...seats,
      ...log,
      ...writes,
      ...added,
    ]);
    if (failed) return this.#unsaved(failed.error);
    const match = { state, sequence: events.length, names, creatorId, invites };
    this.adopt(match);
    return match;
  }

  /** Takes a new or recovered match into play. */
  adopt(match: Match): void {
    this.store.keep(match);
    this.#announce({ match, before: match.state, after: match.state });
  }

  async find(id: string): Promise<Match | Refusal> {
    const trusted = !this.eventsAfter && this.store.cached(id);
    return trusted || this.#queues.inTurn(id, () => this.#latest(id));
  }

  /**
   * Decides against the latest state, with no other change to this match in between.
   * `decide` is asked again if another process turns out to have been first.
   */
  change(
    id: string,
    decide: (match: Match, now: number) => Decision,
    { origin, writes = [], names }: Alongside = {},
  ): Promise<Change | Refusal> {
    return this.#queues.inTurn(id, async () => {
      const match = this.store.cached(id) ?? (await this.#latest(id));
      if (isRefusal(match)) return match;
      for (;;) {
        const before = match.state;
        const decision = decide(match, Date.now());
        const event = isRefusal(decision) ? undefined : decision[0];
        const after = event ? evolve(before, event) : before;
        const failed = event && (await this.#failureOf([...writes, ...this.#writesFor(match, event, after)]));
        if (event && !failed) return this.#apply({ match, before, after, origin }, names);
        // Deciding again could make the same change twice.
        if (failed?.error instanceof UnknownOutcome) return this.#unsaved(failed.error);

        // Only a commit proves that the state was the latest: the log takes one event at each place.
        if (this.eventsAfter && !(await this.#caughtUp(match))) return NOT_SAVED;
        if (match.state !== before) continue;
        if (failed) return this.#unsaved(failed.error);
        return isRefusal(decision) ? decision : { match, before, after };
      }
    });
  }

  /** Tells the listeners here of another process's commit: of this event or, with 0, of the match itself. */
  hear(id: string, sequence: number): Promise<void> {
    return this.#queues.inTurn(id, async () => {
      const cached = this.store.cached(id);
      const isBefore = cached && (sequence === 0 || (cached.unheard ?? 0) < sequence);
      const match = isBefore ? cached : (await this.store.read([id], sequence ? sequence - 1 : undefined))[0];
      if (!match) return;
      this.store.keep(match);
      if (sequence === 0) this.#announce({ match, before: match.state, after: match.state, remote: true });
      if (match.sequence < sequence) await this.#caughtUp(match);
    });
  }

  /** Reads a match again, since its log has been rewritten. */
  reread(id: string): Promise<void> {
    // In the match's turn, or a change under way would put the old copy back.
    return this.#queues.inTurn(id, async () => {
      const old = this.store.cached(id);
      const [match] = old ? await this.store.read([id], old.sequence) : [];
      if (match) this.store.keep({ ...match, unheard: old?.unheard });
    });
  }

  /** Resolves when no change is under way. */
  settled(): Promise<void> {
    return this.#queues.settled();
  }

  #writesFor({ sequence, state: before }: Match, event: MatchEvent, after: MatchState): Write[] {
    const { id } = after.setup;
    const writes = [insertEvent(id, sequence + 1, event)];
    if (event.type === 'joined') writes.push(takeSeat(id, event.seat, event.occupant));
    for (const changing of this.#changings) writes.push(...changing(before, after));
    if (after.outcome && !before.outcome)
      writes.push(
        endMatch(id, after.outcome),
        endSeats(id),
        ...this.#endings.flatMap((ending) => ending(after)),
      );
    return writes;
  }

  #failureOf(writes: Write[]): Promise<{ error: unknown } | undefined> {
    return this.db.commit(writes).then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
  }

  #unsaved(error: unknown): Refusal {
    this.log.error({ err: error }, 'A commit failed.');
    return error instanceof UnknownOutcome ? PERHAPS_SAVED : NOT_SAVED;
  }

  #apply(change: Change, names: Match['names'] | undefined): Change {
    const { match, after } = change;
    match.state = after;
    match.sequence++;
    if (names) Object.assign(match.names, names);
    if (after.outcome) this.store.keep(match);
    this.#announce(change);
    return change;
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

  async #latest(id: string): Promise<Match | Refusal> {
    const cached = this.store.cached(id);
    if (cached) return (await this.#caughtUp(cached)) ? cached : NOT_SAVED;
    try {
      const [match] = await this.store.read([id]);
      if (match) this.store.keep(match);
      return match ?? NO_SUCH_MATCH;
    } catch (error) {
      this.log.error({ err: error, matchId: id }, 'A match could not be read.');
      return NOT_SAVED;
    }
  }

  /** Takes in what other processes have committed. False if the log could not be read. */
  async #caughtUp(match: Match): Promise<boolean> {
    const { id } = match.state.setup;
    try {
      for (const event of (await this.eventsAfter?.(id, match.sequence)) ?? []) {
        const names =
          event.type === 'joined' ? { [event.seat]: await this.store.nameOf(event.occupant) } : undefined;
        this.#apply({ match, before: match.state, after: evolve(match.state, event), remote: true }, names);
      }
      return true;
    } catch (error) {
      this.log.error({ err: error, matchId: id }, 'A match could not be read.');
      return false;
    }
  }
}
