import type { StudySeat } from '../generated/sqlite/client.ts';
import type { Write } from './group-commit.ts';

type NewSeat = Omit<StudySeat, 'result' | 'surplusCents' | 'share' | 'score' | 'earnedCents'>;

/** Its key lets only one of two racing starts commit its match. */
export const insertStudySeat = (row: NewSeat): Write => [
  `INSERT INTO "StudySeat" ("participantId", "step", "matchId", "seat", "levels", "settings", "assignedCounterpart",
   "actualCounterpart", "told", "misled") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ${row.misled ? 'TRUE' : 'FALSE'})`,
  row.participantId,
  row.step,
  row.matchId,
  row.seat,
  row.levels,
  row.settings,
  row.assignedCounterpart,
  row.actualCounterpart,
  row.told,
];

/** The ledger now holds this match's cost, so the participant keeps only that of later ones. */
export const beginPlaying = (id: string, later: { micros: number; tokens: number }): Write => [
  `UPDATE "StudyParticipant" SET "phase" = 'playing', "reservedMicros" = ?, "reservedTokens" = ?
   WHERE "id" = ? AND "phase" = 'starting'`,
  later.micros,
  later.tokens,
  id,
];

/** Every open page calls every few seconds. */
export const markSeen = (id: string, at: Date): Write => [
  'UPDATE "StudyParticipant" SET "seenAt" = ? WHERE "id" = ?',
  at.toISOString(),
  id,
];
