import pLimit from 'p-limit';
import { allAnswered } from '../loop-turn.ts';

/** One SQL statement from writes.ts, with its values. */
export type Write = readonly [sql: string, ...values: (string | number | null)[]];

/** The connection broke during a commit, which may or may not have happened. */
export class UnknownOutcome extends Error {}

export interface Entry {
  writes: readonly Write[];
}

/** The entry that a database refused, where the others were not to blame. */
export interface Culprit {
  index: number;
  error: unknown;
}

/** Puts all the entries on disk in one transaction, or none of them. */
export type Writer = (entries: readonly Entry[]) => Promise<Culprit | undefined>;

interface Waiting extends Entry {
  done: () => void;
  failed: (error: unknown) => void;
}

/** Puts everything written in one turn of the event loop, or during the last commit, into one sync of the disk. */
export class GroupCommit {
  readonly #inTurn = pLimit(1);
  readonly #waiting: Waiting[] = [];

  constructor(private readonly write: Writer) {}

  commit(writes: readonly Write[]): Promise<void> {
    return new Promise((done, failed) => {
      if (this.#waiting.push({ writes, done, failed }) === 1) void allAnswered().then(() => this.flush());
    });
  }

  flush(): Promise<void> {
    return this.#inTurn(() => this.#settle(this.#waiting.splice(0)));
  }

  async #settle(entries: Waiting[]): Promise<void> {
    if (entries.length === 0) return;
    try {
      const culprit = await this.write(entries);
      if (!culprit) return entries.forEach(({ done }) => done());
      // One entry that breaks a constraint must not take its neighbours with it.
      entries[culprit.index]?.failed(culprit.error);
      await this.#settle(entries.slice(0, culprit.index));
      await this.#settle(entries.slice(culprit.index + 1));
    } catch (error) {
      for (const { failed } of entries) failed(error);
    }
  }
}
