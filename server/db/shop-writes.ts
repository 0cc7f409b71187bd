import type { Trip } from '../generated/sqlite/client.ts';
import type { Write } from './group-commit.ts';

export const insertTrip = ({ id, playerId, order }: Trip): Write => [
  'INSERT INTO "Trip" ("id", "playerId", "order") VALUES (?, ?, ?)',
  id,
  playerId,
  order,
];
