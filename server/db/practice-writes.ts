import type { Preparation } from '../../shared/protocol/practice.ts';
import type { Write } from './group-commit.ts';

/** Replaces any earlier sheet. It can be committed with the match that it is for. */
export const putPreparation = (matchId: string, playerId: string, sheet: Preparation): Write => [
  `INSERT INTO "Preparation" ("matchId", "playerId", "walkAwayCents", "targetCents", "openingCents", "guessCents")
   VALUES (?, ?, ?, ?, ?, ?)
   ON CONFLICT ("matchId", "playerId") DO UPDATE SET
     "walkAwayCents" = excluded."walkAwayCents", "targetCents" = excluded."targetCents",
     "openingCents" = excluded."openingCents", "guessCents" = excluded."guessCents"`,
  matchId,
  playerId,
  sheet.walkAwayCents,
  sheet.targetCents,
  sheet.openingCents,
  sheet.guessCents ?? null,
];

export const insertDrillTry = (matchId: string, playerId: string, drill: string, passed: boolean): Write => [
  'INSERT INTO "DrillTry" ("matchId", "playerId", "drill", "result") VALUES (?, ?, ?, ?)',
  matchId,
  playerId,
  drill,
  passed ? 'passed' : 'failed',
];
