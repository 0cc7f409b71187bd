import { LRUCache } from 'lru-cache';
import { replay } from '../../shared/engine/evolve.ts';
import { isServerAgent, type MatchEvent, type MatchState, type Setup } from '../../shared/engine/state.ts';
import type { Database } from '../db/database.ts';
import { paged } from '../db/pages.ts';

/** A match in memory: a cache of its log. */
export interface Match {
  state: MatchState;
  /** The number of events in the log. */
  sequence: number;
  names: Record<string, string>;
  creatorId: string | null;
  /** Codes by seat, taken up or not. */
  invites: Record<string, string>;
  /** The events up to this one were read from the log, and so no listener here has heard of them. */
  unheard?: number;
}

const IDLE_MS = 15 * 60_000;
const PAGE = 200;
const IN_ORDER = { select: { body: true }, orderBy: { sequence: 'asc' } } as const;

const eventIn = ({ body }: { body: string }) => JSON.parse(body) as MatchEvent;

/** Reads matches from the database, and keeps those in use in memory. */
export class MatchStore {
  readonly #open = new LRUCache<string, Match>({
    max: 20_000,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
    ttlResolution: 1000,
  });
  readonly #ended = new LRUCache<string, Match>({ max: 200 });
  readonly #sweeper = setInterval(() => this.#open.purgeStale(), 60_000).unref();

  constructor(
    private readonly db: Database,
    private readonly agentName: (id: string) => string,
    private readonly onForget?: (id: string) => void,
  ) {}

  cached(id: string): Match | undefined {
    return this.#open.get(id) ?? this.#ended.get(id);
  }

  keep(match: Match): void {
    const { id } = match.state.setup;
    if (match.state.status === 'ended') {
      this.#open.delete(id);
      this.#ended.set(id, match);
    } else {
      this.#open.set(id, match);
    }
  }

  /** The unfinished matches in memory, most recently used first. */
  open(): Iterable<Match> {
    return this.#open.values();
  }

  /** Every match in memory. */
  all(): Match[] {
    return [...this.#open.values(), ...this.#ended.values()];
  }

  rename(playerId: string, name: string): void {
    for (const { state, names } of this.all()) {
      for (const [seat, occupant] of Object.entries(state.occupants))
        if (occupant === playerId) names[seat] = name;
    }
  }

  /** Drops a match that has been deleted, in every process. */
  forget(id: string): void {
    this.forgetHere(id);
    this.onForget?.(id);
  }

  forgetHere(id: string): void {
    this.#open.delete(id);
    this.#ended.delete(id);
  }

  /** The names for a new match, looking up those of any players that are not already `known`. */
  async namesFor(setup: Setup, known: Match['names'] = {}): Promise<Match['names']> {
    const names = { ...this.#agentNames(setup), ...known };
    for (const { seat, occupant: id } of setup.seats) {
      if (id && !names[seat]) names[seat] = await this.nameOf(id);
    }
    return names;
  }

  async nameOf(id: string): Promise<string> {
    return (await this.db.prisma.player.findUniqueOrThrow({ where: { id } })).name;
  }

  #agentNames({ seats }: Setup): Record<string, string> {
    const names: Record<string, string> = {};
    for (const { seat, kind, occupant } of seats)
      if (isServerAgent(kind) && occupant) names[seat] = this.agentName(occupant);
    return names;
  }

  /** Replays these matches from their logs, in the order of their ids, to the end or `upTo`. It leaves the cache alone. */
  async read(ids: string[], upTo?: number): Promise<Match[]> {
    if (ids.length === 0) return [];
    const rows = await this.db.prisma.match.findMany({
      where: { id: { in: ids } },
      orderBy: { id: 'asc' },
      select: {
        setup: true,
        creatorId: true,
        events: { ...IN_ORDER, where: { sequence: { lte: upTo } } },
        seats: { select: { seat: true, inviteCode: true, player: { select: { name: true } } } },
      },
    });
    return rows.map(({ setup: stored, creatorId, events, seats }) => {
      const setup = JSON.parse(stored) as Setup;
      const names = this.#agentNames(setup);
      const invites: Record<string, string> = {};
      for (const { seat, inviteCode, player } of seats) {
        if (player) names[seat] = player.name;
        if (inviteCode) invites[seat] = inviteCode;
      }
      return {
        state: replay(setup, events.map(eventIn)),
        sequence: events.length,
        unheard: events.length,
        names,
        creatorId,
        invites,
      };
    });
  }

  /** The unfinished matches that a player sits in or hosts, oldest first. */
  async openIdsOf(playerId: string): Promise<string[]> {
    const where = { playerId, ended: false };
    const seats = await this.db.prisma.seat.findMany({
      where,
      orderBy: { matchId: 'asc' },
      select: { matchId: true },
    });
    return seats.map(({ matchId }) => matchId);
  }

  async eventsOf(matchId: string): Promise<MatchEvent[]> {
    return (await this.db.prisma.event.findMany({ where: { matchId }, ...IN_ORDER })).map(eventIn);
  }

  /** Every stored match that has ended, or every one that has not, a page at a time. */
  async *pages({ ended, size = PAGE }: { ended: boolean; size?: number }): AsyncGenerator<Match[]> {
    const pages = paged('id', '', (gt) =>
      this.db.prisma.match.findMany({
        where: { ended, id: { gt } },
        orderBy: { id: 'asc' },
        select: { id: true },
        take: size,
      }),
    );
    for await (const rows of pages) yield await this.read(rows.map(({ id }) => id));
  }

  close(): void {
    clearInterval(this.#sweeper);
  }
}
