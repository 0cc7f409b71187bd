import type { Player } from '../../shared/protocol/api.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { TournamentList, TournamentView } from '../../shared/protocol/tournaments.ts';
import type { Database } from '../db/database.ts';
import { isPublic } from '../matches/actions.ts';
import { organises } from './commands.ts';
import type { Director } from './director.ts';
import { snapshotOf } from './snapshot.ts';
import { isPlainBot, playerIds, type TournamentState } from './state.ts';
import { tournamentIdOf } from './tournament.ts';

const PAGE = 20;

export async function viewOf(
  director: Director,
  player: Player | undefined,
  openMatch: string | undefined,
): Promise<TournamentView> {
  const { tournament, services } = director;
  const { id, state } = tournament;
  const { shared, gamesLeft } = await snapshotOf(director);
  const names = await namesOf(services.db, state);
  const entrant = state.entries.findIndex((entry) => entry.id === player?.id);
  // A seat is taken a moment before its match is saved.
  const isMade =
    openMatch && tournamentIdOf(openMatch) === id && !isRefusal(await services.matches.find(openMatch));
  const isOrganiser = organises(tournament, player);
  const watchable = (matchId: string) => {
    const match = services.matches.store.cached(matchId)?.state;
    return match && isPublic(match) && (match.setup.paceMs > 0 || !match.setup.seats.every(isPlainBot));
  };
  return {
    ...shared,
    id,
    plan: state.plan,
    ownScenarios: state.ownScenarios ?? [],
    status: state.status,
    log: state.log,
    entrants: state.entries.map((entry) => ({
      id: entry.id,
      name: entry.name ?? names.get(entry.id) ?? '',
      kind: entry.kind,
      version: entry.version,
      withdrawn: entry.withdrawnIn !== undefined,
    })),
    live: [...tournament.running].filter(watchable),
    fault: isOrganiser ? state.fault : undefined,
    you: {
      organises: isOrganiser,
      entrant: entrant < 0 ? null : entrant,
      matchId: isMade ? openMatch : null,
      gamesLeft: gamesLeft[entrant] ?? 0,
    },
  };
}

async function namesOf({ prisma }: Database, state: TournamentState): Promise<Map<string, string>> {
  const ids = playerIds(state);
  if (ids.length === 0) return new Map();
  const players = await prisma.player.findMany({
    where: { id: { in: ids } },
    select: { id: true, name: true },
  });
  return new Map(players.map(({ id, name }) => [id, name]));
}

export async function listTournaments({ prisma }: Database, before?: string): Promise<TournamentList> {
  const rows = await prisma.tournament.findMany({
    where: { id: { lt: before } },
    orderBy: { id: 'desc' },
    select: { id: true, state: true },
    take: PAGE + 1,
  });
  const tournaments = rows.slice(0, PAGE).map(({ id, state }) => {
    const { plan, status, entries, createdAt } = JSON.parse(state) as TournamentState;
    const { name, format, openTo } = plan;
    return { id, name, format, openTo, status, entrants: entries.length, createdAt };
  });
  return { tournaments, next: rows.length > PAGE ? (tournaments.at(-1)?.id ?? null) : null };
}
