import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import type { Directors } from './directors.ts';
import type { TournamentState } from './state.ts';

/** A tournament holds only a player's id. Their name and their words are erased where those are kept. */
export function personalData({ cluster, db, players }: Services, directors: Directors): void {
  const enteredBy = async (playerId: string) =>
    (await db.prisma.tournamentEntrant.findMany({ where: { playerId } })).map((row) => row.tournamentId);
  const involving = async (playerId: string) => {
    const organised = await db.prisma.tournament.findMany({
      where: { organiserId: playerId },
      select: { id: true },
    });
    return db.prisma.tournament.findMany({
      where: { id: { in: [...organised.map(({ id }) => id), ...(await enteredBy(playerId))] } },
      select: { id: true, organiserId: true, state: true },
      orderBy: { id: 'asc' },
    });
  };

  players.onExport('tournaments', async (playerId) =>
    (await involving(playerId)).map(({ id, organiserId, state }) => {
      const { plan, status, entries } = JSON.parse(state) as TournamentState;
      const entry = entries.find((other) => other.id === playerId);
      const organised = organiserId === playerId;
      return { id, plan, status, organised, entered: Boolean(entry), withdrawn: Boolean(entry?.withdrawnIn) };
    }),
  );
  const withdraw = cluster.atLeader('erase entrant', async (playerId: string) => {
    for (const id of await enteredBy(playerId)) {
      const director = await directors.find(id);
      await director?.inTurn(async () => {
        const entrant = director.tournament.placeOf(playerId);
        if (entrant !== undefined) await director.withdraw(entrant, 'withdrew');
      });
    }
  });
  players.onErase(async (playerId) => {
    if (isRefusal(await withdraw(playerId)))
      throw new Error('A player could not be withdrawn from tournaments.');
  });
}
