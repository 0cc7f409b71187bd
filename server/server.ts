import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Players } from './accounts/players.ts';
import { accountRoutes } from './accounts/routes.ts';
import type { Agents } from './agents/registry.ts';
import { Ledger, releaseReservations, type Caps } from './agents/spend/ledger.ts';
import { benchmarkRoutes } from './bench/publish/board.ts';
import { lockFolder, openDatabase } from './db/database.ts';
import { leaderboardRoutes } from './leaderboard/routes.ts';
import type { Log } from './log.ts';
import { delegateRoutes } from './matches/delegates.ts';
import { Lobby } from './matches/lobby.ts';
import { recover } from './matches/recover.ts';
import { catalogRoutes, matchRoutes } from './matches/routes.ts';
import { createRuntime } from './matches/runtime.ts';
import { matchSockets } from './matches/sockets.ts';
import { UserError } from './user-error.ts';
import { Api } from './web/api.ts';
import { createApp } from './web/app.ts';
import { Feeds } from './web/feeds.ts';
import { RateLimits } from './web/rate-limits.ts';
import { Sockets } from './web/sockets.ts';

export interface ServerOptions {
  port: number;
  host: string;
  dataDir: string;
  rateLimitScale: number;
  agents: Agents;
  spending: Omit<Caps, 'paidMatchesAtOnce'>;
  log: Log;
}

export interface RunningServer {
  port: number;
  close(): Promise<void>;
}

/** Puts the parts together, recovers unfinished matches, and listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, dataDir, rateLimitScale, agents, spending, log } = options;
  const unlock = lockFolder(dataDir);
  const db = await openDatabase(dataDir);

  const ledger = new Ledger(db, { ...spending, paidMatchesAtOnce: Math.ceil(rateLimitScale) }, log);
  const runtime = createRuntime(db, agents, ledger, log);
  const { matches } = runtime;
  matches.whenEnding(releaseReservations);

  const players = new Players(db);
  const limits = new RateLimits(rateLimitScale);
  const api = new Api(players, limits);
  const http = createServer(createApp(api, log));
  const sockets = new Sockets(http, players, limits, log);
  const feeds = new Feeds(sockets);

  matchRoutes(api, db, matches, new Lobby(matches, agents, ledger));
  delegateRoutes(api, matches, agents, ledger);
  catalogRoutes(api, agents);
  accountRoutes(api, players, matches.store);
  leaderboardRoutes(api, db, matches, agents, feeds);
  benchmarkRoutes(api, db);
  matchSockets(sockets, matches);
  matches.onChange(() => feeds.changed('live-matches'));

  const close = async () => {
    const closed = sockets.io.close().catch(() => {});
    await runtime.stop();
    http.closeAllConnections();
    await closed;
    await db.close();
    unlock();
  };

  await recover(matches);
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    await close();
    const busy = Object(error).code === 'EADDRINUSE';
    const why = busy ? 'that port is in use; choose another with --port' : (error as Error).message;
    throw new UserError(`Cannot listen on ${host}:${port}: ${why}.`);
  }
  return { port: (http.address() as AddressInfo).port, close };
}
