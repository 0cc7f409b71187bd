import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Setup } from '../../shared/engine/state.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import {
  AgentFault,
  RequestFault,
  type Agent,
  type AgentTurn,
  type Call,
  type ModelFacts,
  type Situation,
  type TurnContext,
} from '../agents/agent.ts';
import type { Agents } from '../agents/registry.ts';
import type { Database } from '../db/database.ts';
import type { Write } from '../db/group-commit.ts';
import { addSpend, insertCall, reserveSpend } from '../db/writes.ts';
import type { Meter } from '../matches/agent-turns.ts';
import { Budget } from './budget.ts';

/** Why a run stopped before its end. It can always be resumed. */
export type Halt =
  | { cause: 'interrupted' }
  | { cause: 'budget'; neededMicros: number; leftMicros: number }
  | { cause: 'fault'; detail: string };

/** After this many of one model's turns have failed in a row, its provider is taken to be down. */
export const FAULTS_IN_A_ROW = 10;

/** The rows that a match's charges are kept in. They are committed with the match. */
export const openAccounts = ({ id, seats }: Setup): Write[] =>
  seats.map(({ seat }) =>
    reserveSpend({ matchId: id, seat, unit: 'micros', playerId: '', purse: '', day: '', held: 0 }),
  );

/**
 * Stands between a run's matches and its models. A turn starts only when its endpoint has room and its worst case
 * fits the budget, so that a halt has just the calls in flight to wait for.
 */
export class Supervisor implements Meter, Pick<Agents, 'find'> {
  readonly budget: Budget;
  readonly #halted = new AbortController();
  readonly #supervised = new Map<string, Agent>();
  readonly #endpoints = new Map<string, PQueue>();
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #faultsInARow = new Map<string, number>();
  readonly #retried = new Set<string>();
  /** The reported cost of the calls made since this start. */
  spentMicros = 0;

  constructor(
    private readonly db: Database,
    private readonly agents: Pick<Agents, 'find'>,
    { capMicros, chargedMicros }: { capMicros: number; chargedMicros: number },
  ) {
    this.budget = new Budget(capMicros, chargedMicros, (neededMicros) =>
      this.halt({ cause: 'budget', neededMicros, leftMicros: this.budget.leftMicros }),
    );
  }

  /** Aborts with a Halt as its reason. */
  get signal(): AbortSignal {
    return this.#halted.signal;
  }

  halt(reason: Halt): void {
    this.#halted.abort(reason);
  }

  /** A match that fails again after a restart says nothing about its provider, and must not stop the run for ever. */
  retrying(matchId: string): void {
    this.#retried.add(matchId);
  }

  /** Resolves when the turns in flight have been handed to their matches. */
  async landed(): Promise<void> {
    await Promise.allSettled(this.#inFlight);
    await setImmediate();
  }

  find(id: string, role?: Role): Agent | Refusal {
    const known = this.#supervised.get(id);
    if (known) return known;
    const agent = this.agents.find(id, role);
    if (isRefusal(agent) || !agent.model) return agent;
    const { model } = agent;
    const supervised: Agent = { ...agent, act: (...turn) => this.#act(agent, model, ...turn) };
    this.#supervised.set(id, supervised);
    return supervised;
  }

  /** Turns are admitted in `find`'s agents, which can see what a turn asks for and when it is over. */
  admit(): void {}

  record(matchId: string, seat: string, _agent: Agent, call: Call): void {
    this.spentMicros += call.costMicros ?? 0;
    this.#save([insertCall({ matchId, seat, ...call })]);
  }

  async #act(
    agent: Agent,
    model: ModelFacts,
    situation: Situation,
    context: TurnContext,
  ): Promise<AgentTurn> {
    const queue = this.#endpoints.get(model.endpoint) ?? new PQueue({ concurrency: model.concurrency });
    this.#endpoints.set(model.endpoint, queue);
    const dropped = context.signal.aborted ? Promise.resolve() : once(context.signal, 'abort');
    // A match with more legs is the longest, and would otherwise end the run playing alone.
    const played = queue.add(() => this.#withinBudget(agent, situation, context), {
      priority: situation.view.legs,
    });
    const turn = await Promise.race([played, dropped.then(() => undefined)]);
    if (turn) return turn;
    // A turn that is held back must not fail: that would pause its match, and drop the other seats' paid turns.
    await dropped;
    throw context.signal.reason;
  }

  async #withinBudget(
    agent: Agent,
    situation: Situation,
    context: TurnContext,
  ): Promise<AgentTurn | undefined> {
    const { billing } = agent;
    const { turn } = situation.view;
    const worst =
      billing?.unit === 'micros'
        ? billing.worstCase(1, turn.pick ? 1 : turn.to.length, agent.promptBytes?.(situation))
        : 0;
    await this.budget.claim(worst);
    if (this.signal.aborted || context.signal.aborted) return void this.budget.settle(worst, 0);

    const flight = this.#charged(agent, situation, context, worst);
    this.#inFlight.add(flight);
    return flight.finally(() => this.#inFlight.delete(flight));
  }

  /** The worst case is on disk before the first call, so a call that a crash leaves unreported still counts. */
  async #charged(
    agent: Agent,
    situation: Situation,
    context: TurnContext,
    worst: number,
  ): Promise<AgentTurn | undefined> {
    const { id, you } = situation.view;
    let reported = 0;
    let unreported = false;
    const onCall = (call: Call) => {
      reported += call.costMicros ?? 0;
      unreported ||= call.costMicros === null;
      context.onCall(call);
    };
    try {
      if (worst > 0) await this.db.commit([addSpend(id, you.seat, 'micros', worst)]);
      const turn = await agent.act(situation, { ...context, onCall });
      this.#faultsInARow.delete(modelOf(agent));
      this.#retried.delete(id);
      return turn;
    } catch (error) {
      if (context.signal.aborted) return undefined;
      this.#judge(agent, id, error);
      if (this.signal.aborted) return undefined;
      throw error;
    } finally {
      const charge = unreported ? Math.max(worst, reported) : reported;
      if (charge !== worst) this.#save([addSpend(id, you.seat, 'micros', charge - worst)]);
      this.budget.settle(worst, charge);
    }
  }

  #judge(agent: Agent, matchId: string, error: unknown): void {
    const detail = Object(error).cause?.message ?? String(error);
    const needsOperator = error instanceof AgentFault && !error.transient && !(error instanceof RequestFault);
    if (needsOperator) return this.halt({ cause: 'fault', detail });
    if (this.#retried.has(matchId)) return;
    const faults = (this.#faultsInARow.get(modelOf(agent)) ?? 0) + 1;
    this.#faultsInARow.set(modelOf(agent), faults);
    if (faults >= FAULTS_IN_A_ROW)
      this.halt({ cause: 'fault', detail: `${faults} turns in a row failed. ${detail}` });
  }

  #save(writes: Write[]): void {
    this.db
      .commit(writes)
      .catch((error: unknown) =>
        this.halt({ cause: 'fault', detail: `A call could not be recorded: ${String(error)}` }),
      );
  }
}

/** A model's personas fail together. */
const modelOf = ({ model }: Agent): string => `${model?.endpoint} ${model?.sent.model}`;
