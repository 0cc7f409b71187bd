import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';
import type { Database } from '../db/database.ts';
import type { Player as PlayerRow } from '../generated/sqlite/client.ts';

/** A refusal, if the server would have no admin without this player. */
export async function checkNotLastAdmin(db: Database, { id, role }: PlayerRow): Promise<Refusal | undefined> {
  const where = { role: 'admin', banned: false, id: { not: id } };
  return role !== 'admin' || (await db.prisma.player.findFirst({ where }))
    ? undefined
    : refuse('forbidden', 'The server would be left with no admin. Make someone else an admin first.');
}
