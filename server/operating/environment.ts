import { z } from 'zod';
import type { Env } from '../agents/models/settings.ts';
import { nearest } from '../nearest.ts';
import { UserError } from '../user-error.ts';

// No message here repeats a value, since most are secrets.

const secret = z
  .string()
  .regex(/^\S{32,}$/, 'must be at least 32 random characters, with no spaces')
  .optional();

const baseUrl = z.url({ protocol: /^https?$/, error: 'must be an http or https address' }).optional();

/** Every variable that the server reads, apart from those that an agent's `apiKeyEnv` names. */
export const Environment = z.object({
  OPENAI_API_KEY: z.string().optional(),
  ANTHROPIC_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: baseUrl,
  ANTHROPIC_BASE_URL: baseUrl,
  // These are often set for other programs, so a bad one fails only the calls that would use it.
  HTTPS_PROXY: z.string().optional(),
  HTTP_PROXY: z.string().optional(),
  NO_PROXY: z.string().optional(),
  // A mistyped scheme must not put a service's data in a local file. `file:` is what other programs' SQLite set-ups leave.
  DATABASE_URL: z
    .string()
    .regex(/^(postgres(ql)?|file):/, 'must start with postgres://, or be empty for SQLite')
    .optional(),
  COUNTEROFFER_PROXIES: z
    .string()
    .regex(/^\d$/, 'must be the number of proxies in front of the server, from 0 to 9')
    .transform(Number)
    .default(0),
  COUNTEROFFER_HOSTS: z
    .string()
    .regex(/^[\w.-]+(\s*,\s*[\w.-]+)*$/, 'must be host names with commas between, and no scheme or port')
    .transform((names) => names.toLowerCase().split(/\s*,\s*/))
    .default([]),
  COUNTEROFFER_SESSION_SECRET: secret,
  COUNTEROFFER_METRICS_TOKEN: secret,
});
export type Environment = z.infer<typeof Environment>;

const NAMES = Object.keys(Environment.shape);

/** The manual's example clients and the development server read these. */
const OTHER_PROGRAMS = ['COUNTEROFFER_URL', 'COUNTEROFFER_KEY', 'COUNTEROFFER_API_PORT'];

/** An empty variable counts as unset. */
export function readEnvironment(env: Env = process.env): Environment {
  const given = Object.fromEntries(NAMES.map((name) => [name, env[name]?.trim() || undefined]));
  const { data, error } = Environment.safeParse(given);
  if (data) return data;
  throw new UserError(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
}

/** What is set, and will not do what its author meant. */
export function environmentWarnings(env: Env = process.env): string[] {
  const warnings = Object.keys(env)
    .filter((name) => name.startsWith('COUNTEROFFER_') && ![...NAMES, ...OTHER_PROGRAMS].includes(name))
    .map((name) => {
      const [meant] = nearest(
        name,
        NAMES.map((known) => known.toLowerCase()),
      );
      return `${name} is not a setting. Did you mean ${meant?.toUpperCase()}?`;
    });
  if (env.DATABASE_URL?.startsWith('file:'))
    warnings.push('DATABASE_URL names a file, and is passed over. SQLite is used, in --data-dir.');
  return warnings;
}
