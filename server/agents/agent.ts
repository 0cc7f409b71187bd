import type { SeatedView } from '../../shared/engine/table.ts';
import type { AgentSummary } from '../../shared/protocol/api.ts';
import type { Briefing } from '../../shared/protocol/briefing.ts';
import type { Aside, Move, Rules, TurnView } from '../../shared/protocol/match.ts';
import type { SentSettings } from './models/facts.ts';
import type { Prompt } from './models/providers/provider.ts';

/** All that an agent knows when it is to move. It keeps nothing between turns, so a restart changes nothing. */
export interface Situation {
  view: SeatedView & { turn: TurnView };
  briefing: Briefing;
  /** Fixed for this seat and match, and independent of every limit. */
  seed: number;
  /** A study has not told the counterpart what this seat is, and leaves that to its debrief. */
  incognito?: boolean;
  /** The limit is a real person's, as a shopper's budget or a shop's floor is. */
  forPerson?: boolean;
}

/** One request to a provider, whether or not its reply could be used. Null means unknown, never zero. */
export interface Call {
  inputTokens: number | null;
  outputTokens: number | null;
  costMicros: number | null;
  latencyMs: number;
  /** The model as the provider named it in its reply. */
  model: string | null;
}

/** A call, with what was said in it. */
export interface Exchange extends Call {
  request: Prompt & { maxTokens: number };
  /** Null where the call failed. */
  reply: string | null;
  /** The kind of failure, or the flaw in the reply. Never the provider's words, which can quote a key. */
  error: string | null;
}

export interface TurnContext {
  signal: AbortSignal;
  /** Told of each call as soon as it is over, since a turn that fails is billed too. */
  onCall: (call: Call) => void;
  onExchange?: (exchange: Exchange) => void;
}

export interface AgentTurn extends Aside {
  moves: Move[];
  /** True where code, not the model, took the last offer. The deal is then shown as closed by fallback. */
  fallback?: boolean;
}

/** What an agent's use counts against: millionths of a dollar where its price is known, or else tokens. */
export interface Billing {
  unit: 'micros' | 'tokens';
  /** The most that a seat can use over this many turns, each addressing this many threads with prompts of this size. */
  worstCase(turns: number, threads: number, promptBytes?: number): number;
}

/** What a run needs to know of the model behind an agent. */
export interface ModelFacts {
  /** Agents with the same endpoint share its concurrency: the most moves that are asked of it at once. */
  endpoint: string;
  concurrency: number;
  /** What is really sent, for a report. It holds no key. */
  sent: SentSettings;
  /** A typical move in one thread, for a dry run. The cost is null where the price is unknown. */
  estimate(rules: Rules): { inputTokens: number; outputTokens: number; costMicros: number | null };
  /** Asks for one real move. Throws UserError, in one line, if none can be had. */
  check(signal: AbortSignal, onCall?: TurnContext['onCall']): Promise<void>;
}

export interface Agent extends AgentSummary {
  /** Absent for an agent that costs nothing. */
  billing?: Billing;
  /** Lets the engine accept for it after the last round, when only the server's agents are playing. */
  closesByFallback?: boolean;
  /** Present where a model chooses the moves, or words them. */
  model?: ModelFacts;
  /** The size of the largest prompt that this turn can send, where that is known beforehand. */
  promptBytes?(situation: Situation): number;
  /** Gives a legal turn, or throws AgentFault. */
  act(situation: Situation, context: TurnContext): Promise<AgentTurn>;
}

/** The agent could not be reached. Players are shown `message`; `cause` is for the operator's log. */
export class AgentFault extends Error {
  constructor(
    message: string,
    /** False where only the operator can mend it: a wrong key, an unknown model, no credit. */
    readonly transient: boolean,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The provider turned down this one request, for what it held. Other matches may be unaffected. */
export class RequestFault extends AgentFault {}
