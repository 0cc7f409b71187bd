import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { refuse } from '../../../shared/protocol/refusal.ts';
import { newId } from '../../ids.ts';
import type { Log } from '../../log.ts';
import { SERVER_FAULT } from '../../web/input.ts';
import type { Cluster, Duty } from '../cluster.ts';
import type { Presence } from './presence.ts';

const ASK_AGAIN_MS = 500;
/** Longer than it takes to replace a leader. */
const GIVE_UP_MS = 20_000;
const NO_LEADER = refuse('unavailable', 'The servers cannot reach one another just now. Try again.');

/** With no `result`, it says that the leader is still at work. */
interface Reply {
  id: string;
  result?: { value: unknown };
}

/** Starts and stops the leader's duties as the lead comes and goes, and takes calls to whichever process has it. */
export class Leadership {
  readonly #duties: Duty[] = [];
  readonly #inTurn = pLimit(1);
  /** By call, so that one which is asked again runs once. */
  readonly #taken = new LRUCache<string, Reply>({
    max: 5000,
    ttl: GIVE_UP_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
  readonly #awaited = new Map<string, (reply: Reply) => void>();
  readonly #reply: (reply: Reply) => void;
  #onDuty = false;
  #willing = false;
  /** The term in which the duties were started. They must stop if it has lapsed, even if another has begun. */
  #term = 0;

  constructor(
    private readonly presence: Presence,
    private readonly hints: Cluster['hints'],
    private readonly log: Log,
  ) {
    this.#reply = hints('reply', (reply: Reply) => this.#awaited.get(reply.id)?.(reply));
  }

  get leading(): boolean {
    return this.#onDuty && this.#holdsTerm;
  }

  get #holdsTerm(): boolean {
    return this.presence.leads && this.presence.term === this.#term;
  }

  add(duty: Duty): void {
    this.#duties.push(duty);
  }

  /** Brings the duties into line with the lead, which this process takes up only while it is `willing`. */
  follow(willing = this.#willing): Promise<void> {
    this.#willing = willing;
    return this.#inTurn(async () => {
      if (this.#onDuty && !(this.#willing && this.#holdsTerm)) await this.#standDown();
      if (this.#onDuty || !this.#willing || !this.presence.leads) return;
      this.#term = this.presence.term;
      this.#onDuty = true;
      try {
        for (const duty of this.#duties) await duty.start();
      } catch (error) {
        this.log.error({ err: error }, 'The lead could not be taken up.');
        await this.#standDown();
      }
    });
  }

  readonly atLeader: Cluster['atLeader'] = <Input, Output>(
    name: string,
    answer: (input: Input) => Promise<Output>,
  ) => {
    const ask = this.hints(`call ${name}`, ({ id, input }: { id: string; input: Input }) => {
      if (this.leading) this.#take(id, () => answer(input));
    });
    return async (input: Input) => {
      if (this.leading) return answer(input);
      const id = newId();
      let heardAt = performance.now();
      const answered = new Promise<Reply['result']>((resolve) =>
        this.#awaited.set(id, ({ result }) => (result ? resolve(result) : (heardAt = performance.now()))),
      );
      try {
        while (this.#willing && this.presence.connected && performance.now() - heardAt < GIVE_UP_MS) {
          if (this.leading) return await answer(input);
          ask({ id, input });
          const result = await Promise.race([answered, sleep(ASK_AGAIN_MS)]);
          if (result) return result.value as Output;
        }
        return NO_LEADER;
      } finally {
        this.#awaited.delete(id);
      }
    };
  };

  #take(id: string, answer: () => Promise<unknown>): void {
    const known = this.#taken.get(id);
    if (known) return this.#reply(known);
    this.#taken.set(id, { id });
    void answer()
      .catch((error: unknown) => {
        this.log.error({ err: error }, 'A call from another process failed.');
        return SERVER_FAULT;
      })
      .then((value) => {
        const reply = { id, result: { value } };
        this.#taken.set(id, reply);
        this.#reply(reply);
      });
  }

  async #standDown(): Promise<void> {
    this.#onDuty = false;
    for (const duty of this.#duties) {
      try {
        await duty.stop?.();
      } catch (error) {
        this.log.error({ err: error }, 'A duty of the leader did not stop cleanly.');
      }
    }
  }
}
