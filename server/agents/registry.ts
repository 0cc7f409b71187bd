import { LRUCache } from 'lru-cache';
import type { AgentSummary, PersonaSummary } from '../../shared/protocol/api.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Config } from '../config/schema.ts';
import { nearest } from '../nearest.ts';
import type { Agent } from './agent.ts';
import { BOT_IDS, createBot } from './bots/index.ts';
import { guardsFrom, type Guards } from './guards/switches.ts';
import { Connection } from './models/connection.ts';
import { endpointsOf } from './models/endpoint.ts';
import { keyName } from './models/faults.ts';
import { createModelAgent } from './models/model-agent.ts';
import { lacksKey, modelSettings, type Env, type ModelSettings, type Sampling } from './models/settings.ts';
import { PERSONAS, type Persona } from './personas.ts';

/** What a study changes in a configured agent. A bot takes only the persona. */
export interface Tailoring {
  persona?: string;
  /** Follows the persona's own. */
  prompt?: string;
  guards?: boolean | Partial<Guards>;
  temperature?: number;
  /** The bot whose moves this model only words. */
  voiceFor?: ModelSettings['voiceFor'];
}

export interface Agents {
  /** Bots, then the models that have what they need to play. */
  list(): AgentSummary[];
  personas(): PersonaSummary[];
  /** Takes "AGENT" or "AGENT+PERSONA". */
  find(id: string, role?: Role): Agent | Refusal;
  /** An agent that is on no list, with the persona that it plays. A model keeps its endpoint's queue. */
  tailor(id: string, changes: Tailoring, role?: Role): { agent: Agent; persona?: Persona } | Refusal;
  /** The line to a listed model, for asking it something other than a move. */
  connectionTo(id: string): Connection | undefined;
  /** For the operator: why a configured agent is not on the list. */
  warnings(): string[];
}

export function createAgents(config: Config, env: Env, options: { sampling?: Sampling } = {}): Agents {
  const models = modelSettings(config, env, options.sampling);
  const makers = new Map<string, (persona?: Persona) => Agent>();
  for (const id of BOT_IDS) makers.set(id, (persona) => createBot(id, persona) as Agent);
  const endpointOf = endpointsOf(models);
  const connections = new Map<string, Connection>();
  for (const settings of models) {
    const connection = new Connection(settings, endpointOf(settings));
    connections.set(settings.id, connection);
    makers.set(settings.id, (persona) => createModelAgent(connection, persona));
  }
  const personas = personasOf(config);
  const made = new Map<string, Agent>();

  function find(id: string, role?: Role): Agent | Refusal {
    const [agentId = '', personaId] = id.split(/\+(.*)/s);
    const make = makers.get(agentId);
    if (!make) return unknown('agent', agentId, makers);
    const persona = personaId === undefined ? undefined : findPersona(personas, personaId, role);
    if (isRefusal(persona)) return persona;
    const agent = made.get(id) ?? make(persona);
    made.set(id, agent);
    return agent;
  }

  const tailored = new LRUCache<string, Connection>({ max: 200 });

  function tailor(id: string, { persona: personaId, prompt, ...changes }: Tailoring, role?: Role) {
    const make = makers.get(id);
    if (!make) return unknown('agent', id, makers);
    const found = personaId === undefined ? undefined : findPersona(personas, personaId, role);
    if (isRefusal(found)) return found;
    const settings = models.find((model) => model.id === id);
    if (!settings) return { agent: make(found), persona: found };
    const key = JSON.stringify([id, changes]);
    const connection = tailored.get(key) ?? new Connection(changed(settings, changes), endpointOf(settings));
    tailored.set(key, connection);
    const persona = prompt ? withPrompt(found, prompt) : found;
    return { agent: createModelAgent(connection, persona), persona };
  }

  const keyless = models.filter(lacksKey);
  return {
    find,
    tailor,
    connectionTo: (id) => connections.get(id),
    list: () =>
      [...makers.keys()]
        .filter((id) => !keyless.some((model) => model.id === id))
        .map((agentId) => {
          const { id, name, kind, description } = find(agentId) as Agent;
          return { id, name, kind, description };
        }),
    personas: () =>
      [...personas.values()].map(({ id, name, role, description }) => ({ id, name, role, description })),
    warnings: () =>
      keyless.map((model) => `${model.id} is not offered, because ${keyName(model)} is not set.`),
  };
}

const changed = (settings: ModelSettings, { guards, temperature, voiceFor }: Tailoring): ModelSettings => ({
  ...settings,
  request: { ...settings.request, temperature: temperature ?? settings.request.temperature },
  guards: guards === undefined ? settings.guards : guardsFrom(guards),
  voiceFor: voiceFor ?? settings.voiceFor,
});

const withPrompt = (persona: Persona | undefined, prompt: string): Persona =>
  persona
    ? { ...persona, prompt: `${persona.prompt}\n${prompt}` }
    : { id: 'custom', name: 'Custom', role: null, description: 'A custom persona.', prompt };

/** A configured persona with a built-in one's id replaces it. */
function personasOf(config: Config): Map<string, Persona> {
  const configured = config.personas.map(
    ({ id, prompt, name = id, description = 'A custom persona.', role = null }): Persona => ({
      id,
      prompt,
      name,
      description,
      role,
    }),
  );
  return new Map([...PERSONAS, ...configured].map((persona) => [persona.id, persona]));
}

function findPersona(personas: Map<string, Persona>, id: string, role?: Role): Persona | Refusal {
  const persona = personas.get(id);
  if (!persona) return unknown('persona', id, personas);
  if (!role || !persona.role || persona.role === role) return persona;
  return refuse('invalid', `The persona "${id}" is for a ${persona.role}, and this seat is a ${role}'s.`);
}

function unknown(what: string, id: string, known: Map<string, unknown>): Refusal {
  const close = nearest(id, [...known.keys()])
    .join(', ')
    .replace(/, (?=\S+$)/, ' or ');
  return refuse('invalid', `There is no ${what} "${id}". Did you mean ${close}?`);
}
