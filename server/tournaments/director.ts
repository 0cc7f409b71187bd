import pLimit from 'p-limit';
import type { MatchState } from '../../shared/engine/state.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { LogEntry } from '../../shared/protocol/tournaments.ts';
import { nextRound } from '../../shared/tournaments/standings.ts';
import { dollars } from '../bench/format.ts';
import { inSlices } from '../giving-way.ts';
import type { Sponsor } from '../matches/agent-turns.ts';
import type { Halt, Supervisor } from '../runs/supervisor.ts';
import type { Services } from '../services.ts';
import { objectionTo } from './entrants.ts';
import { Play, type Venue } from './play.ts';
import { decideIntervention, noShowsIn, releaseReveals } from './referee.ts';
import { resultOf } from './results.ts';
import { newSupervisor, sponsorOf } from './spending.ts';
import { logged, type TournamentState } from './state.ts';
import type { Tournament } from './tournament.ts';

/** Keeps one tournament's matches in step with its state. */
export class Director {
  /** Every change of state takes its turn here. */
  readonly inTurn = pLimit(1);
  /** Rises whenever what the page shows may have changed. */
  revision = 0;
  #play: Play;
  #begun?: Play;
  #playing: Promise<void> = Promise.resolve();

  constructor(
    readonly services: Services,
    private readonly venue: Venue,
    readonly tournament: Tournament,
    supervisor: Supervisor,
  ) {
    this.#play = new Play(venue, tournament, supervisor);
    // Recovered turns reach the supervisor before `run` is called.
    const { state } = tournament;
    const detail = state.status === 'running' && objectionTo(venue.agents, state);
    if (detail) supervisor.halt({ cause: 'fault', detail });
    if (state.status !== 'running') this.halt();
  }

  get sponsor(): Sponsor {
    return sponsorOf(this.#play.supervisor, this.tournament);
  }

  async save(changes: Partial<TournamentState>, what?: LogEntry['what'], entrant?: number): Promise<void> {
    const { tournament } = this;
    await tournament.save({ ...changes, ...(what && { log: logged(tournament.state, what, entrant) }) });
    this.services.feeds.changed('tournaments');
    this.changed();
  }

  changed(): void {
    this.revision++;
    this.services.feeds.changed(`tournament:${this.tournament.id}`);
  }

  /** Plays on in the background until the end or a halt. */
  run(): void {
    const play = this.#play;
    // A new leader takes commands while it is still picking tournaments up.
    if (play === this.#begun || !this.services.cluster.leading) return;
    this.#begun = play;
    const { supervisor } = play;
    this.#playing = (async () => {
      try {
        while (!supervisor.signal.aborted) {
          await play.playDrawn();
          await this.inTurn(() => (supervisor.signal.aborted ? undefined : this.#advance()));
        }
      } catch (error) {
        this.#report(error);
        supervisor.halt({
          cause: 'fault',
          detail: 'A match could not be started. The server’s log says why.',
        });
        await this.#forgetUnmade();
      }
      await this.inTurn(() => (play === this.#play ? this.#pauseFor(supervisor.signal.reason) : undefined));
    })().catch((error: unknown) => this.#report(error));
  }

  /** Starts no more matches, and no more turns of models. Resolves when nothing more will be saved. */
  halt(): Promise<void> {
    this.#play.supervisor.halt({ cause: 'interrupted' });
    return this.#playing;
  }

  /** Goes on after a halt, under the cap as it is now. */
  async resume(changes: Partial<TournamentState>, what: LogEntry['what']): Promise<void> {
    const { db, agents, turns } = this.services;
    await this.#play.supervisor.landed();
    const supervisor = await newSupervisor(db, agents, this.tournament);
    await this.save({ ...changes, status: 'running', fault: undefined }, what);
    this.#play = new Play(this.venue, this.tournament, supervisor);
    for (const state of await this.#openMatches()) turns.restart(state);
    this.run();
  }

  async finish(what: 'finished' | 'stopped'): Promise<void> {
    await this.save({ status: 'finished', fault: undefined }, what);
    void this.halt();
    await this.enforce();
  }

  async withdraw(entrant: number, what: LogEntry['what']): Promise<void> {
    const { entries, status, drawn } = this.tournament.state;
    const entry = this.tournament.entry(entrant);
    if (status === 'entering') return this.save({ entries: entries.toSpliced(entrant, 1) });
    if (status === 'finished' || entry.withdrawnIn) return;
    const withdrawnIn = Math.max(1, drawn.length);
    await this.save({ entries: entries.with(entrant, { ...entry, withdrawnIn }) }, what, entrant);
    this.#play.replan();
    await this.enforce();
  }

  /** Applies the referee's rules to every match that is open or held. */
  async enforce(): Promise<void> {
    await Promise.all((await this.#openMatches()).map((state) => this.#intervene(state)));
    await releaseReveals(this.tournament, this.services.matches);
  }

  /** Told of each change to one of its matches. */
  follow(before: MatchState, after: MatchState): void {
    const { tournament } = this;
    const { id } = after.setup;
    tournament.noteRunning(id, after.status === 'playing');
    if (before === after || before.status !== after.status || before.hidden !== after.hidden) this.changed();
    const ends = after.outcome && !before.outcome;
    if (ends) tournament.record(id, resultOf(after), after.held);
    if (ends && after.held) this.#settle(id).catch((error: unknown) => this.#report(error));
    if (before === after || after.status === 'paused')
      this.#intervene(after).catch((error: unknown) => this.#report(error));
  }

  async #settle(matchId: string): Promise<void> {
    const noShows = noShowsIn(this.tournament, matchId);
    await Promise.all(noShows.map((entrant) => this.inTurn(() => this.withdraw(entrant, 'no-show'))));
    await releaseReveals(this.tournament, this.services.matches);
  }

  async #intervene({ setup }: MatchState): Promise<void> {
    await this.services.matches.change(setup.id, ({ state }, at) =>
      decideIntervention(this.tournament, state, at),
    );
  }

  async #advance(): Promise<void> {
    const round = await inSlices(nextRound(this.tournament.field));
    await (round
      ? this.save({ drawn: [...this.tournament.state.drawn, round.pairs] })
      : this.finish('finished'));
  }

  async #pauseFor(halt: Halt): Promise<void> {
    if (halt.cause === 'interrupted' || this.tournament.state.status !== 'running') return;
    if (halt.cause === 'fault') return this.save({ status: 'paused', fault: halt.detail }, 'failed');
    const fault = `The next move could cost ${dollars(halt.neededMicros)}, and ${dollars(Math.max(0, halt.leftMicros))} is left. Raise the cap to go on.`;
    await this.save({ status: 'paused', fault }, 'reached-cap');
  }

  async #openMatches(): Promise<MatchState[]> {
    const { db, matches } = this.services;
    const where = { ended: false, id: this.tournament.matchIds };
    const rows = await db.prisma.match.findMany({ where, select: { id: true } });
    const found = await Promise.all(rows.map(({ id }) => matches.find(id)));
    return found.flatMap((match) => (isRefusal(match) ? [] : [match.state]));
  }

  /** A match takes its room and its players before it is saved. */
  async #forgetUnmade(): Promise<void> {
    const made = new Set((await this.#openMatches()).map(({ setup }) => setup.id));
    const { running } = this.tournament;
    for (const [player, id] of this.venue.seated)
      if (running.has(id) && !made.has(id)) this.venue.seated.delete(player);
    for (const id of running) if (!made.has(id)) this.tournament.noteRunning(id, false);
  }

  #report(error: unknown): void {
    this.services.log.error(
      { err: error, tournamentId: this.tournament.id },
      'A tournament could not go on.',
    );
  }
}
