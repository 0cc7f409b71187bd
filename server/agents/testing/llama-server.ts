import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pRetry from 'p-retry';
import { tinyGguf } from './tiny-gguf.ts';

export const hasLlamaServer = (): boolean => spawnSync('llama-server', ['--version']).status === 0;

/** The real llama-server from PATH, on loopback, serving a tiny model with random weights under the name "tiny". */
export async function startLlamaServer({ contextTokens = 32_768 } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'counteroffer-llama-'));
  const model = join(folder, 'tiny.gguf');
  await writeFile(model, tinyGguf());
  const port = await freePort();
  const key = 'llama-test-key';
  const flags = `--alias tiny --host 127.0.0.1 --port ${port} --api-key ${key} -c ${contextTokens} -np 1 -t 1 --jinja --offline`;
  const child = spawn('llama-server', ['-m', model, ...flags.split(' ')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  child.stderr.on('data', (chunk) => (log = (log + chunk).slice(-2000)));
  const closed = new Promise((resolve) => child.on('close', resolve).on('error', resolve));
  const stop = async () => {
    child.kill('SIGKILL');
    await closed;
    await rm(folder, { recursive: true });
  };

  const url = `http://127.0.0.1:${port}`;
  const answers = async () => {
    if (!(await fetch(`${url}/health`)).ok) throw new Error('Still loading.');
  };
  const shouldRetry = () => child.pid !== undefined && child.exitCode === null;
  await pRetry(answers, { retries: 300, factor: 1, minTimeout: 200, shouldRetry }).catch(async () => {
    await stop();
    throw new Error(`llama-server did not start.\n${log}`);
  });
  return { urls: { openai: `${url}/v1`, anthropic: url }, model: 'tiny', key, stop };
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
