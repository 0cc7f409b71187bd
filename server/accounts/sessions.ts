import type { Response } from 'express';
import { z } from 'zod';
import { PasswordChange, Session, SignIn, SignUp } from '../../shared/protocol/accounts.ts';
import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal, refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import { send } from '../web/api.ts';
import type { Credentials } from './credentials.ts';
import { clearCookie, identify, tokenOf, withCookie } from './identify.ts';
import { watchSignOuts } from './notices.ts';
import { BANNED } from './players.ts';
import { signUp } from './sign-up.ts';

export const WRONG_PASSWORD = refuse('invalid', 'That is not your present password.');
const WRONG_SIGN_IN = refuse('unauthorized', 'That username and password do not go together.');
const GUEST_HAS_HISTORY = refuse(
  'invalid',
  'This browser holds a guest with matches, and signing in would leave them behind. Create an account to keep them, or agree to leave them.',
);

/** Loads better-auth when the first account needs it. */
export function lazyCredentials({ db, dataDir, players, onStop }: Services): () => Promise<Credentials> {
  let opened: Promise<Credentials> | undefined;
  async function open() {
    const { openCredentials } = await import('./credentials.ts');
    const credentials = await openCredentials(db, dataDir);
    const watcher = watchSignOuts(db, dataDir, (playerId) => players.evict(playerId));
    onStop(() => watcher?.close());
    return credentials;
  }
  return () =>
    (opened ??= open().catch((error: unknown) => {
      opened = undefined;
      throw error;
    }));
}

/** Counts a try of an account's password, and gives a refusal if it is one too many. */
export const countGuess = async (
  { limits }: Services,
  account: string,
  { req }: Response,
): Promise<Refusal | undefined> =>
  (await limits.count('guesses', `${account} ${req.ip}`)) ?? limits.count('allGuesses', account);

export function sessionRoutes(services: Services, credentials: () => Promise<Credentials>): void {
  const { api, db, players } = services;
  players.useSessions(async (token) => (await credentials()).playerIdOf(token));

  async function sessionOf(token: string | undefined, response: Response) {
    const player = token && (await players.byToken(token));
    if (!player) return undefined;
    return isRefusal(player) ? player : withCookie(response, { token, player });
  }

  /** A program keeps its guest's token, but a browser has only the one cookie. */
  const wouldLoseHistory = async (player: Player | undefined, { req }: Response) =>
    player?.role === 'guest' &&
    !req.headers.authorization &&
    (await db.prisma.seat.findFirst({ where: { playerId: player.id } })) !== null;

  api.open(
    'post',
    '/sign-up',
    {
      summary: 'Make an account. A guest keeps their history',
      input: SignUp,
      output: Session,
      limit: 'signIns',
    },
    async ({ player, input, response }) => {
      const session = await signUp(services, await credentials(), player, input);
      return isRefusal(session) ? session : withCookie(response, session);
    },
  );

  api.open(
    'post',
    '/sign-in',
    { summary: 'Sign in', input: SignIn, output: Session, limit: 'signIns' },
    async ({ player, input: { username, password, leaveGuest }, response }) => {
      if (!leaveGuest && (await wouldLoseHistory(player, response))) return GUEST_HAS_HISTORY;
      return (
        (await countGuess(services, username, response)) ??
        (await sessionOf(await (await credentials()).signIn(username, password), response)) ??
        WRONG_SIGN_IN
      );
    },
  );

  // Every route refuses a banned player, whose cookie would otherwise hold a shared computer for good.
  api.router.post('/sign-out', async ({ headers }, response, next) => {
    if ((await identify(players, undefined, headers)) === BANNED) send(clearCookie(response), {});
    else next();
  });
  api.forRole(
    'player',
    'post',
    '/sign-out',
    { summary: 'End this session', output: z.object({}) },
    async ({ player, response }) => {
      await (await credentials()).signOut(tokenOf(response));
      players.evict(player.id);
      clearCookie(response);
      return {};
    },
  );

  api.forRole(
    'player',
    'post',
    '/me/password',
    { summary: 'Change your password, which ends every session', input: PasswordChange, output: Session },
    async ({ player, input, response }) => {
      const tooMany = await countGuess(services, player.id, response);
      if (tooMany) return tooMany;
      const token = await (
        await credentials()
      ).changePassword(tokenOf(response), input.current, input.password);
      if (token) players.evict(player.id);
      return (await sessionOf(token, response)) ?? WRONG_PASSWORD;
    },
  );
}
