import { prismaAdapter } from 'better-auth/adapters/prisma';
import { APIError } from 'better-auth/api';
import { betterAuth } from 'better-auth/minimal';
import { bearer } from 'better-auth/plugins/bearer';
import pLimit from 'p-limit';
import { PASSWORD_LENGTH } from '../../shared/protocol/account-limits.ts';
import type { Database } from '../db/database.ts';
import { sessionSecret } from './session-secret.ts';

const SESSION_SECONDS = 60 * 24 * 60 * 60;

/** better-auth knows a user by an address. Nothing is ever sent, and ".invalid" is reserved for that. */
const emailOf = (username: string) => `${username}@accounts.invalid`;

const bearing = (token: string) => new Headers({ authorization: `Bearer ${token}` });

function tokenIn({ headers }: { headers: Headers }): string {
  const token = headers.get('set-auth-token');
  if (!token) throw new Error('No session was made.');
  return token;
}

function unlessWrongPassword(error: unknown): undefined {
  const wrong = error instanceof APIError && /^INVALID_(EMAIL_OR_)?PASSWORD$/.test(error.body?.code ?? '');
  if (!wrong) throw error;
}

/** Passwords and sessions, kept by better-auth. Its own routes are not served. It is slow to load. */
export async function openCredentials(db: Database, dataDir: string) {
  const { api, $context } = betterAuth({
    // Its transactions stay off: one would hold the database for as long as a password takes to hash.
    database: prismaAdapter(db.prisma, {
      provider: db.postgres ? 'postgresql' : 'sqlite',
      transaction: false,
    }),
    secret: await sessionSecret(db, dataDir),
    baseURL: 'http://localhost',
    telemetry: { enabled: false },
    logger: { level: 'error' },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.min,
      maxPasswordLength: PASSWORD_LENGTH.max,
    },
    user: {
      modelName: 'authUser',
      additionalFields: { playerId: { type: 'string' }, username: { type: 'string' } },
    },
    session: { modelName: 'authSession', expiresIn: SESSION_SECONDS },
    account: { modelName: 'authCredential' },
    verification: { modelName: 'authVerification' },
    plugins: [bearer({ requireSignature: true })],
  });
  /** Hashing shares Node's four worker threads with files and compression. */
  const hashing = pLimit(2);

  return {
    /** Gives a session's token, as the next two do if the password is right. */
    signUp(playerId: string, username: string, password: string): Promise<string> {
      const body = { email: emailOf(username), name: username, username, playerId, password };
      return hashing(() => api.signUpEmail({ body, returnHeaders: true }).then(tokenIn));
    },

    signIn(username: string, password: string): Promise<string | undefined> {
      const body = { email: emailOf(username), password };
      return hashing(() => api.signInEmail({ body, returnHeaders: true }).then(tokenIn, unlessWrongPassword));
    },

    /** Ends every earlier session. */
    changePassword(token: string, currentPassword: string, newPassword: string): Promise<string | undefined> {
      const body = { currentPassword, newPassword, revokeOtherSessions: true };
      const change = () => api.changePassword({ body, headers: bearing(token), returnHeaders: true });
      return hashing(() => change().then(tokenIn, unlessWrongPassword));
    },

    hasPassword(token: string, password: string): Promise<true | undefined> {
      const verify = () => api.verifyPassword({ body: { password }, headers: bearing(token) });
      return hashing(() => verify().then(() => true as const, unlessWrongPassword));
    },

    /** Ends every session. */
    async resetPassword(userId: string, password: string): Promise<void> {
      const context = await $context;
      await context.internalAdapter.updatePassword(userId, await context.password.hash(password));
      await context.internalAdapter.deleteUserSessions(userId);
    },

    playerIdOf: async (token: string): Promise<string | undefined> =>
      (await api.getSession({ headers: bearing(token) }))?.user.playerId,

    signOut: (token: string) => api.signOut({ headers: bearing(token) }),
  };
}

export type Credentials = Awaited<ReturnType<typeof openCredentials>>;
