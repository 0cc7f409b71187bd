import { PlayerName } from '../../shared/protocol/api.ts';
import type { Services } from '../services.ts';
import { TOKEN_COOKIE } from './identify.ts';

/** The longest that browsers keep a cookie. */
const COOKIE_MS = 400 * 24 * 60 * 60 * 1000;

export function accountRoutes({ api, players, matches: { store } }: Services): void {
  api.open('post', '/guests', { input: PlayerName, limit: 'guests' }, async ({ input, response }) => {
    const guest = await players.createGuest(input.name);
    const { secure } = response.req;
    response.cookie(TOKEN_COOKIE, guest.token, {
      httpOnly: true,
      sameSite: 'lax',
      secure,
      maxAge: COOKIE_MS,
    });
    return guest;
  });

  api.open('get', '/me', {}, ({ player }) => ({ player: player ?? null }));

  api.forPlayers('patch', '/me', { input: PlayerName, limit: 'renames' }, async ({ player, input }) => {
    const renamed = await players.rename(player.id, input.name);
    store.rename(player.id, input.name);
    return { player: renamed };
  });
}
