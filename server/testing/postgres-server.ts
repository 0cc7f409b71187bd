import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function program(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(DEBIAN, version, 'bin', name)).find(existsSync) ?? name;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL will not run as root. */
function owner() {
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
}

/** A PostgreSQL of its own, on loopback and in a temporary folder. Only a `durable` one syncs the disk. */
export async function startPostgres({ durable = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'counteroffer-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (name: string, ...args: string[]) =>
    void execFileSync(program(name), ['-D', join(folder, 'data'), ...args], { ...user, cwd: folder });
  // A language's order of text, as most installations have, and not that of bytes.
  run(
    'initdb',
    '-U',
    'postgres',
    '-A',
    'trust',
    '-N',
    '-E',
    'UTF8',
    '--locale=C',
    '--locale-provider=icu',
    '--icu-locale=en',
  );
  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -k '' -N 200 -c fsync=${durable} -c timezone=Asia/Tokyo`;
  run('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', settings);
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    stop() {
      run('pg_ctl', 'stop', '-m', 'immediate');
      rmSync(folder, { recursive: true });
    },
  };
}

export const psql = (url: string, sql: string): string =>
  execFileSync(program('psql'), ['-XqAt', '-v', 'ON_ERROR_STOP=1', url], {
    input: sql,
    encoding: 'utf8',
    env: { ...process.env, PGTZ: 'UTC' },
  });

export const withDatabase = (url: string, name: string): string =>
  Object.assign(new URL(url), { pathname: name }).href;
