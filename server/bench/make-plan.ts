import picomatch from 'picomatch';
import { CONTRACT_TASKS, TASKS, type Task } from '../../shared/catalog/tasks.ts';
import { RULES_VERSION } from '../../shared/engine/state.ts';
import type { Role, Rules } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Agent } from '../agents/agent.ts';
import { BOT_IDS } from '../agents/bots/index.ts';
import presets from '../agents/models/presets.json' with { type: 'json' };
import { PERSONAS } from '../agents/personas.ts';
import type { Agents } from '../agents/registry.ts';
import type { Config } from '../config/schema.ts';
import { nearest } from '../nearest.ts';
import { UserError } from '../user-error.ts';
import { pairingKey, Plan, selfPlay, type Pairing } from './plan.ts';

export interface PlanOptions {
  buyer?: string[];
  seller?: string[];
  selfPlay?: string[];
  crossPlay?: string[];
  personas?: boolean;
  tasks: string[];
  /** Played in place of the catalog's. */
  ownTasks?: Task[];
  baselines: string[];
  rules: Rules;
  repeats: number;
  seed: number;
  openThreads?: boolean;
}

const MAX_MATCHES = 1_000_000;
const SETS = ['all', 'basic', 'realistic', 'contracts'];

export function makePlan(options: PlanOptions, agents: Agents, config: Config): Plan {
  const { rules, seed, repeats, openThreads = false } = options;
  const pairings = pairingsOf(options);
  const baselines = baselinesOf(options.baselines);
  const entrants = new Map<string, unknown>();
  for (const pairing of [...pairings, ...baselines.map(selfPlay)]) {
    for (const role of ['buyer', 'seller'] as const) {
      const { id, name, kind, closesByFallback, model } = agentNamed(agents, pairing[role], role);
      const persona = config.personas.find((custom) => id.endsWith(`+${custom.id}`))?.prompt;
      entrants.set(id, { name, kind, closesByFallback, sent: model?.sent, persona });
    }
  }
  const { ownTasks } = options;
  const played = ownTasks ?? tasksMatching(options.tasks);
  if (played.some(({ terms }) => terms) && !played.every(({ terms }) => terms)) {
    throw new UserError(
      'Contracts are scored in another way than tasks on price alone, so each kind needs a run of its own.',
    );
  }
  const tasks = played.map(({ id }) => id);
  const matches = tasks.length * pairings.length * repeats;
  if (matches > MAX_MATCHES)
    throw new UserError(`That is ${matches} matches, and a run has at most ${MAX_MATCHES}.`);
  const plan = {
    rules,
    rulesVersion: RULES_VERSION,
    seed,
    repeats,
    openThreads,
    tasks,
    ownTasks,
    pairings,
    baselines,
  };
  // As it will read from disk: a setting that is not sent is left out.
  return Plan.parse(JSON.parse(JSON.stringify({ ...plan, agents: Object.fromEntries(entrants) })));
}

export function agentNamed(agents: Pick<Agents, 'find'>, id: string, role?: Role): Agent {
  const agent = agents.find(id, role);
  if (!isRefusal(agent)) return agent;
  const preset = Object.entries(presets).find(
    ([name]) => name === id.split('+')[0] && isRefusal(agents.find(name)),
  );
  if (!preset) throw new UserError(agent.error.message);
  const key = `${preset[1].provider.toUpperCase()}_API_KEY`;
  throw new UserError(`${preset[0]} cannot play: ${key} is not set, or the configuration switches it off.`);
}

const product = (buyers: string[], sellers: string[]): Pairing[] =>
  buyers.flatMap((buyer) => sellers.map((seller) => ({ buyer, seller })));

function pairingsOf({
  buyer,
  seller,
  selfPlay: alone = [],
  crossPlay = [],
  personas,
}: PlanOptions): Pairing[] {
  if (!buyer !== !seller) {
    throw new UserError('--buyer and --seller go together. For one agent on both sides, use --self-play.');
  }
  const named = [
    ...product(buyer ?? [], seller ?? []),
    ...alone.map(selfPlay),
    ...product(crossPlay, crossPlay),
  ];
  if (named.length === 0) {
    throw new UserError(
      'Say who plays: --buyer A --seller B, --self-play A or --cross-play A,B. Try bot:linear.',
    );
  }
  const pairings = personas
    ? named.flatMap((pairing) => product(inEachPersona(pairing, 'buyer'), inEachPersona(pairing, 'seller')))
    : named;
  return [...new Map(pairings.map((pairing) => [pairingKey(pairing), pairing])).values()];
}

function inEachPersona(pairing: Pairing, role: Role): string[] {
  const id = pairing[role];
  return id.includes('+')
    ? [id]
    : PERSONAS.filter((persona) => persona.role === role).map((persona) => `${id}+${persona.id}`);
}

function baselinesOf(wanted: string[]): string[] {
  const bots = wanted.flatMap((id) => (id === 'all' ? BOT_IDS : id === 'none' ? [] : [id]));
  const stranger = bots.find((id) => !BOT_IDS.includes(id));
  if (stranger === undefined) return [...new Set(bots)];
  const near = nearest(stranger, [...BOT_IDS, 'all', 'none']);
  throw new UserError(
    `--baselines takes bots, and "${stranger}" is not one. Did you mean ${near.join(' or ')}?`,
  );
}

/** In the catalog's order, whatever the order of the filters. A filter that starts with "!" takes tasks away. */
function tasksMatching(filters: string[]): Task[] {
  const excluded = filters
    .filter((filter) => filter.startsWith('!'))
    .flatMap((filter) => matching(filter.slice(1)));
  const wanted = filters.filter((filter) => !filter.startsWith('!'));
  const included = (wanted.length > 0 ? wanted : ['all']).flatMap(matching);
  const tasks = [...TASKS, ...CONTRACT_TASKS].filter(
    ({ id }) => included.includes(id) && !excluded.includes(id),
  );
  if (tasks.length === 0) throw new UserError('--tasks leaves no task to play.');
  return tasks;
}

function matching(filter: string): string[] {
  // With `bash`, a star also matches the slash in a task's id.
  const fits = filter === '' ? () => false : picomatch(filter, { bash: true });
  // Only a filter that asks for contracts gets them.
  const pool = filter.startsWith('contract') ? CONTRACT_TASKS : TASKS;
  const ids = pool
    .filter(({ id, set }) => filter === 'all' || filter === set || fits(id))
    .map(({ id }) => id);
  if (ids.length > 0) return ids;
  const globs = TASKS.flatMap(({ topology, scenario }) => [
    `${topology}/*`,
    ...(scenario ? [`*/${scenario}`] : []),
  ]);
  const near = nearest(filter, [...SETS, ...new Set(globs), ...pool.map(({ id }) => id)]);
  throw new UserError(`No task matches "${filter}". Did you mean ${near.join(' or ')}?`);
}
