import OpenAI, { APIConnectionError, APIError } from 'openai';
import { z } from 'zod';
import type { ModelSettings } from '../settings.ts';
import { connectionFailure, httpFailure, lostReply, strayReply, type Failure } from './failure.ts';
import { NO_KEY, type Completion, type Flaw, type Send, type Usage } from './provider.ts';
import { fetchVia } from './transport.ts';

const count = z.int().min(0);

const WireUsage = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count.catch(0),
  prompt_tokens_details: z
    .object({ cached_tokens: count.catch(0), cache_write_tokens: count.catch(0) })
    .catch({ cached_tokens: 0, cache_write_tokens: 0 }),
  cost: z.number().min(0).optional().catch(undefined),
});

const Choice = z.object({
  finish_reason: z.string().nullish(),
  error: z.unknown().optional(),
  // The reasoning fields are left unread: they hold the secret limit.
  message: z
    .object({
      content: z
        .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().catch('') }))])
        .nullish(),
      refusal: z.string().nullish(),
    })
    .nullish(),
});

const Reply = z.object({
  model: z.string().nullable().catch(null),
  usage: WireUsage.nullable().catch(null),
  choices: z.tuple([Choice], z.unknown()),
});

export function connect({ id, baseUrl, key, proxy, hosted, request, timeoutMs }: ModelSettings): Send {
  // The SDK sends these to any endpoint, and they can replace its key.
  delete process.env['OPENAI_CUSTOM_HEADERS'];
  const send = fetchVia(proxy);
  const client = new OpenAI({
    baseURL: baseUrl,
    apiKey: key ?? NO_KEY,
    adminAPIKey: null,
    organization: null,
    project: null,
    maxRetries: 0,
    timeout: 2 * timeoutMs,
    fetch: (url, init) => send(url, init).then(withPlainError),
  });
  return async ({ system, turns, schema }, maxTokens, signal) => {
    const body: OpenAI.ChatCompletionCreateParamsNonStreaming = {
      model: request.model,
      messages: [{ role: 'system', content: system }, ...turns],
      [request.maxTokensField]: maxTokens,
      temperature: request.temperature,
      seed: request.seed,
      reasoning_effort: request.reasoningEffort,
      response_format: schema && { type: 'json_schema', json_schema: { name: 'move', strict: true, schema } },
      prompt_cache_key: hosted ? id.slice(0, 64) : undefined,
      ...request.extraBody,
    };
    const reply = await client.chat.completions.create(body, { signal }).catch((error: unknown) => {
      throw failureOf(error);
    });
    return completionOf(reply);
  };
}

/** Gemini wraps an error in an array, and vLLM may leave it bare. The SDK would report "no body" for both. */
async function withPlainError(response: Response): Promise<Response> {
  if (response.status < 400) return response;
  const [body] = [await response.json().catch(() => ({}))].flat();
  return Response.json({ error: body?.error ?? body }, response);
}

function failureOf(error: unknown): Failure {
  if (error instanceof APIConnectionError) return connectionFailure(error);
  if (error instanceof APIError && error.status) return httpFailure(error.status, error.error, error.headers);
  return lostReply();
}

function completionOf(raw: unknown): Completion {
  const reply = Reply.safeParse(raw).data;
  if (!reply) throw strayReply(raw);
  const [choice] = reply.choices;
  if (choice.finish_reason === 'error') throw httpFailure(200, choice.error);
  const content = choice.message?.content ?? '';
  const text =
    typeof content === 'string'
      ? content
      : content.map((part) => (part.type === 'text' ? part.text : '')).join('');
  return { text, flaw: flawOf(choice), usage: reply.usage && usageOf(reply.usage), model: reply.model };
}

function flawOf({ finish_reason: reason, message }: z.infer<typeof Choice>): Flaw | undefined {
  if (message?.refusal || reason === 'content_filter') return 'refused';
  return reason === 'length' ? 'cut-off' : undefined;
}

const usageOf = (usage: z.infer<typeof WireUsage>): Usage => ({
  input: usage.prompt_tokens,
  cacheRead: usage.prompt_tokens_details.cached_tokens,
  cacheWrite: usage.prompt_tokens_details.cache_write_tokens,
  // Gemini leaves thinking out of completion_tokens.
  output: Math.max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens),
  reportedUsd: usage.cost,
});
