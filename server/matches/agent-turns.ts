import { setTimeout as sleep } from 'node:timers/promises';
import { briefing } from '../../shared/engine/briefing.ts';
import type { Decision } from '../../shared/engine/decide.ts';
import { asActor, decideForAgent, handoversOf } from '../../shared/engine/delegation.ts';
import { seatSetup, type MatchState, type Setup } from '../../shared/engine/state.ts';
import { roleOf } from '../../shared/engine/thread.ts';
import { awaited, turnOf } from '../../shared/engine/turns.ts';
import { view } from '../../shared/engine/view.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { AgentFault, type Agent, type AgentTurn, type Call, type Situation } from '../agents/agent.ts';
import type { Agents } from '../agents/registry.ts';
import type { Purse } from '../agents/spend/ledger.ts';
import type { Log } from '../log.ts';
import { isUnsaved, NOT_SAVED, type Change, type Matches } from './matches.ts';
import type { Leases } from './sharing.ts';

/** Watches over what agents use. */
export interface Meter {
  /** Throws AgentFault if this turn cannot be paid for. */
  admit(matchId: string, agent: Agent, seat: string): Promise<void> | void;
  record(matchId: string, seat: string, agent: Agent, call: Call): void;
}

/** Supplies and pays for the agents of the matches that are its own. */
export interface Sponsor extends Meter, Pick<Agents, 'find'> {
  /** Pays for a delegate, in place of the person who hands over. */
  purse?: Purse;
}

const SAVE_AGAIN_MS = 1000;

/** A new mandate makes a turn under way out of date. */
const keyOf = (state: MatchState, seat: string) =>
  `${seat}:${turnOf(state, seat)?.id ?? ''}:${handoversOf(state, seat)}`;

const dueKeys = (state: MatchState | undefined) =>
  state ? awaited(state, 'agents').map((seat) => keyOf(state, seat)) : [];

const always = () => true;

/** Plays every turn that is due from one of the server's agents. A turn that fails pauses its match. */
export class AgentTurns {
  /** By match, and then by seat and turn. */
  readonly #thinking = new Map<string, Map<string, AbortController>>();
  readonly #running = new Set<Promise<void>>();
  readonly #sponsorships: ((setup: Setup) => Promise<Sponsor> | undefined)[] = [];
  readonly #leaders: ((setup: Setup) => boolean)[] = [];
  #stopped = false;

  constructor(
    private readonly matches: Matches,
    private readonly agents: Pick<Agents, 'find'>,
    private readonly meter: Meter,
    private readonly log: Log,
    /** Given where other processes could play the same turns. */
    private readonly leases?: Leases,
  ) {
    matches.onChange((change) => this.#hear(change));
    if (!leases) return;
    matches.whenChanging((before, after) => {
      if (this.#isLeaders(after.setup)) return [];
      const [was, is] = [dueKeys(before), dueKeys(after)];
      const [begun, over] = [is.filter((key) => !was.includes(key)), was.filter((key) => !is.includes(key))];
      return leases.writes(after.setup.id, begun, over);
    });
  }

  /** Has only the leader play these matches, whose sponsor keeps its accounts in memory. */
  leaveToLeader(chosen: (setup: Setup) => boolean): void {
    this.#leaders.push(chosen);
  }

  /** Plays some matches through a sponsor. Their turns wait for it, so it can load after they have been recovered. */
  sponsor(sponsorOf: (setup: Setup) => Promise<Sponsor> | undefined): void {
    this.#sponsorships.push(sponsorOf);
  }

  sponsorOf(setup: Setup): Promise<Sponsor> | undefined {
    return this.#sponsorships.map((sponsorOf) => sponsorOf(setup)).find(Boolean);
  }

  /** Drops a match's turns under way and starts them again, as when its sponsor has changed. */
  restart(state: MatchState): void {
    const { id } = state.setup;
    for (const turn of this.#thinking.get(id)?.values() ?? []) turn.abort(null);
    this.#thinking.delete(id);
    this.#hear({ before: state, after: state });
  }

  /** Plays a turn that is due, unless another process that is still there holds it. */
  async takeUp(matchId: string, key: string): Promise<void> {
    if (this.#stopped || this.#thinking.get(matchId)?.has(key)) return;
    if (!(await this.leases?.claim(matchId, key))) return;
    // It may have been played since this process last heard.
    const match = await this.matches.find(matchId);
    if (match === NOT_SAVED) return;
    if (isRefusal(match) || !dueKeys(match.state).includes(key)) await this.leases?.release(matchId, key);
    else this.#follow(match.state, (due) => due === key);
  }

  /** Starts no more turns, and resolves once those under way have been played. */
  async drain(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#running);
  }

  /** Drops the turns under way. They are still due when the match is next recovered. */
  stop(): Promise<void> {
    for (const turns of this.#thinking.values()) for (const turn of turns.values()) turn.abort();
    return this.drain();
  }

  #isLeaders(setup: Setup): boolean {
    return this.#leaders.some((chosen) => chosen(setup));
  }

  #hear({ before, after, remote }: Omit<Change, 'match'>): void {
    const { leases } = this;
    if (!leases) return this.#follow(after, always);
    if (this.#isLeaders(after.setup)) return this.#follow(after, leases.leading);
    // The leases of the turns that this process made due were committed with its change.
    const earlier = dueKeys(before);
    this.#follow(after, (key) => !remote && !earlier.includes(key));
    if (remote || before !== after) return;
    const matchId = after.setup.id;
    for (const key of earlier)
      this.takeUp(matchId, key).catch((err: unknown) =>
        this.log.error({ err, matchId }, 'A turn must wait.'),
      );
  }

  /** Drops the turns that are no longer due, and starts those that are this process's. */
  #follow(state: MatchState, isOwn: (key: string) => boolean): void {
    const { id } = state.setup;
    const seats = awaited(state, 'agents');
    const earlier = this.#thinking.get(id);
    if (this.#stopped || (seats.length === 0 && !earlier)) return;

    const turns = new Map<string, AbortController>();
    for (const seat of seats) {
      const key = keyOf(state, seat);
      const turn = earlier?.get(key) ?? (isOwn(key) && this.#start(state, seat));
      if (turn) turns.set(key, turn);
    }
    for (const [key, turn] of earlier ?? []) if (!turns.has(key)) turn.abort(null);
    if (turns.size > 0) this.#thinking.set(id, turns);
    else this.#thinking.delete(id);
  }

  #start(state: MatchState, seat: string): AbortController {
    const turnId = turnOf(state, seat)?.id ?? '';
    const controller = new AbortController();
    const running = this.#play(state, seat, turnId, controller.signal)
      .catch((error: unknown) => {
        if (!controller.signal.aborted)
          this.log.error({ err: error, matchId: state.setup.id }, 'A turn was lost.');
      })
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return controller;
  }

  async #play(state: MatchState, seat: string, turnId: string, signal: AbortSignal): Promise<void> {
    const { id, paceMs } = state.setup;
    const thought = this.#think(state, seat, signal).catch((error: unknown) => {
      signal.throwIfAborted();
      return this.#faultFrom(id, error);
    });
    const [turn] = await Promise.all([thought, paceMs > 0 && sleep(paceMs, undefined, { signal })]);

    const decision = (latest: MatchState, at: number): Decision => {
      if (turnOf(latest, seat)?.id !== turnId || signal.aborted) return [];
      if (turn instanceof AgentFault) return [{ type: 'paused', at, fault: turn.message }];
      const { moves, ...backstage } = turn;
      // The seed keeps a delegate's keys apart from any that its person chose.
      const key = `${seatSetup(latest.setup, seat).seed}:${turnId}`;
      const decided = decideForAgent(latest, seat, { key, turnId, moves }, at, backstage);
      if (!isRefusal(decided)) return decided;
      // Only the code is logged: a refusal's message can hold the agent's limit.
      const { message } = this.#faultFrom(id, new Error(`Its move was refused: ${decided.error.code}.`));
      return [{ type: 'paused', at, fault: message }];
    };
    // The reply may have been paid for, so it is kept until it can be saved.
    while (isUnsaved(await this.matches.change(id, (match, now) => decision(match.state, now)))) {
      await sleep(SAVE_AGAIN_MS, undefined, { signal });
    }
  }

  async #think(state: MatchState, seat: string, signal: AbortSignal): Promise<AgentTurn> {
    const { id } = state.setup;
    const { occupant, seed, kind, shownAs = { kind } } = seatSetup(state.setup, seat);
    const agentId = state.delegations[seat]?.agent ?? occupant ?? '';
    const sponsor = await this.sponsorOf(state.setup);
    const meter = sponsor ?? this.meter;
    const agent = (sponsor ?? this.agents).find(agentId, roleOf(seat));
    if (isRefusal(agent)) throw new AgentFault(`${agentId} is no longer set up on this server.`, false);
    await meter.admit(id, agent, seat);
    const known = asActor(state, seat);
    // With no names, a person's name never reaches a provider.
    const situation = {
      view: view(known, seat, {}) as Situation['view'],
      briefing: briefing(known, seat),
      seed,
      incognito: shownAs.kind !== kind,
    };
    return agent.act(situation, { signal, onCall: (call) => meter.record(id, seat, agent, call) });
  }

  #faultFrom(matchId: string, error: unknown): AgentFault {
    this.log.warn({ err: error, matchId }, 'An agent could not move.');
    return error instanceof AgentFault ? error : new AgentFault('The agent could not make its move.', true);
  }
}
