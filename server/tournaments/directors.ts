import { LRUCache } from 'lru-cache';
import { isServerAgent, type MatchState, type Setup } from '../../shared/engine/state.ts';
import { insertTournamentMatch } from '../db/tournament-writes.ts';
import type { Match } from '../matches/match-store.ts';
import { Scheduler } from '../runs/scheduler.ts';
import type { Services } from '../services.ts';
import { Director } from './director.ts';
import type { Venue } from './play.ts';
import { resultOf } from './results.ts';
import { newSupervisor } from './spending.ts';
import { Tournament, tournamentIdOf } from './tournament.ts';

/** How many finished tournaments stay in memory. */
const FINISHED_KEPT = 8;

const tournamentOf = ({ contest }: Setup) => (contest?.kind === 'tournament' ? contest.id : undefined);

/** The director of each tournament in use, loaded when first asked for, and told of its matches. Only the leader has any. */
export class Directors {
  readonly venue: Venue;
  readonly #loaded = new Map<string, Promise<Director | undefined>>();
  readonly #finished = new LRUCache<string, true>({
    max: FINISHED_KEPT,
    dispose: (_, id) => this.forget(id),
  });

  constructor(private readonly services: Services) {
    const { cluster, db, agents, matches, turns, log } = services;
    // Before the scheduler's own listener, so that seats are free and results are in when it looks.
    matches.onChange(({ before, after }) => {
      const id = tournamentOf(after.setup);
      if (!id) return;
      this.#noteSeats(after);
      if (!cluster.leading) return;
      this.#get(id)
        .then((director) => director?.follow(before, after))
        .catch((error: unknown) => log.error({ err: error, tournamentId: id }, 'A match was not followed.'));
    });
    this.venue = { agents, scheduler: new Scheduler(db, matches), seated: new Map() };
    matches.whenEnding((state) =>
      tournamentOf(state.setup) ? [insertTournamentMatch(state.setup.id, resultOf(state), state.held)] : [],
    );
    turns.sponsor((setup) => {
      const id = tournamentOf(setup);
      return id ? this.#get(id).then((director) => (director as Director).sponsor) : undefined;
    });
    turns.leaveToLeader((setup) => tournamentOf(setup) !== undefined);
    cluster.whileLeading({ start: () => this.#recover(), stop: () => this.#standDown() });
  }

  async find(id: string): Promise<Director | undefined> {
    const director = await this.#get(id);
    if (director?.tournament.state.status === 'finished') this.#finished.set(id, true);
    return director;
  }

  forget(id: string): void {
    this.#loaded.delete(id);
  }

  #get(id: string): Promise<Director | undefined> {
    const known = this.#loaded.get(id);
    if (known) return known;
    const loading = this.#load(id);
    // A call that outlasts the lead must leave nothing for the next one.
    if (!this.services.cluster.leading) return loading;
    this.#loaded.set(id, loading);
    loading.then(
      (director) => director ?? this.forget(id),
      () => this.forget(id),
    );
    return loading;
  }

  async #load(id: string): Promise<Director | undefined> {
    const { db, agents } = this.services;
    const tournament = await Tournament.load(db, id);
    return (
      tournament &&
      new Director(this.services, this.venue, tournament, await newSupervisor(db, agents, tournament))
    );
  }

  #noteSeats({ setup, status }: MatchState): void {
    const { seated } = this.venue;
    for (const { kind, occupant } of setup.seats) {
      if (isServerAgent(kind) || !occupant) continue;
      if (status !== 'ended') seated.set(occupant, setup.id);
      else if (seated.get(occupant) === setup.id) seated.delete(occupant);
    }
  }

  #openMatches(): Match[] {
    return [...this.services.matches.store.open()].filter(({ state }) => tournamentOf(state.setup));
  }

  /** The next leader starts from what is stored. */
  async #standDown(): Promise<void> {
    const { cluster, turns } = this.services;
    if (!cluster.leading) for (const { state } of this.#openMatches()) turns.restart(state);
    const loads = await Promise.allSettled(this.#loaded.values());
    await Promise.all(loads.map((load) => load.status === 'fulfilled' && load.value?.halt()));
    if (!cluster.leading) this.#loaded.clear();
  }

  async #recover(): Promise<void> {
    const { db, matches } = this.services;
    const { prisma } = db;
    for (const match of this.#openMatches()) matches.adopt(match);
    const running = await prisma.tournament.findMany({ where: { status: 'running' }, select: { id: true } });
    const held = await prisma.tournamentMatch.findMany({ where: { held: true }, select: { matchId: true } });
    for (const id of new Set([
      ...running.map((row) => row.id),
      ...held.map((row) => tournamentIdOf(row.matchId)),
    ])) {
      const director = await this.#get(id);
      await director?.enforce();
      if (director?.tournament.state.status === 'running') director.run();
    }
  }
}
