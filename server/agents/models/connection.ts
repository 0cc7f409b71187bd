import type { TurnContext } from '../agent.ts';
import { plainRecogniser } from '../guards/plain-talk.ts';
import type { Endpoint } from './endpoint.ts';
import { faultOf, keyFault, timeoutFault } from './faults.ts';
import { Line } from './line.ts';
import { Failure } from './providers/failure.ts';
import type { Send } from './providers/provider.ts';
import { lacksKey, type ModelSettings } from './settings.ts';
import { tariffOf, type Tariff } from './tariff.ts';

// An SDK is loaded only if a model needs it.
const SDKS = {
  openai: () => import('./providers/openai.ts'),
  anthropic: () => import('./providers/anthropic.ts'),
};

/** One configured model at its endpoint, shared by all of its personas. */
export class Connection {
  private send: Promise<Send> | undefined;
  private knownTariff: Tariff | undefined;

  constructor(
    readonly settings: ModelSettings,
    readonly endpoint: Endpoint,
  ) {}

  get tariff(): Tariff {
    return (this.knownTariff ??= tariffOf(this.settings));
  }

  /** Loads the SDK, the price table and the guards' grammar, which holds the event loop for some tenths of a second. */
  open(): Promise<Send> {
    void this.tariff;
    plainRecogniser();
    return (this.send ??= SDKS[this.settings.request.provider]().then(({ connect }) =>
      connect(this.settings),
    ));
  }

  /** Runs one move's calls once the endpoint has room. Throws AgentFault, or the signal's reason. */
  async withLine<Result>(context: TurnContext, work: (line: Line) => Promise<Result>): Promise<Result> {
    const { settings, endpoint } = this;
    if (lacksKey(settings)) throw keyFault(settings, 'is not set');
    if (/[^\x21-\x7e]/.test(settings.key ?? '')) throw keyFault(settings, 'holds characters that no key has');
    const send = await this.open();

    context.signal.throwIfAborted();
    // Not AbortSignal.any, whose tie cannot be undone: the end of every turn would then abort its finished calls.
    const stop = new AbortController();
    const { signal } = stop;
    const giveUp = () => stop.abort(context.signal.reason);
    context.signal.addEventListener('abort', giveUp);
    try {
      return await endpoint.run(signal, async () => {
        const timer = setTimeout(() => stop.abort(), settings.timeoutMs);
        try {
          return await work(new Line(settings, send, this.tariff, { ...context, signal }));
        } catch (error) {
          if (error instanceof Failure && error.kind === 'money') endpoint.outOfMoney = error;
          throw error;
        } finally {
          clearTimeout(timer);
        }
      });
    } catch (error) {
      context.signal.throwIfAborted();
      if (signal.aborted) throw timeoutFault(settings);
      throw error instanceof Failure ? faultOf(settings, error) : error;
    } finally {
      context.signal.removeEventListener('abort', giveUp);
    }
  }
}

/** Works on several threads at once. The first fault stops the rest, and is thrown when all calls are reported. */
export async function together<Item, Result>(
  items: Item[],
  context: TurnContext,
  work: (item: Item, context: TurnContext) => Promise<Result>,
): Promise<Result[]> {
  if (items.length === 1) return [await work(items[0] as Item, context)];
  const stop = new AbortController();
  const signal = AbortSignal.any([context.signal, stop.signal]);
  const tasks = items.map((item) => work(item, { ...context, signal }));
  try {
    return await Promise.all(tasks);
  } catch (error) {
    stop.abort();
    await Promise.allSettled(tasks);
    throw error;
  }
}
