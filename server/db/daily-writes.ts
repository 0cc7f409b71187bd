import type { Write } from './group-commit.ts';

export const enterDaily = (day: string, playerId: string, matchId: string, placed: boolean): Write => [
  'INSERT INTO "DailyEntry" ("day", "playerId", "matchId", "placed") VALUES (?, ?, ?, ?)',
  day,
  playerId,
  matchId,
  Number(placed),
];

export const finishDaily = (matchId: string, surplusCents: number, rounds: number): Write => [
  'UPDATE "DailyEntry" SET "surplusCents" = ?, "rounds" = ? WHERE "matchId" = ?',
  surplusCents,
  rounds,
  matchId,
];
