import type { Task } from '../../shared/catalog/task.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { isStruck, type Field, type Result } from '../../shared/tournaments/meetings.ts';
import { gameAndTwin, gamesOf, roundRobinRounds, type Game } from '../../shared/tournaments/schedule.ts';
import type { Database } from '../db/database.ts';
import { deleteEntrant, dropOwnTasks, insertEntrant, updateTournament } from '../db/tournament-writes.ts';
import type { TournamentMatch } from '../generated/sqlite/client.ts';
import { giveWay } from '../giving-way.ts';
import { fixtureIdOf } from '../runs/attempts.ts';
import { hasModels, isPlayer, playerIds, type Entry, type TournamentState } from './state.ts';

/** Few enough rows to read between other people's moves. */
const PAGE = 100;

export const tournamentIdOf = (matchId: string): string => matchId.slice(0, matchId.indexOf('.'));

/** A tournament in memory: a cache of its row and of its matches' results. */
export class Tournament {
  /** By game. */
  readonly results = new Map<string, Result>();
  readonly voided = new Set<string>();
  /** The ended matches whose reveal is still held. */
  readonly held = new Set<string>();
  /** The matches that are being played. */
  readonly running = new Set<string>();
  /** Those of them with no person or remote agent. */
  readonly runningUnattended = new Set<string>();
  /** The reported cost of each entrant's calls. */
  readonly micros = new Map<number, number>();
  #field?: Field;

  constructor(
    private readonly db: Database,
    readonly id: string,
    readonly organiserId: string,
    public state: TournamentState,
    readonly ownTasks: Task[],
  ) {}

  static async load(db: Database, id: string): Promise<Tournament | undefined> {
    const row = await db.prisma.tournament.findUnique({ where: { id } });
    if (!row) return undefined;
    const tournament = new Tournament(
      db,
      id,
      row.organiserId,
      JSON.parse(row.state),
      JSON.parse(row.ownTasks ?? '[]'),
    );
    await tournament.#readResults();
    return tournament;
  }

  async #readResults(): Promise<void> {
    const { prisma } = this.db;
    const { gt: first, lt: last } = this.matchIds;
    for (let gt: string | undefined = first; gt !== undefined;) {
      const page: TournamentMatch[] = await prisma.tournamentMatch.findMany({
        where: { matchId: { gt, lt: last } },
        orderBy: { matchId: 'asc' },
        take: PAGE,
      });
      for (const { matchId, result, held } of page) this.record(matchId, JSON.parse(result ?? 'null'), held);
      const next: string | undefined = page[PAGE - 1]?.matchId;
      await giveWay();
      if (hasModels(this.state)) await this.#readCosts({ gt, lte: next ?? last });
      gt = next;
    }
  }

  async #readCosts(ids: { gt: string; lte: string }): Promise<void> {
    const calls = await this.db.prisma.call.groupBy({
      by: ['matchId', 'seat'],
      where: { matchId: ids },
      _sum: { costMicros: true },
    });
    for (const { matchId, seat, _sum } of calls) this.charge(matchId, seat, _sum.costMicros);
    await giveWay();
  }

  /** Takes effect only once it is on disk. Callers take turns. */
  async save(changes: Partial<TournamentState>): Promise<void> {
    const state = { ...this.state, ...changes };
    const [before, after] = [playerIds(this.state), playerIds(state)];
    await this.db.commit([
      updateTournament(this.id, state.status, JSON.stringify(state)),
      ...(state.status === 'finished' ? [dropOwnTasks(this.id)] : []),
      ...after.filter((id) => !before.includes(id)).map((id) => insertEntrant(this.id, id)),
      ...before.filter((id) => !after.includes(id)).map((id) => deleteEntrant(this.id, id)),
    ]);
    this.state = state;
    this.#field = undefined;
  }

  record(matchId: string, result: Result | null, held: boolean): void {
    if (result) this.results.set(this.#keyOf(matchId), result);
    else this.voided.add(matchId);
    if (held) this.held.add(matchId);
  }

  noteRunning(matchId: string, isRunning: boolean): void {
    if (!isRunning) {
      this.running.delete(matchId);
      this.runningUnattended.delete(matchId);
    } else if (!this.running.has(matchId)) {
      this.running.add(matchId);
      if (this.playersIn(this.boardOf(matchId)[0]).length === 0) this.runningUnattended.add(matchId);
    }
  }

  charge(matchId: string, seat: string, costMicros: number | null): void {
    const entrant = this.boardOf(matchId)[0][roleOf(seat)];
    this.micros.set(entrant, (this.micros.get(entrant) ?? 0) + (costMicros ?? 0));
  }

  get field(): Field {
    const { plan, entries, drawn, status } = this.state;
    const { scenarios } = plan;
    return (this.#field ??= {
      ...plan,
      results: this.results,
      withdrawnIn: entries.map(({ withdrawnIn }) => withdrawnIn),
      rounds:
        plan.format === 'round-robin' && status !== 'entering'
          ? roundRobinRounds(entries.length, scenarios)
          : drawn.map((pairs) => ({ pairs, scenarios })),
    });
  }

  /** The range that holds the ids of its matches. */
  get matchIds(): { gt: string; lt: string } {
    return { gt: `${this.id}.`, lt: `${this.id}/` };
  }

  /** The games of these rounds that have no result and still count, in the order of play. */
  gamesLeft(first: number, last: number): Game[] {
    const { field } = this;
    return field.rounds
      .slice(first - 1, last)
      .flatMap((round, index) => gamesOf(round, first + index))
      .filter((game) => !this.results.has(game.key) && !isStruck(field, game));
  }

  entry(place: number): Entry {
    return this.state.entries[place] as Entry;
  }

  placeOf(id: string | undefined): number | undefined {
    const place = this.state.entries.findIndex((entry) => entry.id === id);
    return place < 0 ? undefined : place;
  }

  /** The ids of the people and remote agents in a game. */
  playersIn({ buyer, seller }: Game): string[] {
    return [this.entry(buyer), this.entry(seller)].filter(isPlayer).map(({ id }) => id);
  }

  fixtureId(key: string): string {
    return `${this.id}.${key}`;
  }

  /** A match's game, and then its twin. */
  boardOf(matchId: string): [Game, Game] {
    return gameAndTwin(this.field.rounds, this.#keyOf(matchId));
  }

  #keyOf(matchId: string): string {
    return fixtureIdOf(matchId).slice(this.id.length + 1);
  }
}
