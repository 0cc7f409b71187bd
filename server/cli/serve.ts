import { setFlagsFromString } from 'node:v8';
import { warmUp } from '../../shared/price/warm-up.ts';
import { firstAdminPath } from '../accounts/first-admin.ts';
import { createAgents } from '../agents/registry.ts';
import { loadConfig } from '../config/load.ts';
import { postgresUrl } from '../db/server-database.ts';
import { createLog } from '../log.ts';
import { localUrl, proxiedUrl, sharedUrls } from '../operating/addresses.ts';
import { environmentWarnings, readEnvironment } from '../operating/environment.ts';
import { isLoopback } from '../operating/hosts.ts';
import { startServer, type ServerOptions } from '../server.ts';

type ServeOptions = Pick<ServerOptions, 'port' | 'host' | 'dataDir' | 'catalog' | 'rateLimitScale'> & {
  config?: string;
};

/** After the first health check and reconnections, and before anyone has typed an offer. */
const WARM_UP_AFTER_MS = 250;

async function invitation([url, ...others]: string[]): Promise<string> {
  if (!url) return 'This machine is on no network, so nobody else can join yet.';
  const { renderUnicodeCompact } = await import('uqr');
  const code = renderUnicodeCompact(url, { border: 2 });
  // Its blocks are the light squares, whatever the terminal's own colours are.
  const drawn = process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
  const also = others.length > 0 ? `If that does not open, try ${others.join(' or ')}\n` : '';
  return `\nOthers on this network can join at ${url}\n${also}\n${drawn}\n`;
}

export async function serve({ config: file, ...options }: ServeOptions): Promise<void> {
  // Optimising Prisma's WebAssembly doubles the CPU of a start and keeps 70 MiB, and no move goes through it.
  setFlagsFromString('--liftoff-only');
  // Leaves a full collection's marking to a background thread, or it takes turns with moves for a tenth of a second.
  setFlagsFromString('--no-incremental-marking-task');
  // Little here lives long. When V8 guesses otherwise, and allocates it as old, a move costs a twentieth more CPU.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const environment = readEnvironment();
  const config = loadConfig(file);
  const agents = createAgents(config, process.env);
  const server = await startServer({
    ...options,
    databaseUrl: postgresUrl(),
    proxies: environment.COUNTEROFFER_PROXIES,
    agents,
    config,
    log: createLog(),
  });

  for (const warning of [...environmentWarnings(), ...agents.warnings()])
    console.error(`warning: ${warning}`);
  const url = localUrl(options.host, server.port);
  console.log(`Counteroffer is ready at ${url}`);
  setTimeout(() => {
    warmUp();
    // A failure to load shows at that model's first move.
    void Promise.allSettled(agents.list().map(async ({ id }) => agents.connectionTo(id)?.open()));
  }, WARM_UP_AFTER_MS).unref();
  const path = firstAdminPath(options.dataDir);
  const site = proxiedUrl(environment) ?? url;
  if (path) console.log(`There is no admin yet. This link makes you one, and works once: ${site}${path}`);
  if (agents.list().every(({ kind }) => kind === 'bot')) {
    console.log('Only the bots are on offer. Set OPENAI_API_KEY or ANTHROPIC_API_KEY to add models.');
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.drain());
  if (!isLoopback(options.host)) console.log(await invitation(sharedUrls(options.host, server.port)));
}
