import type { SeatResult, TableProgress } from '../../shared/protocol/classes.ts';
import type { Role } from '../../shared/protocol/match.ts';
import type { Write } from './group-commit.ts';

export const markSeen = (classId: string, playerId: string, at: Date): Write => [
  'UPDATE "ClassStudent" SET "seenAt" = ? WHERE "playerId" = ? AND "classId" = ?',
  at.toISOString(),
  playerId,
  classId,
];

/** A side once given stays, since its limit may have been read. */
export const insertEntry = (exerciseId: string, studentId: string, role: Role, since: Date): Write => [
  'INSERT INTO "ClassEntry" ("exerciseId", "studentId", "role", "since") VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING',
  exerciseId,
  studentId,
  role,
  since.toISOString(),
];

export const insertTable = (matchId: string, exerciseId: string, late: boolean): Write => [
  `INSERT INTO "ClassTable" ("matchId", "exerciseId", "late") VALUES (?, ?, ${late ? 'TRUE' : 'FALSE'})`,
  matchId,
  exerciseId,
];

export const insertClassSeat = (
  exerciseId: string,
  studentId: string,
  attempt: number,
  matchId: string,
): Write => [
  'INSERT INTO "ClassSeat" ("exerciseId", "studentId", "attempt", "matchId") VALUES (?, ?, ?, ?)',
  exerciseId,
  studentId,
  attempt,
  matchId,
];

export const endTable = (matchId: string, progress: TableProgress): Write => [
  'UPDATE "ClassTable" SET "ended" = TRUE, "progress" = ? WHERE "matchId" = ?',
  JSON.stringify(progress),
  matchId,
];

export const endClassSeat = (matchId: string, result: SeatResult): Write => [
  `UPDATE "ClassSeat" SET "result" = ? WHERE "matchId" = ? AND ? = (
     SELECT "role" FROM "ClassEntry" AS entry
     WHERE entry."exerciseId" = "ClassSeat"."exerciseId" AND entry."studentId" = "ClassSeat"."studentId")`,
  JSON.stringify(result),
  matchId,
  result.role,
];
