import type { Result } from '../../shared/tournaments/meetings.ts';
import type { Write } from './group-commit.ts';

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
