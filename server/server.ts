import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Router } from 'express';
import { Players } from './accounts/players.ts';
import type { Agents } from './agents/registry.ts';
import { Ledger, releaseReservations } from './agents/spend/ledger.ts';
import { repeat } from './chores.ts';
import type { Config } from './config/schema.ts';
import { lockFolder, openDatabase } from './db/database.ts';
import { mountFeatures } from './features.ts';
import type { Log } from './log.ts';
import { Lobby } from './matches/lobby.ts';
import { recover } from './matches/recover.ts';
import { createRuntime } from './matches/runtime.ts';
import { loadCatalog } from './shop/load-catalog.ts';
import { withShopRules } from './shop/shop-agents.ts';
import { storedOrder } from './shop/trips.ts';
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
  config: Config;
  /** The file that the shop sells from. Without one, it sells the sample. */
  catalog?: string;
  log: Log;
}

export interface RunningServer {
  port: number;
  close(): Promise<void>;
}

/** Puts the parts together, recovers unfinished matches, and listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, dataDir, rateLimitScale, agents, config, log } = options;
  const catalog = await loadCatalog(options.catalog);
  for (const notice of catalog.notices) log.warn({ catalog: options.catalog }, notice);
  const unlock = lockFolder(dataDir);
  const db = await openDatabase(dataDir);

  const ledger = new Ledger(db, { ...config.spending, paidMatchesAtOnce: Math.ceil(rateLimitScale) }, log);
  const seated = withShopRules(agents, (id) => storedOrder(db, id));
  const runtime = createRuntime(db, seated, ledger, log);
  const { matches, turns } = runtime;
  matches.whenEnding(releaseReservations);

  const players = new Players(db);
  const limits = new RateLimits(rateLimitScale);
  const api = new Api(players, limits);
  const pages = Router();
  const http = createServer(createApp(api, pages, log));
  const sockets = new Sockets(http, players, limits, log);

  const starts: (() => unknown)[] = [];
  const stops: (() => unknown)[] = [];
  mountFeatures({
    config,
    catalog,
    dataDir,
    log,
    db,
    agents,
    ledger,
    matches,
    turns,
    lobby: new Lobby(matches, agents, ledger),
    players,
    limits,
    api,
    pages,
    sockets,
    feeds: new Feeds(sockets),
    onStart: (task) => starts.push(task),
    onStop: (task) => stops.push(task),
    every: (ms, task) => starts.push(() => stops.push(repeat(ms, task, log))),
  });

  const close = async () => {
    const closed = sockets.io.close().catch(() => {});
    for (const task of stops) await task();
    await runtime.stop();
    http.closeAllConnections();
    await closed;
    await db.close();
    unlock();
  };

  await recover(matches);
  for (const task of starts) await task();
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
