import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { spawnCli } from '../../server/testing/cli.ts';

/** The built product, on a free port and a data folder of its own. It sees only `env`, and so no real key. */
export async function startServer(agents: object[], env: Record<string, string> = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'counteroffer-e2e-'));
  const config = join(folder, 'config.json');
  await writeFile(config, JSON.stringify({ agents }));

  async function launch(port: string) {
    const flags = [
      '--port',
      port,
      '--data-dir',
      join(folder, 'data'),
      '--config',
      config,
      '--rate-limit-scale',
      '1000',
    ];
    const child = spawnCli(['serve', ...flags], { env });
    const exited = once(child, 'exit');
    let output = '';
    child.stderr.on('data', (chunk) => (output += chunk));
    const url = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', (chunk) => {
        const address = /ready at (\S+)\n/.exec((output += chunk))?.[1];
        if (address) resolve(address);
      });
      void exited.then(() =>
        reject(new Error(`The server did not start. Has "npm run build" run?\n${output}`)),
      );
    });
    const kill = async () => {
      child.kill('SIGKILL');
      await exited;
    };
    return { url, kill };
  }

  let running = await launch('0');
  return {
    url: running.url,
    dataDir: join(folder, 'data'),
    /** Kills the server with no warning, and starts it again once `meanwhile` is done. */
    async crash(meanwhile: () => Promise<void>) {
      await running.kill();
      try {
        await meanwhile();
      } finally {
        running = await launch(new URL(running.url).port);
      }
    },
    async stop() {
      await running.kill();
      await rm(folder, { recursive: true });
    },
  };
}
