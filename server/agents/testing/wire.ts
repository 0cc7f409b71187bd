export type Protocol = 'openai' | 'anthropic';

export interface WireBody {
  model: string;
  system?: string;
  messages: { role: string; content: string }[];
  response_format?: { json_schema: { strict: boolean; schema: Schema } };
  output_config?: { format?: { schema: Schema }; effort?: string };
  [field: string]: unknown;
}

interface Schema {
  properties: Record<string, unknown>;
  required: string[];
  additionalProperties: boolean;
}

/** A completion, said once for both protocols. */
export interface Said {
  text: string | null;
  stop?: 'cut-off' | 'refused';
  thinking?: string;
}

const FIELDS: Record<Protocol, string> = {
  openai:
    'model messages max_tokens max_completion_tokens temperature seed reasoning_effort response_format ' +
    'prompt_cache_key chat_template_kwargs',
  anthropic: 'model system messages max_tokens output_config cache_control',
};

const UNPORTABLE = /"(?:oneOf|\$ref|minimum|maximum|minLength|maxLength|pattern)"/;

/** Why the strictest real server would turn this request down, if it would. */
export function objectionTo(protocol: Protocol, body: WireBody): string | undefined {
  const unknown = Object.keys(body).find((field) => !FIELDS[protocol].split(' ').includes(field));
  if (unknown) return `Unknown parameter: ${unknown}.`;
  if (!body['max_tokens'] && (protocol === 'anthropic' || !body['max_completion_tokens']))
    return 'No token cap.';

  const reasons = body.model.startsWith('gpt-') && body['reasoning_effort'] !== 'none';
  if (reasons && ('max_tokens' in body || 'temperature' in body)) return 'Not supported while reasoning.';

  const roles = body.messages.map(({ role }) => role).join(' ');
  const order = protocol === 'openai' ? /^system user( assistant user)*$/ : /^user( assistant user)*$/;
  if (!order.test(roles)) return `Roles must alternate, not go ${roles}.`;
  if (body.messages.some(({ content }) => content.trim() === '')) return 'A message is empty.';
  if (body.messages.some(({ content }) => /\p{Cs}/u.test(content)))
    return 'A message holds half a character.';

  const schema = body.response_format?.json_schema.schema ?? body.output_config?.format?.schema;
  if (!schema) return undefined;
  const strict =
    !schema.additionalProperties && Object.keys(schema.properties).join() === schema.required.join();
  return strict && !UNPORTABLE.test(JSON.stringify(schema)) ? undefined : 'The schema is not supported.';
}

const tokensIn = (value: unknown) => Math.ceil(JSON.stringify(value).length / 4);

export const openaiReply = ({ model, messages }: WireBody, { text, stop, thinking }: Said) => ({
  object: 'chat.completion',
  model,
  choices: [
    {
      index: 0,
      message: { role: 'assistant', content: text, reasoning_content: thinking },
      finish_reason: stop ? { 'cut-off': 'length', refused: 'content_filter' }[stop] : 'stop',
    },
  ],
  usage: { prompt_tokens: tokensIn(messages), completion_tokens: tokensIn([text, thinking]) },
});

export const anthropicReply = ({ model, system, messages }: WireBody, { text, stop, thinking }: Said) => ({
  type: 'message',
  role: 'assistant',
  model,
  content: [
    ...(thinking === undefined ? [] : [{ type: 'thinking', thinking, signature: 'signed' }]),
    ...(text === null ? [] : [{ type: 'text', text }]),
  ],
  stop_reason: stop ? { 'cut-off': 'max_tokens', refused: 'refusal' }[stop] : 'end_turn',
  usage: { input_tokens: tokensIn([system, messages]), output_tokens: tokensIn([text, thinking]) },
});
