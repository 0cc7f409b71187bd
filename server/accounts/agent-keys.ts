import { z } from 'zod';
import { AgentKey, OwnAgent, OwnAgents } from '../../shared/protocol/accounts.ts';
import { PlayerName } from '../../shared/protocol/api.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import type { Player as PlayerRow } from '../generated/sqlite/client.ts';
import { newId, newSecret } from '../ids.ts';
import type { Services } from '../services.ts';
import { erase } from './erase.ts';
import { checkName, ownName, rename } from './names.ts';
import { hashOf } from './players.ts';

const AGENTS_AN_ACCOUNT = 5;
const NO_SUCH_AGENT = refuse('not-found', 'You have no such agent.');
const OneAgent = z.object({ agent: OwnAgent });

/** The prefix lets a person, or a secret scanner, tell what has leaked. */
const newKey = () => `agent-key-${newSecret()}`;

function asAgent(row: PlayerRow): OwnAgent {
  const { id, hidden, banned, tokenHash, createdAt } = row;
  return { id, name: ownName(row), hasKey: tokenHash !== null, hidden, banned, createdAt: +createdAt };
}

/** A remote agent is a player that an account owns, and its key is that player's token. */
export function agentKeyRoutes(services: Services): void {
  const { api, db, players, limits } = services;
  const { player } = db.prisma;
  const max = limits.quota(AGENTS_AN_ACCOUNT);
  const agentsOf = (ownerId: string) =>
    player.findMany({ where: { ownerId, deleted: false }, orderBy: { id: 'asc' } });
  const find = async (ownerId: string, id: string) =>
    (await player.findUnique({ where: { id, ownerId, deleted: false } })) ?? NO_SUCH_AGENT;

  const setKey = (ownerId: string, id: string, key?: string) =>
    players.inTurn(async () => {
      const old = await find(ownerId, id);
      if (isRefusal(old)) return old;
      const row = await player.update({ where: { id }, data: { tokenHash: key ? hashOf(key) : null } });
      players.evict(id);
      return { agent: asAgent(row), key };
    });

  const create = (ownerId: string, name: string) =>
    players.inTurn(async () => {
      if (!(await player.findUnique({ where: { id: ownerId, deleted: false, banned: false } })))
        return refuse('forbidden', 'This account has been closed.');
      if ((await agentsOf(ownerId)).length >= max)
        return refuse('invalid', `An account can have ${max} agents. Delete one first.`);
      const key = newKey();
      const data = { id: newId(), name, kind: 'remote', ownerId, tokenHash: hashOf(key) };
      return { agent: asAgent(await player.create({ data })), key };
    });

  api.forRole(
    'player',
    'get',
    '/me/agents',
    { summary: 'List your agents', output: OwnAgents },
    async ({ player: owner }) => ({ agents: (await agentsOf(owner.id)).map(asAgent), max }),
  );
  api.forRole(
    'player',
    'post',
    '/me/agents',
    { summary: 'Create an agent and its key', input: PlayerName, output: AgentKey, limit: 'keys' },
    async ({ player: owner, input }) => (await checkName(input.name)) ?? create(owner.id, input.name),
  );
  api.forRole(
    'player',
    'patch',
    '/me/agents/:id',
    { summary: 'Rename your agent', input: PlayerName, output: OneAgent, limit: 'renames' },
    async ({ player: owner, id, input: { name } }) => {
      const row = await find(owner.id, id);
      if (isRefusal(row)) return row;
      const renamed = await rename(services, id, name);
      return isRefusal(renamed) ? renamed : { agent: { ...asAgent(row), name } };
    },
  );
  api.forRole(
    'player',
    'post',
    '/me/agents/:id/key',
    { summary: "Replace your agent's key", output: AgentKey, limit: 'keys' },
    ({ player: owner, id }) => setKey(owner.id, id, newKey()),
  );
  api.forRole(
    'player',
    'post',
    '/me/agents/:id/revoke',
    { summary: "Revoke your agent's key", output: OneAgent },
    ({ player: owner, id }) => setKey(owner.id, id),
  );
  api.forRole(
    'player',
    'post',
    '/me/agents/:id/delete',
    { summary: 'Delete your agent and its data', output: z.object({}) },
    async ({ player: owner, id }) => {
      const row = await find(owner.id, id);
      return isRefusal(row) ? row : erase(services, id);
    },
  );
}
