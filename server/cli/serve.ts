import { isIPv6 } from 'node:net';
import { firstAdminPath } from '../accounts/first-admin.ts';
import { createAgents } from '../agents/registry.ts';
import { loadConfig } from '../config/load.ts';
import { createLog } from '../log.ts';
import { startServer, type ServerOptions } from '../server.ts';
import { UserError } from '../user-error.ts';

type ServeOptions = Pick<ServerOptions, 'port' | 'host' | 'dataDir' | 'catalog' | 'rateLimitScale'> & {
  config?: string;
};

export async function serve({ config: file, ...options }: ServeOptions): Promise<void> {
  if (process.env.DATABASE_URL?.startsWith('postgres')) {
    throw new UserError('DATABASE_URL names PostgreSQL, which is not supported yet. Unset it to use SQLite.');
  }
  const config = loadConfig(file);
  const agents = createAgents(config, process.env);
  const server = await startServer({ ...options, agents, config, log: createLog() });

  for (const warning of agents.warnings()) console.error(`warning: ${warning}`);
  const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
  const url = `http://${host}:${server.port}`;
  console.log(`Counteroffer is ready at ${url}`);
  const path = firstAdminPath(options.dataDir);
  if (path) console.log(`There is no admin yet. This link makes you one, and works once: ${url}${path}`);
  if (agents.list().every(({ kind }) => kind === 'bot')) {
    console.log('Only the bots are on offer. Set OPENAI_API_KEY or ANTHROPIC_API_KEY to add models.');
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
}
