import { hash } from 'node:crypto';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { newId, newSecret } from '../../ids.ts';

export type Role = 'player' | 'organiser' | 'admin';

/** Writes a player straight into a running server's database, which spares a test the hashing of a password. */
export function plantPlayer(dataDir: string, name: string, role: Role | 'guest', ownerId?: string) {
  const [id, token] = [newId(), newSecret()];
  const sqlite = new Sqlite(join(dataDir, 'counteroffer.db'));
  sqlite
    .prepare(
      'INSERT INTO Player (id, name, kind, role, ownerId, tokenHash, createdAt) VALUES (?, ?, ?, ?, ?, ?, ?)',
    )
    .run(
      id,
      name,
      ownerId ? 'remote' : 'human',
      role,
      ownerId,
      hash('sha256', token),
      new Date().toISOString(),
    );
  sqlite.close();
  return { id, token };
}

/** A remote agent and its key, with an owner of its own. */
export const plantAgent = (dataDir: string, name: string) =>
  plantPlayer(dataDir, name, 'guest', plantPlayer(dataDir, 'Owner', 'player').id);
