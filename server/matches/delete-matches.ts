import { decideVoid } from '../../shared/engine/organiser.ts';
import type { Services } from '../services.ts';
import { isUnsaved } from './matches.ts';

/** Ends those still in play, then deletes them all in one commit with the rows that hang on them. */
export async function deleteMatches({ db, matches }: Services, ids: string[]): Promise<void> {
  const { prisma } = db;
  const open = await prisma.match.findMany({
    where: { id: { in: ids }, ended: false },
    select: { id: true },
  });
  const voided = await Promise.all(
    open.map(({ id }) => matches.change(id, ({ state }, now) => decideVoid(state, 'cancelled', now))),
  );
  if (voided.some(isUnsaved)) throw new Error('A match could not be ended before its deletion.');
  const where = { matchId: { in: ids } };
  await prisma.$transaction([
    prisma.event.deleteMany({ where }),
    prisma.seat.deleteMany({ where }),
    prisma.call.deleteMany({ where }),
    prisma.matchSeal.deleteMany({ where }),
    prisma.preparation.deleteMany({ where }),
    prisma.wordingNote.deleteMany({ where }),
    prisma.classTable.deleteMany({ where }),
    prisma.match.deleteMany({ where: { id: { in: ids } } }),
  ]);
  for (const id of ids) matches.store.forget(id);
}
