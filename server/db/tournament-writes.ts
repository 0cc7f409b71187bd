import type { Result } from '../../shared/tournaments/meetings.ts';
import type { Write } from './group-commit.ts';

export const updateTournament = (id: string, status: string, state: string): Write => [
  'UPDATE "Tournament" SET "status" = ?, "state" = ? WHERE "id" = ?',
  status,
  state,
  id,
];

export const dropOwnTasks = (id: string): Write => [
  'UPDATE "Tournament" SET "ownTasks" = NULL WHERE "id" = ?',
  id,
];

export const insertEntrant = (tournamentId: string, playerId: string): Write => [
  'INSERT INTO "TournamentEntrant" ("tournamentId", "playerId") VALUES (?, ?) ON CONFLICT DO NOTHING',
  tournamentId,
  playerId,
];

export const deleteEntrant = (tournamentId: string, playerId: string): Write => [
  'DELETE FROM "TournamentEntrant" WHERE "tournamentId" = ? AND "playerId" = ?',
  tournamentId,
  playerId,
];

export const insertTournamentMatch = (matchId: string, result: Result | null, held: boolean): Write => [
  'INSERT INTO "TournamentMatch" ("matchId", "result", "held") VALUES (?, ?, ?)',
  matchId,
  result && JSON.stringify(result),
  Number(held),
];

export const releaseTournamentMatch = (matchId: string): Write => [
  'UPDATE "TournamentMatch" SET "held" = FALSE WHERE "matchId" = ?',
  matchId,
];
