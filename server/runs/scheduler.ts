import { setImmediate as nextTurn } from 'node:timers/promises';
import type { MatchState, Setup } from '../../shared/engine/state.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import type { Write } from '../db/group-commit.ts';
import type { Matches } from '../matches/matches.ts';
import { UserError } from '../user-error.ts';
import { lastAttempts, matchIdOf, type Attempt } from './attempts.ts';
import { voidIfPaused } from './void-paused.ts';

/** Enough to share a commit, and too few to hold up anyone's move. */
const OPENED_AT_ONCE = 8;

/** One match that a run needs. Its id is the same whenever the run is started. */
export interface Fixture {
  id: string;
  /** The match's terms, and anything to commit with them. */
  open(matchId: string): { setup: Setup; writes?: Write[] };
}

export interface Run<Item extends Fixture = Fixture> {
  /** What every fixture's id starts with, and no other match's. */
  prefix: string;
  fixtures: Item[];
  /** Whether another match may start. One always may while none is open. */
  hasRoom(load: { open: number; waiting: number }): boolean;
  /** Lets later fixtures pass one that must wait. It is asked again whenever any match ends. */
  isReady?(fixture: Item): boolean;
  /** Gives each fixture that was voided before this start a new attempt. */
  replayVoided?: boolean;
  signal: AbortSignal;
  /** Told once, before any match moves, how many fixtures are still to be played. */
  onStart?(left: number): void;
  /** Told of a match that a fault had paused, as it gets its second chance. */
  onRetry?(matchId: string): void;
  /** Told when a match has ended, or a fault has paused it. */
  onOver?(state: MatchState): void;
}

/** Plays many matches to their ends. All its progress is in their logs, so playing a run again resumes it. */
export class Scheduler {
  readonly #watched = new Map<string, (state: MatchState) => void>();
  readonly #opening = new Set<Promise<unknown>>();
  /** Wake the runs that have fixtures waiting on other matches. */
  readonly #onAnyEnd = new Set<() => void>();

  constructor(
    private readonly db: Database,
    private readonly matches: Matches,
  ) {
    matches.onChange(({ after }) => {
      if (after.status === 'ended' || after.status === 'paused') this.#watched.get(after.setup.id)?.(after);
      if (after.status === 'ended') for (const wake of this.#onAnyEnd) wake();
    });
  }

  /**
   * Resolves when every fixture has ended, or at once when the signal aborts. Paused matches are voided only when
   * all the others are over, so a run that an outage stops has lost none of them.
   */
  async play<Item extends Fixture>(run: Run<Item>): Promise<void> {
    const { signal } = run;
    const due = await this.#due(run);
    run.onStart?.(due.length);
    const paused: string[] = [];
    const failures: unknown[] = [];
    let open = 0;
    let started = 0;
    let wake = () => {};
    const lookAgain = () => wake();
    signal.addEventListener('abort', lookAgain);
    if (run.isReady) this.#onAnyEnd.add(lookAgain);

    const playOut = async ([fixture, attempt]: Due) => {
      const state = await this.#playOut(run, fixture, attempt);
      if (state.status === 'paused') paused.push(state.setup.id);
      run.onOver?.(state);
    };
    while (!signal.aborted && failures.length === 0 && (open > 0 || started < due.length)) {
      const hasRoom =
        started < due.length && (open === 0 || run.hasRoom({ open, waiting: due.length - started }));
      const next = hasRoom && bringForward(run, due, started);
      if (!next) {
        await new Promise<void>((resolve) => (wake = resolve));
        continue;
      }
      started++;
      open++;
      void playOut(next)
        .catch((error: unknown) => failures.push(error))
        .then(() => {
          open--;
          wake();
        });
      if (started % OPENED_AT_ONCE === 0) await nextTurn();
    }
    signal.removeEventListener('abort', lookAgain);
    this.#onAnyEnd.delete(lookAgain);
    // Or the next start could miss one of them, and make it twice.
    await Promise.allSettled(this.#opening);
    if (failures.length > 0) throw failures[0];
    if (signal.aborted) return;
    await Promise.all(paused.map(async (id) => saved(await voidIfPaused(this.matches, id))));
  }

  /** Matches that are under way come first, since they have been paid for in part. */
  async #due<Item extends Fixture>({ prefix, fixtures, replayVoided }: Run<Item>): Promise<Due<Item>[]> {
    const attempts = await lastAttempts(this.db, prefix);
    const due = fixtures.flatMap((fixture): Due<Item>[] => {
      const last = attempts.get(fixture.id);
      if (last?.status === 'open') return [[fixture, last]];
      const again = !last || (last.status === 'void' && replayVoided);
      return again ? [[fixture, { number: (last?.number ?? 0) + 1, status: 'new' }]] : [];
    });
    return due.sort(([, a], [, b]) => Number(b.status === 'open') - Number(a.status === 'open'));
  }

  async #playOut(run: Run, fixture: Fixture, attempt: Due[1]): Promise<MatchState> {
    const id = matchIdOf(fixture.id, attempt.number);
    const over = new Promise<MatchState>((resolve) => this.#watched.set(id, resolve));
    try {
      if (attempt.status === 'new') {
        const { setup, writes } = fixture.open(id);
        const opening = this.matches.create(setup, { creatorId: null, writes });
        this.#opening.add(opening);
        saved(await opening.finally(() => this.#opening.delete(opening)));
      } else {
        await this.#resume(run, id);
      }
      return await over;
    } finally {
      this.#watched.delete(id);
    }
  }

  async #resume({ onRetry }: Run, id: string): Promise<void> {
    const match = saved(await this.matches.find(id));
    if (match.state.status !== 'paused') return this.matches.adopt(match);
    onRetry?.(id);
    saved(
      await this.matches.change(id, ({ state }, at) =>
        state.status === 'paused' ? [{ type: 'resumed', at }] : [],
      ),
    );
  }
}

type Due<Item = Fixture> = [fixture: Item, attempt: Attempt | { number: number; status: 'new' }];

/** Moves the first fixture that can start to this place in the queue, and gives it. */
function bringForward<Item extends Fixture>({ isReady }: Run<Item>, due: Due<Item>[], place: number) {
  for (let index = place; index < due.length; index++) {
    const next = due[index] as Due<Item>;
    if (next[1].status === 'new' && isReady?.(next[0]) === false) continue;
    due.copyWithin(place + 1, place, index);
    return (due[place] = next);
  }
  return undefined;
}

function saved<Value>(result: Value) {
  if (isRefusal(result)) throw new UserError('A match could not be saved. Is the disk full?');
  return result as Exclude<Value, { error: unknown }>;
}
