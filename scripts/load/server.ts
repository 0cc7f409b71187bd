import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import manifest from '../../package.json' with { type: 'json' };
import { HEADERS } from './calls.ts';

/** What `npm start` gives to Node. */
const START = manifest.scripts.start.split(' ').slice(1);

/** The built server in a process of its own, which ends with this one at the latest. */
export async function launch(
  dataDir: string,
  { config, databaseUrl }: { config?: string; databaseUrl?: string } = {},
) {
  const token = randomUUID();
  const flags = ['--port', '0', '--data-dir', dataDir, '--rate-limit-scale', '100000'];
  if (config) flags.push('--config', config);
  const began = performance.now();
  const child = spawn(process.execPath, [...process.execArgv.filter(isProfiling), ...START, ...flags], {
    env: { COUNTEROFFER_METRICS_TOKEN: token, DATABASE_URL: databaseUrl },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const kill = () => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit').then(() => void process.off('exit', kill));
  const ready = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  if (!ready) throw new Error('The server did not start. Has it been built?');
  const readyMs = performance.now() - began;
  const url = String(ready[0]).split(' ').at(-1) as string;

  /** The longest stall is that since the last reading. */
  async function gauges() {
    const response = await fetch(`${url}/metrics`, {
      headers: { ...HEADERS, authorization: `Bearer ${token}` },
    });
    const text = await response.text();
    const read = (name: string) => Number(text.match(new RegExp(`^${name} (.+)$`, 'm'))?.[1]);
    return {
      cpuMs: read('process_cpu_seconds_total') * 1000,
      stallMs: Math.round(read('nodejs_eventloop_lag_max_seconds') * 1000),
      residentMiB: Math.round(read('process_resident_memory_bytes') / 2 ** 20),
      heapMiB: Math.round(read('nodejs_heap_size_used_bytes') / 2 ** 20),
    };
  }
  return { url, dataDir, readyMs, gauges, stop: () => (child.kill(), exited) };
}

const isProfiling = (flag: string) => /^--(cpu-prof|perf-basic-prof)/.test(flag);
