import { isRefusal, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Settings } from '../../shared/studies/conditions.ts';
import type { Agent } from '../agents/agent.ts';
import type { Agents } from '../agents/registry.ts';

/** The id of the model that can take a participant's seat. A level can switch delegation off and leave it named. */
export const delegateModelIn = ({ allowsDelegation, delegateModel }: Settings): string | undefined =>
  (allowsDelegation && delegateModel) || undefined;

/** It plays as it is configured: a study's persona, prompt, guards and temperature are the counterpart's. */
export function delegateOf(agents: Agents, settings: Settings): { agent: Agent } | Refusal | undefined {
  const id = delegateModelIn(settings);
  return id === undefined ? undefined : agents.tailor(id, {});
}

export function delegateIn(agents: Agents, settings: Settings): Agent | undefined {
  const made = delegateOf(agents, settings);
  return isRefusal(made) ? undefined : made?.agent;
}

/** Why this server cannot offer the model that these settings name. */
export function delegateFlaw(agents: Agents, settings: Settings): string | undefined {
  const made = delegateOf(agents, settings);
  if (!made) return undefined;
  if (isRefusal(made)) return `is unknown. ${made.error.message}`;
  if (made.agent.kind !== 'model') return 'must be a model, since the bots are offered already';
  const isOffered = agents.list().some(({ id }) => id === made.agent.id);
  return isOffered ? undefined : 'is a model whose key is not set on this server';
}
