import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { startNginx } from '../../operating/testing/nginx.ts';
import { freePort } from '../../testing/postgres-server.ts';

/** nginx, set up as the manual says, in front of these servers until the test ends. */
export async function behindNginx(servers: { url: string }[]): Promise<string> {
  const port = await freePort();
  const hosts = servers.map(({ url }) => new URL(url).host);
  const site = /```nginx\n(.*?)```/s
    .exec(readFileSync('docs/scaling.md', 'utf8'))![1]!
    .replace(/127\.0\.0\.1:300\d/g, () => hosts.shift()!)
    .replace('listen 80', `listen 127.0.0.1:${port}`);
  await startNginx(site);
  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/healthz`), 10_000);
  return url;
}
