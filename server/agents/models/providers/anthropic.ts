import Anthropic, { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { z } from 'zod';
import type { ModelSettings } from '../settings.ts';
import { connectionFailure, httpFailure, lostReply, strayReply, type Failure } from './failure.ts';
import { NO_KEY, type Completion, type Flaw, type Send, type Usage } from './provider.ts';
import { fetchVia } from './transport.ts';

const count = z.int().min(0);

const WireUsage = z.object({
  input_tokens: count,
  output_tokens: count,
  cache_read_input_tokens: count.catch(0),
  cache_creation_input_tokens: count.catch(0),
});

const Reply = z.object({
  model: z.string().nullable().catch(null),
  usage: WireUsage.nullable().catch(null),
  stop_reason: z.string().nullish(),
  content: z.array(z.object({ type: z.string(), text: z.string().catch('') })).nullable(),
});

const FLAWS = new Map<unknown, Flaw>([
  ['refusal', 'refused'],
  ['model_context_window_exceeded', 'context-full'],
  ['schema_enforcement_failed', 'schema'],
]);

export function connect({ baseUrl, key, proxy, hosted, request, timeoutMs }: ModelSettings): Send {
  // The SDK sends these to any endpoint, and they can replace its key.
  delete process.env['ANTHROPIC_CUSTOM_HEADERS'];
  const client = new Anthropic({
    baseURL: baseUrl,
    apiKey: key ?? NO_KEY,
    maxRetries: 0,
    timeout: 2 * timeoutMs,
    fetch: fetchVia(proxy),
  });
  const effort = request.reasoningEffort as Anthropic.OutputConfig['effort'];
  return async ({ system, turns, schema }, maxTokens, signal) => {
    const format = schema && { type: 'json_schema' as const, schema };
    const body: Anthropic.MessageCreateParamsNonStreaming = {
      model: request.model,
      system,
      messages: turns,
      max_tokens: maxTokens,
      output_config: format || effort ? { format, effort } : undefined,
      cache_control: hosted ? { type: 'ephemeral' } : undefined,
      ...(request.temperature !== undefined && { temperature: request.temperature }),
      ...request.extraBody,
    };
    const reply = await client.messages.create(body, { signal }).catch((error: unknown) => {
      throw failureOf(error);
    });
    return completionOf(reply);
  };
}

function failureOf(error: unknown): Failure {
  if (error instanceof APIConnectionError) return connectionFailure(error);
  if (error instanceof APIError && error.status)
    return httpFailure(error.status, error.error?.error, error.headers);
  return lostReply();
}

function completionOf(raw: unknown): Completion {
  const reply = Reply.safeParse(raw).data;
  if (!reply) throw strayReply(raw);
  const { content, stop_reason: reason, usage, model } = reply;
  return {
    text: (content ?? []).map((block) => (block.type === 'text' ? block.text : '')).join(''),
    // A gateway may give no reason at all.
    flaw: !reason || reason === 'end_turn' ? undefined : (FLAWS.get(reason) ?? 'cut-off'),
    usage: usage && usageOf(usage),
    model,
  };
}

const usageOf = (usage: z.infer<typeof WireUsage>): Usage => ({
  input: usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens,
  cacheRead: usage.cache_read_input_tokens,
  cacheWrite: usage.cache_creation_input_tokens,
  output: usage.output_tokens,
});
