import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../testing/server.ts';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
  .map((use) => `${use}_temp_path ${use};`)
  .join(' ');

/** Runs nginx with this site until the test ends. */
export async function startNginx(site: string): Promise<void> {
  const folder = scratchFolder();
  const file = join(folder, 'nginx.conf');
  writeFileSync(
    file,
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${TEMPORARY} ${site} }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn('nginx', ['-p', folder, '-c', file, '-e', 'error.log'], { env, stdio: 'inherit' });
  await once(nginx, 'spawn');
  const exited = once(nginx, 'exit');
  onTestFinished(async () => void (nginx.kill(), await exited));
}
