export interface ChatTurn {
  role: 'user' | 'assistant';
  content: string;
}

export interface Prompt {
  system: string;
  /** They alternate, and start and end with the user: many chat templates take nothing else. */
  turns: ChatTurn[];
  /** The JSON Schema of the reply, unless it is free text. */
  schema: Record<string, unknown> | undefined;
}

export interface Usage {
  /** Cached tokens included. */
  input: number;
  cacheRead: number;
  cacheWrite: number;
  /** Thinking included. */
  output: number;
  /** Some gateways say what they charged. */
  reportedUsd?: number | undefined;
}

/** Why a reply has no text that can be used. */
export type Flaw = 'refused' | 'cut-off' | 'context-full' | 'schema' | 'empty';

export interface Completion {
  text: string;
  flaw?: Flaw | undefined;
  usage: Usage | null;
  model: string | null;
}

/** One request, with no retry. It throws a Failure, or anything at all once the signal is aborted. */
export type Send = (prompt: Prompt, maxTokens: number, signal: AbortSignal) => Promise<Completion>;

/** Sent when an endpoint needs no key. Given none, each SDK would send the environment's. */
export const NO_KEY = 'none';
