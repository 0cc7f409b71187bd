import { z } from 'zod';
import { summaryOf, TASKS } from '../../shared/catalog/tasks.ts';
import { briefing } from '../../shared/engine/briefing.ts';
import { NewMatch, PageQuery } from '../../shared/protocol/api.ts';
import { Turn } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Agents } from '../agents/registry.ts';
import type { Database } from '../db/database.ts';
import type { Api } from '../web/api.ts';
import { findFor, leave, playTurn, retry, viewerOf, viewFor } from './actions.ts';
import { liveMatches, matchesOf } from './lists.ts';
import { openInvites, type Lobby } from './lobby.ts';
import type { Matches } from './matches.ts';

const TaskQuery = z.object({
  topology: z.string().optional(),
  set: z.enum(['basic', 'realistic']).optional(),
});

/** What can be played, and against whom. */
export function catalogRoutes(api: Api, agents: Agents): void {
  const tasks = TASKS.map(summaryOf);
  api.open('get', '/tasks', { input: TaskQuery }, ({ input: { topology, set } }) => ({
    tasks: tasks.filter(
      (task) => task.topology === (topology ?? task.topology) && task.set === (set ?? task.set),
    ),
  }));
  api.open('get', '/agents', {}, () => ({ agents: agents.list(), personas: agents.personas() }));
}

export function matchRoutes(api: Api, db: Database, matches: Matches, lobby: Lobby): void {
  api.forPlayers('post', '/matches', { input: NewMatch, limit: 'matches' }, ({ player, input }) =>
    lobby.start(player, input),
  );
  api.forPlayers('post', '/invites/:id', {}, ({ id, player }) => lobby.join(id, player));
  api.open('get', '/invites/:id', {}, ({ id, player }) => lobby.preview(id, player));

  api.open('get', '/matches/:id', {}, async ({ id, player }) => {
    const match = await findFor(matches, id, player);
    return isRefusal(match) ? match : { match: viewFor(match, player), invites: openInvites(match, player) };
  });
  api.open('get', '/matches/:id/briefing', {}, async ({ id, player }) => {
    const match = await findFor(matches, id, player);
    return isRefusal(match) ? match : { briefing: briefing(match.state, viewerOf(match.state, player)) };
  });
  api.forPlayers('post', '/matches/:id/moves', { input: Turn }, ({ id, player, input }) =>
    playTurn(matches, id, player, input),
  );
  api.forPlayers('post', '/matches/:id/retry', {}, ({ id, player }) => retry(matches, id, player));
  api.forPlayers('post', '/matches/:id/leave', {}, ({ id, player }) => leave(matches, id, player));

  api.open('get', '/matches', {}, ({ player }) => liveMatches(matches.store, player));
  api.forPlayers('get', '/me/matches', { input: PageQuery }, ({ player, input }) =>
    matchesOf(db, matches.store, player, input.before),
  );
}
