import type { Setup } from '../../shared/engine/state.ts';
import { VOIDS_ALLOWED } from '../../shared/tournaments/limits.ts';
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
    for (let games = tournament.gamesLeft(); games[0] && !signal.aborted; games = tournament.gamesLeft()) {
      // Without a wait for each round, the bots would be far ahead of the people.
      const round = tournament.state.entries.some(isPlayer) && games[0].round;
      await this.#play(round ? games.filter((game) => game.round === round) : games);
    }
    signal.removeEventListener('abort', onHalt);
  }

  /** Has the games that are left worked out again. Open matches play on. */
  replan(): void {
    this.#pass.abort();
  }

  #play(games: Game[]): Promise<void> {
    const { tournament, supervisor, venue } = this;
    const [first, last] = [games[0]?.round ?? 0, games.at(-1)?.round];
    const withPlayers = games.some((game) => tournament.playersIn(game).length > 0);
    const hasRoom = () => {
      const taken = new Set(withPlayers ? venue.seated.values() : []);
      return (
        [...tournament.running].filter((id) => !taken.has(id)).length < tournament.state.plan.matchesAtOnce
      );
    };
    this.#pass = new AbortController();
    return venue.scheduler.play({
      prefix: tournament.fixtureId(first === last ? roundKey(first) : ''),
      fixtures: games.map((game) => ({
        id: tournament.fixtureId(game.key),
        game,
        open: (matchId: string) => this.#open(game, matchId),
      })),
      hasRoom: () => withPlayers || hasRoom(),
      isReady({ game }) {
        const players = tournament.playersIn(game);
        return players.length > 0 ? !players.some((id) => venue.seated.has(id)) : !withPlayers || hasRoom();
      },
      replayVoided: true,
      signal: this.#pass.signal,
      onOver: ({ setup, status }) => status === 'paused' && this.#noteFault(setup),
      onRetry: (matchId) => supervisor.retrying(matchId),
    });
  }

  #open(game: Game, matchId: string) {
    const { tournament, venue } = this;
    const setup = setupOf(tournament, venue.agents, game, matchId);
    tournament.running.add(matchId);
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
