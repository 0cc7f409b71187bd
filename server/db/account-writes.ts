import type { MatchEvent } from '../../shared/engine/state.ts';
import type { Write } from './group-commit.ts';

/** The one change that a log ever sees: a deleted player's words are taken out of it. */
export const rewriteEvent = (matchId: string, sequence: number, event: MatchEvent): Write => [
  'UPDATE "Event" SET "body" = ? WHERE "matchId" = ? AND "sequence" = ?',
  JSON.stringify(event),
  matchId,
  sequence,
];

export const markHidden = (matchId: string, hidden: boolean): Write => [
  hidden
    ? 'INSERT INTO "HiddenMatch" ("matchId") VALUES (?)'
    : 'DELETE FROM "HiddenMatch" WHERE "matchId" = ?',
  matchId,
];
