import PQueue from 'p-queue';
import type { Failure } from './providers/failure.ts';
import type { ModelSettings } from './settings.ts';

const DEFAULT_CONCURRENCY = { hosted: 32, own: 8 };

/** One address with one key. The agents that use it share its queue. */
export class Endpoint {
  /** The last time that it said it was out of money. Moves that were already waiting then fail without a call. */
  outOfMoney: Failure | undefined;
  private readonly queue: PQueue;

  constructor(
    readonly name: string,
    readonly concurrency: number,
  ) {
    this.queue = new PQueue({ concurrency });
  }

  /** An abort ends the wait for a place. Work that has begun is left to wind itself up, and report its calls. */
  async run<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    const waiting = new AbortController();
    const giveUp = () => waiting.abort(signal.reason);
    signal.addEventListener('abort', giveUp);
    const outageBefore = this.outOfMoney;
    const begin = async () => {
      signal.removeEventListener('abort', giveUp);
      if (this.outOfMoney !== outageBefore) throw this.outOfMoney;
      return work();
    };
    return this.queue.add(begin, { signal: waiting.signal });
  }
}

const nameOf = ({ baseUrl, keyEnv }: ModelSettings): string => (keyEnv ? `${baseUrl} (${keyEnv})` : baseUrl);

/** Gives each model its endpoint. Where several set a concurrency for the same one, the lowest holds. */
export function endpointsOf(models: ModelSettings[]): (model: ModelSettings) => Endpoint {
  const endpoints = new Map<string, Endpoint>();
  return (model) => {
    const name = nameOf(model);
    const limits = models.flatMap((other) => (nameOf(other) === name && other.concurrency) || []);
    const concurrency =
      limits.length > 0 ? Math.min(...limits) : DEFAULT_CONCURRENCY[model.hosted ? 'hosted' : 'own'];
    const endpoint = endpoints.get(name) ?? new Endpoint(name, concurrency);
    endpoints.set(name, endpoint);
    return endpoint;
  };
}
