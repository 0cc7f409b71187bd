import type { IncomingHttpHeaders } from 'node:http';
import { parse as parseCookies } from 'cookie';
import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Players } from './players.ts';

export const TOKEN_COOKIE = 'counteroffer_token';

export const NEEDS_PLAYER = refuse(
  'unauthorized',
  'This needs a player. POST /api/guests gives you a token.',
);
const UNKNOWN_TOKEN = refuse('unauthorized', 'This server does not know that token.');

/** Browsers send cookies with other sites' requests too, and always say so in Origin. */
const isOwnPage = ({ origin, host }: IncomingHttpHeaders) => !origin || URL.parse(origin)?.host === host;

/**
 * Who is calling: a player, or nobody. A token that a program presents must be good.
 * A stale cookie only makes its browser a newcomer again.
 */
export async function identify(
  players: Players,
  presented: unknown,
  headers: IncomingHttpHeaders,
): Promise<Player | undefined | Refusal> {
  if (presented)
    return (typeof presented === 'string' && (await players.byToken(presented))) || UNKNOWN_TOKEN;
  const token = headers.cookie && isOwnPage(headers) ? parseCookies(headers.cookie)[TOKEN_COOKIE] : undefined;
  return token ? players.byToken(token) : undefined;
}
