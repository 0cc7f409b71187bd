import type { MatchEvent, Setup } from '../../shared/engine/state.ts';
import type { Outcome } from '../../shared/protocol/match.ts';
import type { Call, Player, Spend } from '../generated/sqlite/client.ts';
import type { Write } from './group-commit.ts';

// Hand-written SQL, here and in the *-writes.ts files, is for what is frequent, or must share a match's transaction. Everything else goes through Prisma.

/** A lecture hall arrives all at once. */
export const insertPlayer = ({
  id,
  name,
  tokenHash,
  createdAt,
}: Pick<Player, 'id' | 'name' | 'tokenHash' | 'createdAt'>): Write => [
  'INSERT INTO "Player" ("id", "name", "tokenHash", "createdAt") VALUES (?, ?, ?, ?)',
  id,
  name,
  tokenHash,
  createdAt.toISOString(),
];

export const insertMatch = (setup: Setup, creatorId: string | null): Write => [
  'INSERT INTO "Match" ("id", "setup", "creatorId") VALUES (?, ?, ?)',
  setup.id,
  JSON.stringify(setup),
  creatorId,
];

export const insertEvent = (matchId: string, sequence: number, event: MatchEvent): Write => [
  'INSERT INTO "Event" ("matchId", "sequence", "body") VALUES (?, ?, ?)',
  matchId,
  sequence,
  JSON.stringify(event),
];

export const endMatch = (matchId: string, outcome: Outcome): Write => [
  'UPDATE "Match" SET "ended" = TRUE, "outcome" = ? WHERE "id" = ?',
  JSON.stringify(outcome),
  matchId,
];

export const endSeats = (matchId: string): Write => [
  'UPDATE "Seat" SET "ended" = TRUE WHERE "matchId" = ?',
  matchId,
];

export const insertSeat = (
  matchId: string,
  seat: string,
  playerId: string | null,
  inviteCode: string | null,
): Write => [
  'INSERT INTO "Seat" ("matchId", "seat", "playerId", "inviteCode") VALUES (?, ?, ?, ?)',
  matchId,
  seat,
  playerId,
  inviteCode,
];

/** A host who takes one of their own invites is no longer only a host. */
export const dropHost = (matchId: string, playerId: string): Write => [
  `DELETE FROM "Seat" WHERE "matchId" = ? AND "seat" = 'host' AND "playerId" = ?`,
  matchId,
  playerId,
];

export const takeSeat = (matchId: string, seat: string, playerId: string): Write => [
  'UPDATE "Seat" SET "playerId" = ? WHERE "matchId" = ? AND "seat" = ?',
  playerId,
  matchId,
  seat,
];

export const insertCall = (call: Omit<Call, 'id'>): Write => [
  `INSERT INTO "Call" ("matchId", "seat", "model", "inputTokens", "outputTokens", "costMicros", "latencyMs")
   VALUES (?, ?, ?, ?, ?, ?, ?)`,
  call.matchId,
  call.seat,
  call.model,
  call.inputTokens,
  call.outputTokens,
  call.costMicros,
  call.latencyMs,
];

/** A seat that is handed to an agent again is reserved again, on top of what it has spent. */
export const reserveSpend = (row: Omit<Spend, 'spent' | 'open'>): Write => [
  `INSERT INTO "Spend" AS old ("matchId", "seat", "unit", "playerId", "purse", "day", "held") VALUES (?, ?, ?, ?, ?, ?, ?)
   ON CONFLICT ("matchId", "seat", "unit") DO UPDATE SET "held" = old."spent" + excluded."held", "open" = TRUE`,
  row.matchId,
  row.seat,
  row.unit,
  row.playerId,
  row.purse,
  row.day,
  row.held,
];

export const addSpend = (matchId: string, seat: string, unit: string, amount: number): Write => [
  `UPDATE "Spend" SET "spent" = "spent" + ?, "held" = CASE WHEN "held" > "spent" + ? THEN "held" ELSE "spent" + ? END
   WHERE "matchId" = ? AND "seat" = ? AND "unit" = ?`,
  amount,
  amount,
  amount,
  matchId,
  seat,
  unit,
];

export const releaseSeatSpend = (matchId: string, seat: string): Write => [
  'UPDATE "Spend" SET "held" = "spent", "open" = FALSE WHERE "matchId" = ? AND "seat" = ?',
  matchId,
  seat,
];

export const releaseSpend = (matchId: string): Write => [
  'UPDATE "Spend" SET "held" = "spent", "open" = FALSE WHERE "matchId" = ?',
  matchId,
];
