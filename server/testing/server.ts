import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { createAgents } from '../agents/registry.ts';
import { Config } from '../config/schema.ts';
import { startServer } from '../server.ts';
import { spawnCli } from './cli.ts';
import { databaseUrlFor } from './postgres.ts';

/** A folder that goes when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'counteroffer-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real server with a real database, in this process, until the test ends. */
export async function serve({
  config = {},
  dataDir = scratchFolder(),
  rateLimitScale = 1000,
  databaseUrl = '',
  proxies = 0,
} = {}) {
  const settings = Config.parse(config);
  const logged: string[] = [];
  const record = (details: { err?: Error }, message: string) =>
    void logged.push(`${message} ${details.err?.stack}`);
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataDir,
    databaseUrl: databaseUrl || (await databaseUrlFor(dataDir)),
    rateLimitScale,
    proxies,
    agents: createAgents(settings, {}),
    config: settings,
    log: { warn: record, error: record },
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.port}`, dataDir, services: server.services, logged, close };
}

/** The built `counteroffer serve`, in a process that can be killed. */
export async function spawnServer(dataDir: string, ...flags: string[]) {
  const args = ['serve', '--port', '0', '--data-dir', dataDir, '--rate-limit-scale', '100000', ...flags];
  const env = { DATABASE_URL: await databaseUrlFor(dataDir) };
  const child = spawnCli(args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), exited);
  onTestFinished(async () => void (await kill()));
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  return { url: String(line).split(' ').at(-1) as string, kill };
}
