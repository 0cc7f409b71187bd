import type { Role } from '../../shared/protocol/match.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Agent } from '../agents/agent.ts';
import { withGuardLabel } from '../agents/guards/switches.ts';
import type { Agents } from '../agents/registry.ts';
import { entrantOf } from '../matches/seating.ts';
import { UserError } from '../user-error.ts';
import { isPlayer, type Entry, type TournamentState } from './state.ts';

/** An entrant plays both sides, so it may have a persona for each: "AGENT+BUYER'S+SELLER'S". */
export function agentsOf(agents: Agents, id: string): Record<Role, Agent> | Refusal {
  const [agentId = '', ...personas] = id.split('+');
  const plain = agents.find(agentId);
  if (isRefusal(plain)) return plain;
  if (!agents.list().some((offered) => offered.id === agentId))
    return refuse('invalid', `The key for "${agentId}" is not set on this server.`);
  const unknown = personas.map((persona) => agents.find(`${agentId}+${persona}`)).find(isRefusal);
  if (unknown) return unknown;

  const [buyers = [], sellers = []] = (['buyer', 'seller'] as const).map((role) =>
    personas.flatMap((persona) => {
      const agent = agents.find(`${agentId}+${persona}`, role);
      return isRefusal(agent) ? [] : [agent];
    }),
  );
  if (buyers.length > 1 || sellers.length > 1)
    return refuse('invalid', `"${id}" has two personas for the same side.`);
  return { buyer: buyers[0] ?? plain, seller: sellers[0] ?? plain };
}

export function requireAgents(agents: Agents, id: string): Record<Role, Agent> {
  const found = agentsOf(agents, id);
  if (isRefusal(found)) throw new UserError(`${id} cannot play. ${found.error.message}`);
  return found;
}

export function entryFor(agents: Agents, id: string): Entry {
  const [agentId = '', ...personaIds] = id.split('+');
  const plain = requireAgents(agents, agentId).buyer;
  const personas = agents
    .personas()
    .flatMap((persona) => (personaIds.includes(persona.id) ? persona.name : []));
  const own = withGuardLabel(plain.name, plain.model?.sent.guards);
  const name = personas.length > 0 ? `${own} (${personas.join(', ')})` : own;
  return { id, kind: plain.kind, name, ...(plain.model && { version: entrantOf(plain) }) };
}

/** Why a cap could not be kept with this agent in play, to follow its name. */
export function costObjection({ billing }: Agent, maxCostUsd: number | undefined): string | undefined {
  if (billing?.unit === 'tokens')
    return 'has no known price, so no cap could be kept. Give it a price in the configuration.';
  if (billing && maxCostUsd === undefined)
    return 'is a paid model, so the tournament needs a cap (maxCostUsd).';
  return undefined;
}

/** Why play cannot go on with the server as it is set up now. */
export function objectionTo(agents: Agents, { entries, plan }: TournamentState): string | undefined {
  for (const { id, version } of entries.filter((entry) => !isPlayer(entry) && !entry.withdrawnIn)) {
    const found = agentsOf(agents, id);
    if (isRefusal(found)) return `${id} cannot play. ${found.error.message}`;
    if (entryFor(agents, id).version !== version)
      return `The model, prompt or settings of ${id} have changed since the start. Put them back, or withdraw it.`;
    const objection = costObjection(found.buyer, plan.maxCostUsd);
    if (objection) return `${id} ${objection}`;
  }
  return undefined;
}
