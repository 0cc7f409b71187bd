import type { Write } from './group-commit.ts';

/** A hall predicts all at once. A player's first prediction stands. */
export const insertPrediction = (matchId: string, playerId: string, priceCents: number): Write => [
  'INSERT INTO "Prediction" ("matchId", "playerId", "priceCents") VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
  matchId,
  playerId,
  priceCents,
];

export const insertSeal = (matchId: string, play: string, words: string): Write => [
  'INSERT INTO "MatchSeal" ("matchId", "play", "words") VALUES (?, ?, ?)',
  matchId,
  play,
  words,
];

export const unsealWords = (playerId: string): Write => [
  'UPDATE "MatchSeal" SET "words" = NULL WHERE "matchId" IN (SELECT "matchId" FROM "Seat" WHERE "playerId" = ?)',
  playerId,
];
