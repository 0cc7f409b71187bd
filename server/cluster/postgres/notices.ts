import pLimit from 'p-limit';
import type pg from 'pg';
import { insertNotice } from '../../db/cluster-writes.ts';
import type { Database } from '../../db/database.ts';
import type { Write } from '../../db/group-commit.ts';
import { ignoreError } from '../../db/postgres/connections.ts';
import type { Cluster } from '../cluster.ts';

/** A notice is dated when its transaction begins and seen once that commits, so each look overlaps the last. */
const SINCE = `SELECT now()::text AS "now", COALESCE(json_agg(n ORDER BY n."at"), '[]') AS "notices" FROM "Notice" n
  WHERE n."at" > COALESCE($1::timestamp, now()) - interval '30 seconds' AND n."sender" <> $2`;

interface Look {
  now: string;
  notices: { id: string; topic: string; subject: string }[];
}

/** Notices are rows, which each process reads when it is nudged, and once a second in case it was not. */
export class Notices {
  readonly #listeners = new Map<string, (subject: string) => unknown>();
  readonly #unsent: Write[] = [];
  readonly #inTurn = pLimit(1);
  readonly #nudge: (nothing: null) => void;
  #heard = new Set<string>();
  #lookedAt: string | null = null;

  constructor(
    private readonly db: Database,
    private readonly pool: pg.Pool,
    private readonly processId: string,
    hints: Cluster['hints'],
  ) {
    this.#nudge = hints('notices', () => {
      if (this.#inTurn.pendingCount === 0) this.read().catch(ignoreError);
    });
  }

  on(topic: string, heard: (subject: string) => unknown): void {
    this.#listeners.set(topic, heard);
  }

  notify(topic: string, subject: string): void {
    this.#unsent.push(insertNotice(this.processId, topic, subject));
    this.send().catch(ignoreError);
  }

  /** Whatever fails here, or in `read`, is tried again by the next call. */
  async send(): Promise<void> {
    const writes = this.#unsent.splice(0);
    if (writes.length === 0) return;
    try {
      await this.db.commit(writes);
      this.#nudge(null);
    } catch (error) {
      this.#unsent.push(...writes);
      throw error;
    }
  }

  read(): Promise<void> {
    return this.#inTurn(async () => {
      const { rows } = await this.pool.query<Look>(SINCE, [this.#lookedAt, this.processId]);
      const { now, notices } = rows[0] as Look;
      for (const { id, topic, subject } of notices) {
        if (!this.#heard.has(id)) await this.#listeners.get(topic)?.(subject);
        this.#heard.add(id);
      }
      this.#heard = new Set(notices.map(({ id }) => id));
      this.#lookedAt = now;
    });
  }
}
