import { hash } from 'node:crypto';
import type { Seating } from '../../shared/engine/setup.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Agent } from '../agents/agent.ts';
import type { Agents } from '../agents/registry.ts';

/** Who gets an agent's results. Another model, prompt, sampling or guard setting is another entrant. */
export function entrantOf({ id, model }: Agent): string {
  if (!model) return id;
  return `${id}@${hash('sha256', JSON.stringify(model.sent, inKeyOrder)).slice(0, 8)}`;
}

/** The entrant that an agent's id stands for today. Any other id stands for itself. */
export function presentEntrant(agents: Pick<Agents, 'find'>, id: string): string {
  const agent = agents.find(id);
  return isRefusal(agent) ? id : entrantOf(agent);
}

/** A model as it is now set up goes by its agent's id. Only its earlier entries keep their hash. */
export function listedId(agents: Pick<Agents, 'find'>, entrantId: string): string {
  const id = entrantId.replace(/@[\da-f]{8}$/, '');
  return id !== entrantId && presentEntrant(agents, id) === entrantId ? id : entrantId;
}

const inKeyOrder = (_key: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

export function agentSeating(agent: Agent): Seating {
  const { id, kind, closesByFallback } = agent;
  const entrant = entrantOf(agent);
  return {
    kind,
    occupant: id,
    ...(closesByFallback && { closesByFallback }),
    ...(entrant !== id && { entrant }),
  };
}
