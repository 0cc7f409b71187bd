import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import type * as PriceTable from '@pydantic/genai-prices';
import proxyAddr from 'proxy-addr';
import type { Billing } from '../agent.ts';
import type { Usage } from './providers/provider.ts';
import type { ModelSettings } from './settings.ts';

/** A move takes at most two calls that can be billed, and the second may have twice the cap on its output. */
export const CALLS_PER_MOVE = 2;
export const RETRY_CAP_FACTOR = 2;

/** What a provider adds to the prompt: its chat template, and its own description of the schema. */
const PROVIDER_TOKENS = 1000;

export interface Tariff {
  /** In millionths of a dollar; null where the price is unknown. */
  costOf(usage: Usage | null): number | null;
  /** Absent for a model that costs nothing. */
  billing: Billing | undefined;
}

type Price = (usage: Usage) => number;

export function tariffOf(settings: ModelSettings): Tariff {
  if (!settings.price && isOwn(settings))
    return { costOf: (usage) => reportedCost(usage) ?? 0, billing: undefined };
  const price = settings.price ? configuredPrice(settings.price) : listedPrice(settings);
  const measure: Price = price ?? (({ input, output }) => input + output);
  const { maxTokens, maxPromptBytes } = settings.request;
  const perMove = (promptBytes = maxPromptBytes) => {
    // No tokenizer makes more than one token of a byte.
    const input = promptBytes + PROVIDER_TOKENS;
    const most = (output: number) =>
      Math.max(...[0, input].map((cacheWrite) => measure({ input, cacheRead: 0, cacheWrite, output })));
    return most(maxTokens) + most(maxTokens * RETRY_CAP_FACTOR);
  };
  return {
    costOf: (usage) => (price && usage ? price(usage) : reportedCost(usage)),
    billing:
      perMove() > 0
        ? {
            unit: price ? 'micros' : 'tokens',
            worstCase: (turns, threads, bytes) => turns * threads * perMove(bytes),
          }
        : undefined,
  };
}

const isPrivateAddress = proxyAddr.compile(['loopback', 'linklocal', 'uniquelocal']);
const PRIVATE_NAME = /^[^.]+$|\.(?:localhost|local|internal|lan|home\.arpa)$/;

/** A server on the open internet that asks for a key is likely to send a bill. */
function isOwn({ hosted, baseUrl, keyEnv }: ModelSettings): boolean {
  if (hosted) return false;
  const host = new URL(baseUrl).hostname.replace(/^\[|\]$/g, '');
  return keyEnv === undefined || (isIP(host) ? isPrivateAddress(host, 0) : PRIVATE_NAME.test(host));
}

const reportedCost = (usage: Usage | null): number | null =>
  typeof usage?.reportedUsd === 'number' ? Math.round(usage.reportedUsd * 1e6) : null;

/** Dollars per million tokens are millionths of a dollar per token. */
const configuredPrice =
  ({ input, output, cachedInput = input }: NonNullable<ModelSettings['price']>): Price =>
  (usage) => {
    const cached = Math.min(usage.cacheRead, usage.input);
    return Math.ceil(
      (usage.input - cached) * input + cached * Math.min(cachedInput, input) + usage.output * output,
    );
  };

function listedPrice({ hosted, request: { model, provider } }: ModelSettings): Price | undefined {
  if (!hosted) return undefined;
  // The table is large, and a server with only bots never needs it.
  const require = createRequire(import.meta.url);
  const { calcPrice } = require('@pydantic/genai-prices') as typeof PriceTable;
  const look = ({ input, cacheRead, cacheWrite, output }: Usage) =>
    calcPrice(
      {
        // calcPrice throws if the cached tokens outnumber the input.
        input_tokens: Math.max(input, cacheRead + cacheWrite),
        cache_read_tokens: cacheRead,
        cache_write_tokens: cacheWrite,
        output_tokens: output,
      },
      model,
      { providerId: provider },
    )?.total_price;
  if (!look({ input: 1, cacheRead: 0, cacheWrite: 0, output: 1 })) return undefined;
  return (usage) => Math.round((look(usage) ?? 0) * 1e6);
}
