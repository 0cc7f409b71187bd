import { setImmediate } from 'node:timers/promises';
import type { Setup } from '../../shared/engine/state.ts';
import { MAX_AT_ONCE, VOIDS_ALLOWED } from '../../shared/tournaments/limits.ts';
import { roundKey, type Game } from '../../shared/tournaments/schedule.ts';
import type { Agents } from '../agents/registry.ts';
import { fixtureIdOf } from '../runs/attempts.ts';
import type { Scheduler } from '../runs/scheduler.ts';
import { openAccounts, type Supervisor } from '../runs/supervisor.ts';
import { setupOf } from './draws.ts';
import { asksModel, isPlayer } from './state.ts';
import type { Tournament } from './tournament.ts';

export interface Venue {
  agents: Agents;
  scheduler: Scheduler;
  /** The open match of each person and remote agent who has one, in any tournament. */
  seated: Map<string, string>;
}

/** One stretch of play, from a start, a resumption or a restart to the next halt. */
export class Play {
  /** By fixture. */
  readonly #faults = new Map<string, number>();
  #pass = new AbortController();

  constructor(
    private readonly venue: Venue,
    private readonly tournament: Tournament,
    readonly supervisor: Supervisor,
  ) {}

  /** Plays every game of the rounds drawn so far, with a rerun of each that is voided, or stops at a halt. */
  async playDrawn(): Promise<void> {
    const { tournament, supervisor } = this;
    const { signal } = supervisor;
    const onHalt = () => this.replan();
    signal.addEventListener('abort', onHalt);
    for (let round = 1; round <= tournament.field.rounds.length && !signal.aborted;) {
      const { prefix, last } = this.#batchAt(round);
      const games = tournament.gamesLeft(round, last);
      if (games.length > 0) await this.#play(games, prefix);
      else round = last + 1;
      await setImmediate();
    }
    signal.removeEventListener('abort', onHalt);
  }

  /** Has the games that are left worked out again. Open matches play on. */
  replan(): void {
    this.#pass.abort();
  }

  /** The rounds that are scheduled together: one, or those whose keys differ only in the last digit. */
  #batchAt(round: number): { prefix: string; last: number } {
    const { plan, entries } = this.tournament.state;
    // Without a wait for each round, the bots would be far ahead of the people.
    const waits = entries.some(isPlayer) || plan.format !== 'round-robin';
    // In a field this wide, one round has enough games to keep the tables full.
    return waits || entries.length > MAX_AT_ONCE
      ? { prefix: roundKey(round), last: round }
      : { prefix: roundKey(round).slice(0, -1), last: round - (round % 10) + 9 };
  }

  #play(games: Game[], prefix: string): Promise<void> {
    const { tournament, supervisor, venue } = this;
    const fixtures = games.map((game) => ({
      id: tournament.fixtureId(game.key),
      players: tournament.playersIn(game),
      open: (matchId: string) => this.#open(game, matchId),
    }));
    const withPlayers = fixtures.some(({ players }) => players.length > 0);
    const hasRoom = () => tournament.runningUnattended.size < tournament.state.plan.matchesAtOnce;
    this.#pass = new AbortController();
    return venue.scheduler.play({
      prefix: tournament.fixtureId(prefix),
      fixtures,
      hasRoom: () => withPlayers || hasRoom(),
      isReady: ({ players }) =>
        players.length > 0 ? !players.some((id) => venue.seated.has(id)) : !withPlayers || hasRoom(),
      replayVoided: true,
      signal: this.#pass.signal,
      onOver: ({ setup, status }) => status === 'paused' && this.#noteFault(setup),
      onRetry: (matchId) => supervisor.retrying(matchId),
    });
  }

  #open(game: Game, matchId: string) {
    const { tournament, venue } = this;
    const setup = setupOf(tournament, venue.agents, game, matchId);
    tournament.noteRunning(matchId, true);
    for (const id of tournament.playersIn(game)) venue.seated.set(id, matchId);
    return { setup, writes: setup.seats.some(asksModel) ? openAccounts(setup) : [] };
  }

  #noteFault({ id, seats }: Setup): void {
    const faults = (this.#faults.get(fixtureIdOf(id)) ?? 0) + 1;
    this.#faults.set(fixtureIdOf(id), faults);
    if (faults < VOIDS_ALLOWED) return;
    const models = seats.filter(asksModel).map(({ occupant }) => occupant);
    const detail = `One game has failed ${faults} times, since ${models.join(' or ') || 'a bot'} could not answer.`;
    this.supervisor.halt({ cause: 'fault', detail });
  }
}
