import { z } from 'zod';
import { BOT_IDS } from '../agents/bots/index.ts';
import { GUARDS } from '../agents/guards/switches.ts';

// No message here repeats a value, since any value could be a key pasted in the wrong place.

export const Id = z
  .string()
  .regex(/^[a-z0-9][\w.:/@-]{0,79}$/i, 'must be up to 80 letters, digits and . _ - : / @, with no spaces');

/** Text that players will read. */
export const prose = (max: number) => z.string().trim().min(1).max(max);

const VariableName = z.string().regex(
  // Some keys are all letters, digits and underscores too, but have a long run with no underscore.
  /^(?!.*[a-z\d]{20})[a-z_]\w{0,63}$/i,
  'must be the name of an environment variable, such as LOCAL_KEY, and never the key itself',
);

const BaseUrl = z
  .url({ protocol: /^https?$/, error: 'must be an http or https address', abort: true })
  .refine((url) => {
    const { username, password, search, hash } = new URL(url);
    return !(username || password || search || hash);
  }, 'cannot hold a user, password or query; a key goes in the variable that apiKeyEnv names');

const OWN_FIELDS = ['model', 'messages', 'system', 'stream', 'n', 'max_tokens', 'max_completion_tokens'];

const ExtraBody = z
  .record(z.string(), z.json())
  .refine((body) => OWN_FIELDS.every((field) => !(field in body)), `cannot set ${OWN_FIELDS.join(', ')}`);

const GuardSwitches = z.strictObject(
  Object.fromEntries(GUARDS.map((guard) => [guard, z.boolean().optional()])) as Record<
    (typeof GUARDS)[number],
    z.ZodOptional<z.ZodBoolean>
  >,
);

const UsdPerMillion = z.number().min(0).max(10_000);

/** All that can be said about a model, apart from its id. Defaults are applied in `settingsOf`. */
export const ModelFields = z.strictObject({
  provider: z.enum(['openai', 'anthropic']),
  model: prose(200),
  name: prose(60).optional(),
  description: prose(300).optional(),

  baseUrl: BaseUrl.optional(),
  apiKeyEnv: VariableName.optional(),
  concurrency: z.int().min(1).max(10_000).optional(),
  timeoutSeconds: z.number().positive().max(3600).optional(),
  retries: z.int().min(0).max(20).optional(),
  price: z
    .strictObject({ input: UsdPerMillion, output: UsdPerMillion, cachedInput: UsdPerMillion.optional() })
    .optional(),

  temperature: z.number().min(0).max(2).nullable().optional(),
  seed: z.int().nullable().optional(),
  reasoningEffort: z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']).nullable().optional(),
  thinks: z.boolean().optional(),
  maxTokens: z.int().min(16).max(64_000).optional(),
  maxTokensField: z.enum(['max_tokens', 'max_completion_tokens']).optional(),
  maxPromptBytes: z.int().min(8000).max(1_000_000).optional(),
  structuredOutput: z.boolean().optional(),
  extraBody: ExtraBody.optional(),

  difficulty: z.enum(['easy', 'normal', 'hard']).optional(),
  guards: z.union([z.boolean(), GuardSwitches], 'must be true, false or a switch for each guard').optional(),
  voiceFor: z.enum(BOT_IDS).optional(),
});
export type ModelFields = z.infer<typeof ModelFields>;

export const AgentConfig = ModelFields.extend({
  id: Id.refine((id) => !/^(bot:|me$|invite$)/i.test(id), 'cannot be "me" or "invite", or start with "bot:"'),
});
export type AgentConfig = z.infer<typeof AgentConfig>;
