import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { localUrl } from '../operating/addresses.ts';
import { isLoopback } from '../operating/hosts.ts';
import { inspectSqlite } from '../operating/inspect-sqlite.ts';
import { UserError } from '../user-error.ts';

/** Why the port cannot be listened on, if it cannot. */
async function obstacle(host: string, port: number): Promise<string | undefined> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen({ host, port }), 'listening');
    await once(server.close(), 'close');
    return undefined;
  } catch (error) {
    return Object(error).code;
  }
}

const isHealthy = (url: string): Promise<boolean> =>
  fetch(`${url}/healthz`, { redirect: 'error', signal: AbortSignal.timeout(5000) })
    .then(async (response) => (await response.text()) === '{"ok":true}')
    .catch(() => false);

/** Whether a server holds the folder's lock. */
function isServed(dataDir: string): boolean {
  const lock = join(dataDir, 'counteroffer.lock');
  try {
    if (existsSync(lock))
      inspectSqlite(lock, (sqlite) => sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA user_version'));
    return false;
  } catch (error) {
    return Object(error).code === 'SQLITE_BUSY';
  }
}

/** `dataDir` is given on SQLite, where a folder has one server. */
export async function checkPort(host: string, port: number, dataDir: string | undefined): Promise<string> {
  const [code, url] = [await obstacle(host, port), localUrl(host, port)];
  const served = dataDir !== undefined && isServed(dataDir);
  if (code === 'EADDRINUSE') {
    if ((served || dataDir === undefined) && (await isHealthy(url)))
      return `The server is running at ${url}.`;
    throw new UserError(
      `${port} is in use, and not by a healthy server with this data. Stop what holds it, or choose another --port.`,
    );
  }
  if (code === 'EACCES')
    throw new UserError(`This user may not listen on ${port}. Choose a --port above 1023.`);
  if (code)
    throw new UserError(
      `Cannot listen on ${host} (${code}). Give --host an address of this machine, or 0.0.0.0.`,
    );
  if (served)
    throw new UserError(
      `${port} is free, but a server elsewhere is using ${dataDir}. Give its --port, or stop it before starting another.`,
    );
  const reach = isLoopback(host)
    ? 'Only this machine can connect; --host 0.0.0.0 lets others in.'
    : 'Other machines can connect.';
  return `${port} is free. ${reach}`;
}
