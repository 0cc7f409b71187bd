import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Refusal } from '../../shared/protocol/refusal.ts';
import { hashOf } from '../accounts/players.ts';
import { createAgents } from '../agents/registry.ts';
import { faultLog } from '../cli/fault-log.ts';
import { loadConfig } from '../config/load.ts';
import { openDatabase } from '../db/database.ts';
import { newId, newSecret } from '../ids.ts';
import { startServer } from '../server.ts';
import { UserError } from '../user-error.ts';

type Ask = (path: string, body?: object) => Promise<Response>;

/** A server of its own in a scratch folder, so that a file meets the very routes that it will meet later. */
export async function asOrganiser(
  configFile: string | undefined,
  work: (ask: Ask) => Promise<void>,
): Promise<void> {
  const config = loadConfig(configFile);
  const dataDir = await mkdtemp(join(tmpdir(), 'counteroffer-study-'));
  try {
    const token = newSecret();
    const db = await openDatabase(dataDir);
    await db.prisma.player.create({
      data: { id: newId(), name: 'Researcher', role: 'organiser', tokenHash: hashOf(token) },
    });
    await db.close();
    const agents = createAgents(config, process.env);
    const server = await startServer({
      port: 0,
      host: '127.0.0.1',
      dataDir,
      rateLimitScale: 1,
      agents,
      config,
      log: faultLog(),
    });
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    await work(async (path, body) => {
      const response = await fetch(`http://127.0.0.1:${server.port}/api${path}`, {
        headers,
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      if (!response.ok) throw new UserError(((await response.json()) as Refusal).error.message);
      return response;
    }).finally(() => server.close());
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
