import { newId } from '../ids.ts';
import type { Write } from './group-commit.ts';

export const insertNotice = (sender: string, topic: string, subject: string): Write => [
  `INSERT INTO "Notice" ("id", "sender", "topic", "subject", "at") VALUES (?, ?, ?, ?, CURRENT_TIMESTAMP)
   ON CONFLICT DO NOTHING`,
  newId(),
  sender,
  topic,
  subject,
];

export const insertLease = (matchId: string, turn: string, holder: string): Write => [
  'INSERT INTO "Lease" ("matchId", "turn", "holder") VALUES (?, ?, ?) ON CONFLICT DO NOTHING',
  matchId,
  turn,
  holder,
];

export const deleteLease = (matchId: string, turn: string): Write => [
  'DELETE FROM "Lease" WHERE "matchId" = ? AND "turn" = ?',
  matchId,
  turn,
];
