import type { MatchEvent, MatchState, Setup } from '../../shared/engine/state.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import type { Write } from '../db/group-commit.ts';
import type { Matches } from '../matches/matches.ts';
import { UserError } from '../user-error.ts';
import { lastAttempts, matchIdOf, type Attempt } from './attempts.ts';

/** One match that a run needs. Its id is the same whenever the run is started. */
export interface Fixture {
  id: string;
  /** The match's terms, and anything to commit with them. */
  open(matchId: string): { setup: Setup; writes?: Write[] };
}

export interface Run {
  /** What every fixture's id starts with, and no other match's. */
  prefix: string;
  fixtures: Fixture[];
  /** Whether another match may start. One always may while none is open. */
  hasRoom(load: { open: number; waiting: number }): boolean;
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

  constructor(
    private readonly db: Database,
    private readonly matches: Matches,
  ) {
    matches.onChange(({ after }) => {
      if (after.status === 'ended' || after.status === 'paused') this.#watched.get(after.setup.id)?.(after);
    });
  }

  /**
   * Resolves when every fixture has ended, or at once when the signal aborts. Paused matches are voided only when
   * all the others are over, so a run that an outage stops has lost none of them.
   */
  async play(run: Run): Promise<void> {
    const { signal } = run;
    const due = await this.#due(run);
    run.onStart?.(due.length);
    const paused: string[] = [];
    const failures: unknown[] = [];
    let open = 0;
    let started = 0;
    let wake = () => {};
    const onAbort = () => wake();
    signal.addEventListener('abort', onAbort);

    const playOut = async ([fixture, attempt]: Due) => {
      const state = await this.#playOut(run, fixture, attempt);
      if (state.status === 'paused') paused.push(state.setup.id);
      run.onOver?.(state);
    };
    while (!signal.aborted && failures.length === 0 && (open > 0 || started < due.length)) {
      const next = due[started];
      if (!next || (open > 0 && !run.hasRoom({ open, waiting: due.length - started }))) {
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
    }
    signal.removeEventListener('abort', onAbort);
    if (failures.length > 0) throw failures[0];
    if (signal.aborted) return;
    await Promise.all(paused.map((id) => this.#endPause(id, { type: 'voided', cause: 'agent-fault' })));
  }

  /** Matches that are under way come first, since they have been paid for in part. */
  async #due({ prefix, fixtures, replayVoided }: Run): Promise<Due[]> {
    const attempts = await lastAttempts(this.db, prefix);
    const due = fixtures.flatMap((fixture): Due[] => {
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
        saved(await this.matches.create(setup, { creatorId: null, writes }));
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
    await this.#endPause(id, { type: 'resumed' });
  }

  async #endPause(id: string, event: PauseEnding): Promise<void> {
    saved(
      await this.matches.change(id, ({ state }, at) => (state.status === 'paused' ? [{ ...event, at }] : [])),
    );
  }
}

type Due = [fixture: Fixture, attempt: Attempt | { number: number; status: 'new' }];

type PauseEnding = { type: 'resumed' } | Omit<Extract<MatchEvent, { type: 'voided' }>, 'at'>;

function saved<Value>(result: Value) {
  if (isRefusal(result)) throw new UserError('A match could not be saved. Is the disk full?');
  return result as Exclude<Value, { error: unknown }>;
}
