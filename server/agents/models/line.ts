import { setTimeout as sleep } from 'node:timers/promises';
import pRetry, { type RetryContext } from 'p-retry';
import type { Exchange, TurnContext } from '../agent.ts';
import { Failure } from './providers/failure.ts';
import type { Completion, Prompt, Send } from './providers/provider.ts';
import type { ModelSettings } from './settings.ts';
import { CALLS_PER_MOVE, type Tariff } from './tariff.ts';

const FIRST_WAIT_MS = 500;

const UNBILLED: Completion = {
  text: '',
  model: null,
  usage: { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 },
};

/** The calls for one move. It holds them to the number that `billing.worstCase` counts on, and to one deadline. */
export class Line {
  private callsLeft = CALLS_PER_MOVE;
  private overflowed = false;
  private readonly deadline: number;

  constructor(
    readonly settings: ModelSettings,
    private readonly send: Send,
    private readonly tariff: Tariff,
    private readonly context: TurnContext,
  ) {
    this.deadline = performance.now() + settings.timeoutMs;
  }

  get open(): boolean {
    return this.callsLeft > 0;
  }

  /** Retries what is worth retrying, and then throws the Failure. */
  async ask(prompt: Prompt, maxTokens = this.settings.request.maxTokens): Promise<Completion> {
    try {
      return await pRetry(() => this.call(prompt, maxTokens), {
        retries: this.settings.retries,
        minTimeout: 0,
        shouldRetry: (attempt) => this.waitToRetry(attempt),
      });
    } catch (error) {
      // A player's words can cause these two, and must not be able to stop a match.
      const kind = error instanceof Failure && error.kind;
      if (kind !== 'moderation' && (kind !== 'context-full' || this.overflowed)) throw error;
      this.overflowed = kind === 'context-full';
      this.callsLeft--;
      return { ...UNBILLED, flaw: this.overflowed ? 'context-full' : 'refused' };
    }
  }

  private async call(prompt: Prompt, maxTokens: number): Promise<Completion> {
    const { signal, onCall, onExchange } = this.context;
    signal.throwIfAborted();
    const started = performance.now();
    const report = (
      { usage, model }: Pick<Completion, 'usage' | 'model'>,
      said: Pick<Exchange, 'reply' | 'error'>,
    ) => {
      const call = {
        inputTokens: usage?.input ?? null,
        outputTokens: usage?.output ?? null,
        costMicros: this.tariff.costOf(usage),
        latencyMs: Math.round(performance.now() - started),
        model,
      };
      onCall(call);
      onExchange?.({ ...call, ...said, request: { ...prompt, maxTokens } });
    };
    const completion = await this.send(prompt, maxTokens, signal).catch((error: Failure) => {
      const perhapsBilled = signal.aborted || error.kind === 'lost';
      if (perhapsBilled) this.callsLeft--;
      report(perhapsBilled ? { usage: null, model: null } : UNBILLED, {
        reply: null,
        error: signal.aborted ? 'given-up' : (error.kind ?? 'unknown'),
      });
      throw error;
    });
    this.callsLeft--;
    report(completion, { reply: completion.text, error: completion.flaw ?? null });
    return completion;
  }

  private async waitToRetry({ error, retriesConsumed }: RetryContext): Promise<boolean> {
    if (!(error instanceof Failure && error.worthRetrying && this.open)) return false;
    const waitMs = error.waitMs ?? FIRST_WAIT_MS * 2 ** retriesConsumed * (0.75 + Math.random() / 2);
    if (performance.now() + waitMs >= this.deadline) return false;
    await sleep(waitMs, undefined, { signal: this.context.signal });
    return true;
  }
}
