import type { Services } from '../services.ts';
import type { Trips } from './trips.ts';

/** A player's goals and catalog. A trip's match holds only the agents' words and the names of its items. */
export function personalData({ db: { prisma }, players }: Services, trips: Trips): void {
  players.onExport('shoppingTrips', async function* (id) {
    for (let before: string | undefined | null; before !== null;) {
      const page = await trips.list({ id }, before);
      yield* page.trips;
      before = page.next;
    }
  });
  players.onExport('catalog', async (playerId) => {
    const upload = await prisma.upload.findUnique({ where: { playerId } });
    return upload && JSON.parse(upload.catalog);
  });
  players.onErase(async (playerId) => {
    const where = { playerId };
    for (const { id } of await prisma.trip.findMany({ where, select: { id: true } }))
      await trips.stop(id, { id: playerId });
    await prisma.$transaction([prisma.trip.deleteMany({ where }), prisma.upload.deleteMany({ where })]);
  });
}
