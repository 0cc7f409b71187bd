import { ModelFields, type AgentConfig } from '../../config/agent-schema.ts';
import type { Config } from '../../config/schema.ts';
import { guardsFrom, type Guards } from '../guards/switches.ts';
import type { Difficulty } from '../schedule.ts';
import presets from './presets.json' with { type: 'json' };
import { proxyFor, type OutboundProxy } from './proxy.ts';

export type Env = Readonly<Record<string, string | undefined>>;

/** Defaults for every model. Each is used only where the model takes it, and its configuration is silent. */
export interface Sampling {
  temperature?: number;
  seed?: number;
  maxTokens: number;
  /** Thinking spends the cap too. */
  maxTokensIfThinking: number;
  maxPromptBytes: number;
  timeoutSeconds: number;
}

/** Small enough that the worst case of a whole match fits a player's daily cap, and that nobody waits long. */
const PLAY_SAMPLING: Sampling = {
  maxTokens: 1024,
  maxTokensIfThinking: 2048,
  maxPromptBytes: 16_000,
  timeoutSeconds: 45,
};

/** As the benchmark was run, with room for a whole transcript. */
export const BENCH_SAMPLING: Sampling = {
  temperature: 0,
  seed: 0,
  maxTokens: 1024,
  maxTokensIfThinking: 4096,
  maxPromptBytes: 96_000,
  timeoutSeconds: 90,
};

const PROVIDERS = {
  openai: { url: 'https://api.openai.com/v1', keyEnv: 'OPENAI_API_KEY', urlEnv: 'OPENAI_BASE_URL' },
  anthropic: { url: 'https://api.anthropic.com', keyEnv: 'ANTHROPIC_API_KEY', urlEnv: 'ANTHROPIC_BASE_URL' },
};

/** What goes into every request. A field that is undefined is not sent. */
export interface RequestSettings {
  provider: ModelFields['provider'];
  model: string;
  temperature: number | undefined;
  seed: number | undefined;
  reasoningEffort: NonNullable<ModelFields['reasoningEffort']> | undefined;
  maxTokens: number;
  maxTokensField: NonNullable<ModelFields['maxTokensField']>;
  maxPromptBytes: number;
  structuredOutput: boolean;
  extraBody: ModelFields['extraBody'];
}

/** One model agent, with every default applied. */
export interface ModelSettings extends Pick<
  AgentConfig,
  'id' | 'name' | 'description' | 'price' | 'voiceFor'
> {
  request: RequestSettings;
  /** At the provider's own service, and so billed by it. */
  hosted: boolean;
  thinks: boolean;
  baseUrl: string;
  proxy: OutboundProxy | undefined;
  keyEnv: string | undefined;
  key: string | undefined;
  concurrency: number | undefined;
  timeoutMs: number;
  retries: number;
  difficulty: Difficulty;
  guards: Guards;
}

export const lacksKey = ({ keyEnv, key }: ModelSettings): boolean => keyEnv !== undefined && !key;

/** The configured agents, then the presets that have a key and that no configured agent replaces. */
export function modelSettings(config: Config, env: Env, sampling = PLAY_SAMPLING): ModelSettings[] {
  const configured = config.agents.map((agent) => settingsOf(agent, env, sampling));
  const preset = presetAgents(config)
    .filter(({ id }) => !configured.some((agent) => agent.id === id))
    .map((agent) => settingsOf(agent, env, sampling, env[PROVIDERS[agent.provider].urlEnv]?.trim()));
  return [...configured, ...preset.filter((settings) => !lacksKey(settings))];
}

function presetAgents({ presets: changes }: Config): AgentConfig[] {
  return Object.entries(presets).flatMap(([id, written]) => {
    const change = typeof changes === 'boolean' ? changes : (changes[id] ?? true);
    if (change === false) return [];
    const preset = ModelFields.parse(written);
    if (change === true) return [{ id, ...preset }];
    // Another model must not play under this one's name.
    const label = change.model && { name: change.model, description: undefined };
    return [{ id, ...preset, ...label, ...change }];
  });
}

function settingsOf(agent: AgentConfig, env: Env, sampling: Sampling, redirect?: string): ModelSettings {
  const { id, name, description, price, voiceFor, provider, model } = agent;
  const reasoningEffort = effortOf(agent);
  const hosted = agent.baseUrl === undefined;
  const keyEnv = agent.apiKeyEnv ?? (hosted ? PROVIDERS[provider].keyEnv : undefined);
  const url = (agent.baseUrl ?? (redirect || PROVIDERS[provider].url)).replace(/\/+$/, '');
  const thinks = agent.thinks ?? (reasoningEffort ? reasoningEffort !== 'none' : hosted);
  // Recent Claude models, and OpenAI's while they reason, answer a temperature with a 400.
  const defaults = provider === 'openai' && !(hosted && thinks) ? sampling : undefined;
  const orDefault = (field: 'temperature' | 'seed') =>
    agent[field] === undefined ? defaults?.[field] : (agent[field] ?? undefined);
  return {
    id,
    name,
    description,
    price,
    voiceFor,
    request: {
      provider,
      model,
      temperature: orDefault('temperature'),
      seed: provider === 'openai' ? orDefault('seed') : undefined,
      reasoningEffort,
      maxTokens: agent.maxTokens ?? (thinks ? sampling.maxTokensIfThinking : sampling.maxTokens),
      maxTokensField:
        provider === 'openai'
          ? (agent.maxTokensField ?? (hosted ? 'max_completion_tokens' : 'max_tokens'))
          : 'max_tokens',
      maxPromptBytes: agent.maxPromptBytes ?? sampling.maxPromptBytes,
      structuredOutput: agent.structuredOutput ?? true,
      extraBody: agent.extraBody,
    },
    hosted,
    thinks,
    // Anthropic's SDK adds the /v1 itself.
    baseUrl: provider === 'anthropic' ? url.replace(/\/v1$/, '') : url,
    proxy: proxyFor(url, env),
    keyEnv,
    key: keyEnv === undefined ? undefined : env[keyEnv]?.trim(),
    concurrency: agent.concurrency,
    timeoutMs: Math.ceil((agent.timeoutSeconds ?? sampling.timeoutSeconds) * 1000),
    retries: agent.retries ?? 3,
    difficulty: agent.difficulty ?? 'normal',
    guards: guardsFrom(agent.guards),
  };
}

/** Claude has no level below low, and its recent models cannot be told not to think. */
function effortOf({ provider, reasoningEffort: effort }: AgentConfig): RequestSettings['reasoningEffort'] {
  return provider === 'anthropic' && (effort === 'none' || effort === 'minimal')
    ? 'low'
    : (effort ?? undefined);
}
