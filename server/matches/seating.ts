import { hash } from 'node:crypto';
import type { Seating } from '../../shared/engine/setup.ts';
import type { Agent } from '../agents/agent.ts';

/** Who gets an agent's results. Another model, prompt, sampling or guard setting is another entrant. */
export function entrantOf({ id, model }: Agent): string {
  if (!model) return id;
  return `${id}@${hash('sha256', JSON.stringify(model.sent, inKeyOrder)).slice(0, 8)}`;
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
