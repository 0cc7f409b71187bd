/** Runs the jobs of each key one at a time, in this process. */
export class Queues {
  /** The last job of each key that has any under way. */
  readonly #busy = new Map<string, Promise<unknown>>();

  inTurn<T>(key: string, job: () => Promise<T>): Promise<T> {
    const result = this.#busy.get(key)?.then(job, job) ?? job();
    const release = () => this.#busy.get(key) === result && this.#busy.delete(key);
    this.#busy.set(key, result);
    result.then(release, release);
    return result;
  }

  /** Resolves when no job is under way. */
  async settled(): Promise<void> {
    while (this.#busy.size > 0) await Promise.allSettled(this.#busy.values());
  }
}
