import { hasServerDatabase, openServerDatabase } from '../db/server-database.ts';
import { newSecret } from '../ids.ts';
import { noDatabaseIn } from '../operating/no-database.ts';
import { UserError } from '../user-error.ts';
import { openCredentials } from './credentials.ts';
import { announceSignOut } from './notices.ts';

/** Gives an account a random password, and signs it out everywhere. A server may be running meanwhile. */
export async function resetPassword(dataDir: string, username: string): Promise<string> {
  if (!hasServerDatabase(dataDir)) throw noDatabaseIn(dataDir);
  const db = await openServerDatabase(dataDir);
  try {
    const { authUser } = db.prisma;
    const user = await authUser.findUnique({ where: { username: username.toLowerCase() } });
    if (!user) {
      const admins = await authUser.findMany({ where: { player: { role: 'admin' } } });
      const hint = admins.map((admin) => admin.username).join(', ') || 'none';
      throw new UserError(`No account has the username "${username}". The admins are: ${hint}.`);
    }
    const password = newSecret().slice(0, 16);
    await (await openCredentials(db, dataDir)).resetPassword(user.id, password);
    await announceSignOut(db, dataDir, user.playerId);
    return password;
  } finally {
    await db.close();
  }
}
