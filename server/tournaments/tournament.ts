import { roleOf } from '../../shared/engine/thread.ts';
import { isStruck, type Field, type Result } from '../../shared/tournaments/meetings.ts';
import { gameAndTwin, gamesOf, roundRobinRounds, type Game } from '../../shared/tournaments/schedule.ts';
import type { Database } from '../db/database.ts';
import { deleteEntrant, insertEntrant, updateTournament } from '../db/tournament-writes.ts';
import { fixtureIdOf } from '../runs/attempts.ts';
import { isPlayer, playerIds, type Entry, type TournamentState } from './state.ts';

const PAGE = 1000;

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
  /** The reported cost of each entrant's calls. */
  readonly micros = new Map<number, number>();
  #field?: Field;

  constructor(
    private readonly db: Database,
    readonly id: string,
    readonly organiserId: string,
    public state: TournamentState,
  ) {}

  static async load(db: Database, id: string): Promise<Tournament | undefined> {
    const row = await db.prisma.tournament.findUnique({ where: { id } });
    if (!row) return undefined;
    const tournament = new Tournament(db, id, row.organiserId, JSON.parse(row.state));
    const { gt, lt } = tournament.matchIds;
    for (let after: string | undefined = gt; after !== undefined;) {
      const where: object = { matchId: { gt: after, lt } };
      const page = await db.prisma.tournamentMatch.findMany({
        where,
        orderBy: { matchId: 'asc' },
        take: PAGE,
      });
      for (const { matchId, result, held } of page)
        tournament.record(matchId, JSON.parse(result ?? 'null'), held);
      after = page[PAGE - 1]?.matchId;
    }
    const where = { matchId: { gt, lt } };
    const calls = await db.prisma.call.groupBy({
      by: ['matchId', 'seat'],
      where,
      _sum: { costMicros: true },
    });
    for (const { matchId, seat, _sum } of calls) tournament.charge(matchId, seat, _sum.costMicros);
    return tournament;
  }

  /** Takes effect only once it is on disk. Callers take turns. */
  async save(changes: Partial<TournamentState>): Promise<void> {
    const state = { ...this.state, ...changes };
    const [before, after] = [playerIds(this.state), playerIds(state)];
    await this.db.commit([
      updateTournament(this.id, state.status, JSON.stringify(state)),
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

  /** The games of the rounds drawn so far that have no result and still count, in the order of play. */
  gamesLeft(): Game[] {
    const { field } = this;
    if (this.state.status === 'finished') return [];
    return field.rounds.flatMap((round, index) =>
      gamesOf(round, index + 1).filter((game) => !this.results.has(game.key) && !isStruck(field, game)),
    );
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
