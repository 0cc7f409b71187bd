import { hash } from 'node:crypto';
import { newId, newSecret } from '../../ids.ts';
import { runSql } from '../../testing/stored.ts';

export type Role = 'player' | 'organiser' | 'admin';

/** Writes a player straight into a running server's database, which spares a test the hashing of a password. */
export function plantPlayer(dataDir: string, name: string, role: Role | 'guest', ownerId?: string) {
  const [id, token] = [newId(), newSecret()];
  runSql(
    dataDir,
    'INSERT INTO "Player" (id, name, kind, role, "ownerId", "tokenHash", "createdAt") VALUES (?, ?, ?, ?, ?, ?, ?)',
    id,
    name,
    ownerId ? 'remote' : 'human',
    role,
    ownerId,
    hash('sha256', token),
    new Date().toISOString(),
  );
  return { id, token };
}

/** A remote agent and its key, with an owner of its own. */
export const plantAgent = (dataDir: string, name: string) =>
  plantPlayer(dataDir, name, 'guest', plantPlayer(dataDir, 'Owner', 'player').id);
