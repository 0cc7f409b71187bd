import { z } from 'zod';
import { Account, Deletion, Session } from '../../shared/protocol/accounts.ts';
import { Player, PlayerName } from '../../shared/protocol/api.ts';
import { isRefusal, refuse } from '../../shared/protocol/refusal.ts';
import { adminRoutes } from '../admin/routes.ts';
import type { Services } from '../services.ts';
import { agentKeyRoutes } from './agent-keys.ts';
import { downloadRoute } from './download.ts';
import { erase, followErasures } from './erase.ts';
import { firstAdminRoutes } from './first-admin.ts';
import { clearCookie, tokenOf, withCookie } from './identify.ts';
import { checkName, followNames, ownName, rename } from './names.ts';
import { countGuess, lazyCredentials, sessionRoutes, WRONG_PASSWORD } from './sessions.ts';

const NewGuest = PlayerName.extend({
  ifNobody: z
    .boolean()
    .optional()
    .describe('Refuses a caller who is a player already, and keeps their cookie.'),
});

export function accountRoutes(services: Services): void {
  const { api, db, players } = services;
  const credentials = lazyCredentials(services);

  api.open(
    'post',
    '/guests',
    { summary: 'Become a guest', input: NewGuest, output: Session, limit: 'guests' },
    async ({ input, player, response }) => {
      if (input.ifNobody && player) return refuse('invalid', 'You are a player already.');
      return (await checkName(input.name)) ?? withCookie(response, await players.createGuest(input.name));
    },
  );

  api.open(
    'get',
    '/me',
    { summary: 'See who you are', output: z.object({ player: Player.nullable() }) },
    ({ player }) => ({ player: player ?? null }),
  );

  api.forPlayers(
    'patch',
    '/me',
    {
      summary: 'Change your name',
      input: PlayerName,
      output: z.object({ player: Player }),
      limit: 'renames',
    },
    async ({ player, input }) => {
      const renamed = await rename(services, player.id, input.name);
      return isRefusal(renamed) ? renamed : { player: renamed };
    },
  );

  api.forPlayers(
    'get',
    '/me/account',
    { summary: 'See your account', output: Account },
    async ({ player: { id } }): Promise<Account> => {
      const row = await db.prisma.player.findUniqueOrThrow({ where: { id }, include: { account: true } });
      const matches = await db.prisma.seat.count({ where: { playerId: id } });
      return { name: ownName(row), username: row.account?.username ?? null, hidden: row.hidden, matches };
    },
  );

  api.forPlayers(
    'post',
    '/me/delete',
    { summary: 'Delete yourself, your agents and your data', input: Deletion, output: z.object({}) },
    async ({ player, input: { password = '' }, response }) => {
      if (player.kind === 'remote') return refuse('forbidden', 'Only its owner can delete an agent.');
      if (await db.prisma.authUser.findUnique({ where: { playerId: player.id } })) {
        const tooMany = await countGuess(services, player.id, response);
        if (tooMany) return tooMany;
        if (!(await (await credentials()).hasPassword(tokenOf(response), password))) return WRONG_PASSWORD;
      }
      const erased = await erase(services, player.id);
      if (!isRefusal(erased)) clearCookie(response);
      return erased;
    },
  );

  // After every other feature has started, so that their erasers work.
  services.onStart(() => followErasures(services));
  followNames(services);
  sessionRoutes(services, credentials);
  firstAdminRoutes(services);
  agentKeyRoutes(services);
  downloadRoute(services);
  adminRoutes(services);
}
