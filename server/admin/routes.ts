import { z } from 'zod';
import {
  ManagedMatch,
  ManagedMatches,
  ManagedPlayer,
  ManagedPlayers,
  MatchChange,
  MatchFilter,
  ModelCheck,
  Models,
  PlayerChange,
  PlayerSearch,
  Spending,
} from '../../shared/protocol/admin.ts';
import { erase } from '../accounts/erase.ts';
import type { Services } from '../services.ts';
import { hiddenMatches, moderate, runningMatches } from './matches.ts';
import { checkModel, modelHealth } from './models.ts';
import { changePlayer, searchPlayers } from './players.ts';
import { spending } from './spending.ts';

export function adminRoutes(services: Services): void {
  const { api } = services;

  api.forRole('admin', 'get', '/admin/models', { summary: "See the models' health", output: Models }, () =>
    modelHealth(services),
  );
  api.forRole(
    'admin',
    'post',
    '/admin/models/:id/check',
    { summary: 'Ask a model for one move', output: ModelCheck, limit: 'modelChecks' },
    ({ id, response }) => {
      const gone = new AbortController();
      response.once('close', () => gone.abort());
      return checkModel(services, id, gone.signal);
    },
  );
  api.forRole(
    'admin',
    'get',
    '/admin/spending',
    { summary: 'See spending against the caps', output: Spending },
    () => spending(services),
  );

  api.forRole(
    'admin',
    'get',
    '/admin/matches',
    { summary: 'List live or hidden matches', input: MatchFilter, output: ManagedMatches },
    ({ player, input: { only, before } }) =>
      (only === 'live' ? runningMatches : hiddenMatches)(services, player, before),
  );
  api.forRole(
    'admin',
    'patch',
    '/admin/matches/:id',
    {
      summary: 'Hide a match, or show it again',
      input: MatchChange,
      output: z.object({ match: ManagedMatch }),
    },
    ({ player, id, input }) => moderate(services, player, id, input.hidden),
  );

  api.forRole(
    'admin',
    'get',
    '/admin/players',
    { summary: 'Find players', input: PlayerSearch, output: ManagedPlayers },
    ({ input }) => searchPlayers(services, input),
  );
  api.forRole(
    'admin',
    'patch',
    '/admin/players/:id',
    {
      summary: 'Rename, hide or ban a player, or give a role',
      input: PlayerChange,
      output: z.object({ player: ManagedPlayer }),
    },
    ({ id, input }) => changePlayer(services, id, input),
  );
  api.forRole(
    'admin',
    'post',
    '/admin/players/:id/delete',
    { summary: 'Delete a player, their agents and their data', output: z.object({}) },
    ({ id }) => erase(services, id),
  );
}
