import type pg from 'pg';
import type { MatchEvent } from '../../../shared/engine/state.ts';
import { deleteLease, insertLease } from '../../db/cluster-writes.ts';
import type { Log } from '../../log.ts';
import type { Alarms, EventsAfter, Follower, Leases, Sharing } from '../../matches/sharing.ts';
import type { Bus } from './bus.ts';
import type { Jobs } from './jobs.ts';
import type { Leadership } from './leadership.ts';
import type { Notices } from './notices.ts';
import { PRESENT, type Presence } from './presence.ts';

const EVENTS_AFTER = `SELECT known."place"::int, known."matchId", e."sequence", e."body"
  FROM unnest($1::text[], $2::int[]) WITH ORDINALITY AS known ("matchId", "length", "place"),
  LATERAL (SELECT * FROM "Event" WHERE "matchId" = known."matchId" AND "sequence" > known."length" OFFSET 0) e
  ORDER BY e."sequence"`;

const CLAIM = `INSERT INTO "Lease" AS old VALUES ($1, $2, $3) ON CONFLICT ("matchId", "turn")
  DO UPDATE SET "holder" = $3 WHERE old."holder" = $3 OR old."holder" NOT IN ${PRESENT}`;
const RELEASE = 'DELETE FROM "Lease" WHERE "matchId" = $1 AND "turn" = $2 AND "holder" = $3';
const OWN_OR_LAPSED = `SELECT * FROM "Lease" WHERE "holder" = $1 OR ($2 AND "holder" NOT IN ${PRESENT})`;

/** A move waits for this, so it is refused soon if the network has gone silent. */
const ANSWER_MS = 10_000;

type EventRow = { place: number; matchId: string; sequence: number; body: string };
type LeaseRow = { matchId: string; turn: string; holder: string };

interface Asked {
  known: [matchId: string, length: number];
  found: (events: MatchEvent[]) => void;
  failed: (error: unknown) => void;
}

interface Parts {
  pool: pg.Pool;
  bus: Bus;
  jobs: Jobs;
  notices: Notices;
  presence: Presence;
  leadership: Leadership;
  log: Log;
}

/** Keeps this process's matches in step with the others'. Hints make that quick, and `sweep` makes it sure. */
export class SharedMatches implements Sharing {
  readonly alarms: Alarms;
  readonly leases: Leases;
  readonly #asked: Asked[] = [];
  #follower?: Follower;

  constructor(private readonly parts: Parts) {
    const { pool, jobs, presence, leadership } = parts;
    this.alarms = { set: (matchId, at) => jobs.add({ matchId }, at), clear() {} };
    this.leases = {
      writes: (matchId, begun, over) => [
        ...over.map((turn) => deleteLease(matchId, turn)),
        ...begun.map((turn) => insertLease(matchId, turn, presence.id)),
      ],
      claim: async (matchId, turn) => (await pool.query(CLAIM, [matchId, turn, presence.id])).rowCount === 1,
      release: async (matchId, turn) => void (await pool.query(RELEASE, [matchId, turn, presence.id])),
      leading: () => leadership.leading,
    };
  }

  /** All that is asked in one turn of the event loop is one query. */
  readonly eventsAfter: EventsAfter = (...known) =>
    new Promise((found, failed) => {
      if (this.#asked.push({ known, found, failed }) === 1) setImmediate(() => void this.#answer());
    });

  readonly deleted = (matchId: string): void => this.parts.notices.notify('deleted', matchId);

  join(follower: Follower) {
    const { bus, notices, log } = this.parts;
    notices.on('deleted', (matchId) => follower.forget(matchId));
    this.#follower = follower;
    const tell = bus.hints('match', ([matchId, sequence]: [string, number]) => {
      follower
        .hear(matchId, sequence)
        .catch((err: unknown) => log.error({ err }, 'A match was not followed.'));
    });
    return (matchId: string, sequence: number) => tell([matchId, sequence]);
  }

  /** Finds the events whose hint was lost, and the turns that nobody is playing. */
  async sweep(): Promise<void> {
    const { pool, jobs, presence, leadership } = this.parts;
    const follower = this.#follower as Follower;
    const missed = await this.#read(follower.known());
    await Promise.all(missed.map(({ matchId, sequence }) => follower.hear(matchId, sequence)));

    const forOthers = leadership.leading && presence.steady;
    const { rows } = await pool.query<LeaseRow>(OWN_OR_LAPSED, [presence.id, forOthers]);
    for (const { matchId, turn, holder } of rows) {
      // One of its own is idle if it came with a commit whose outcome was unknown.
      if (holder === presence.id) await follower.takeUp(matchId, turn);
      else jobs.add({ matchId, turn });
    }
  }

  async work(): Promise<void> {
    const follower = this.#follower as Follower;
    await this.parts.jobs.work(({ matchId, turn }) =>
      turn ? follower.takeUp(matchId, turn) : follower.ring(matchId),
    );
  }

  async afterOutage(): Promise<void> {
    await this.#follower?.afterOutage();
  }

  async #answer(): Promise<void> {
    const asked = this.#asked.splice(0);
    try {
      const events = asked.map((): MatchEvent[] => []);
      for (const { place, body } of await this.#read(asked.map(({ known }) => known)))
        events[place - 1]?.push(JSON.parse(body) as MatchEvent);
      asked.forEach(({ found }, index) => found(events[index] ?? []));
    } catch (error) {
      for (const { failed } of asked) failed(error);
    }
  }

  async #read(known: Asked['known'][]): Promise<EventRow[]> {
    const values = [known.map(([matchId]) => matchId), known.map(([, length]) => length)];
    const query = { name: 'events', text: EVENTS_AFTER, values, query_timeout: ANSWER_MS };
    return (await this.parts.pool.query<EventRow>(query)).rows;
  }
}
