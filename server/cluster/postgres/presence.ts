import type pg from 'pg';
import { ignoreError, openSession } from '../../db/postgres/connections.ts';
import { newId } from '../../ids.ts';
import type { Log } from '../../log.ts';

export const BEAT_MS = 1000;
/** A process that is still connected may only be busy, so it is given longer than one that is not. */
const PATIENCE = { connected: 15, gone: 3 };
/** A leader stops counting on its lead before the others do. */
const SURE_MS = (PATIENCE.connected - 3) * 1000;
const STEADY_BEATS = 3;

const isPresent = (row: string) => `${row}."seenAt" > now() - interval '1 second' *
  CASE WHEN ${row}."backend" IN (SELECT pid FROM pg_stat_activity) THEN ${PATIENCE.connected} ELSE ${PATIENCE.gone} END`;

/** The ids of the processes that are present. */
export const PRESENT = `(SELECT p."holder" FROM "Presence" p WHERE ${isPresent('p')})`;

const renew = (name: string) => `INSERT INTO "Presence" AS old VALUES (${name}, $1, pg_backend_pid(), now())
  ON CONFLICT ("name") DO UPDATE SET "holder" = $1, "backend" = pg_backend_pid(), "seenAt" = now()`;

const BEAT = `WITH
  own AS (${renew('$1')}),
  led AS (${renew("'leader'")} WHERE old."holder" = $1 OR NOT ${isPresent('old')} RETURNING 1)
  SELECT EXISTS (SELECT FROM led) AS "leads", NOT EXISTS ${PRESENT} AS "deserted"`;

/** This process's sign of life, on which its leases and its lead depend. All times are the database's. */
export class Presence {
  readonly id = newId();
  /** Rises each time that this process gains the lead. */
  term = 0;
  /** How many beats in a row have arrived. */
  #beats = 0;
  #leadsUntil = 0;
  #everLost = false;
  readonly #session: pg.Pool;

  constructor(
    url: string,
    private readonly log: Log,
  ) {
    this.#session = openSession(url, { query_timeout: SURE_MS }).on('error', (error) => this.#lost(error));
  }

  get connected(): boolean {
    return this.#beats > 0;
  }

  /** After an outage, the others need a moment to show that they too are back. */
  get steady(): boolean {
    return this.#beats >= (this.#everLost ? STEADY_BEATS : 1);
  }

  get leads(): boolean {
    return performance.now() < this.#leadsUntil;
  }

  /** Gives whether no process at all was present until now. */
  async beat(): Promise<boolean> {
    const sent = performance.now();
    try {
      const [row] = (await this.#session.query<{ leads: boolean; deserted: boolean }>(BEAT, [this.id])).rows;
      this.#beats++;
      if (row?.leads && !this.leads) this.term++;
      this.#leadsUntil = row?.leads ? sent + SURE_MS : 0;
      return Boolean(row?.deserted);
    } catch (error) {
      this.#lost(error);
      throw error;
    }
  }

  /** Hands everything over at once. */
  async leave(): Promise<void> {
    const gone = `DELETE FROM "Presence" WHERE "holder" = $1 OR "seenAt" < now() - interval '1 hour'`;
    await this.#session.query(gone, [this.id]).catch(ignoreError);
    await this.#session.end();
  }

  #lost(error: unknown): void {
    if (this.connected && !this.#session.ending)
      this.log.error({ err: error }, 'The database connection was lost.');
    this.#beats = this.#leadsUntil = 0;
    this.#everLost = true;
  }
}
