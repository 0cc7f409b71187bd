import type { AgentSummary, PersonaSummary } from '../../shared/protocol/api.ts';
import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Config } from '../config/schema.ts';
import { nearest } from '../nearest.ts';
import type { Agent } from './agent.ts';
import { BOT_IDS, createBot } from './bots/index.ts';
import { Connection } from './models/connection.ts';
import { endpointsOf } from './models/endpoint.ts';
import { keyName } from './models/faults.ts';
import { createModelAgent } from './models/model-agent.ts';
import { lacksKey, modelSettings, type Env, type Sampling } from './models/settings.ts';
import { PERSONAS, type Persona } from './personas.ts';

export interface Agents {
  /** Bots, then the models that have what they need to play. */
  list(): AgentSummary[];
  personas(): PersonaSummary[];
  /** Takes "AGENT" or "AGENT+PERSONA". */
  find(id: string, role?: Role): Agent | Refusal;
  /** For the operator: why a configured agent is not on the list. */
  warnings(): string[];
}

export function createAgents(config: Config, env: Env, options: { sampling?: Sampling } = {}): Agents {
  const models = modelSettings(config, env, options.sampling);
  const makers = new Map<string, (persona?: Persona) => Agent>();
  for (const id of BOT_IDS) makers.set(id, (persona) => createBot(id, persona) as Agent);
  const endpointOf = endpointsOf(models);
  for (const settings of models) {
    const connection = new Connection(settings, endpointOf(settings));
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

  const keyless = models.filter(lacksKey);
  return {
    find,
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
