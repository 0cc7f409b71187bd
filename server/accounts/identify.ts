import type { IncomingHttpHeaders } from 'node:http';
import { parse as parseCookies } from 'cookie';
import type { Response } from 'express';
import type { Session } from '../../shared/protocol/accounts.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import { DAY_MS } from '../calendar.ts';
import type { Players } from './players.ts';

const TOKEN_COOKIE = 'counteroffer_token';
/** The longest that browsers keep a cookie. */
const COOKIE_MS = 400 * DAY_MS;

export const NEEDS_PLAYER = refuse(
  'unauthorized',
  'This needs a player. POST /api/guests gives you a token.',
);
const UNKNOWN_TOKEN = refuse('unauthorized', 'This server does not know that token.');

/** Browsers send cookies with other sites' requests too, and always say so in Origin. */
const isOwnPage = ({ origin, host }: IncomingHttpHeaders) => !origin || URL.parse(origin)?.host === host;

const cookieOf = (headers: IncomingHttpHeaders) =>
  headers.cookie && isOwnPage(headers) ? parseCookies(headers.cookie)[TOKEN_COOKIE] : undefined;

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
  const token = cookieOf(headers);
  return token ? players.byToken(token) : undefined;
}

/** The token by which a request was identified. */
export const tokenOf = ({ req: { headers } }: Response): string =>
  bearerOf(headers) || (cookieOf(headers) ?? '');

/** A program reads the token from the answer, and a browser keeps it out of its scripts' reach. */
export function withCookie(response: Response, session: Session): Session {
  const { secure } = response.req;
  response.cookie(TOKEN_COOKIE, session.token, {
    httpOnly: true,
    sameSite: 'lax',
    secure,
    maxAge: COOKIE_MS,
  });
  return session;
}

export const clearCookie = (response: Response): Response => response.clearCookie(TOKEN_COOKIE);

export const bearerOf = ({ authorization }: IncomingHttpHeaders): string | undefined =>
  authorization?.replace(/^bearer +/i, '');
