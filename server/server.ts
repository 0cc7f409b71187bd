import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Router } from 'express';
import { Players } from './accounts/players.ts';
import type { Agents } from './agents/registry.ts';
import { Ledger, releaseReservations } from './agents/spend/ledger.ts';
import { chores } from './chores.ts';
import { alone } from './cluster/alone.ts';
import type { Config } from './config/schema.ts';
import { lockFolder } from './db/database.ts';
import { openEither } from './db/server-database.ts';
import { mountFeatures } from './features.ts';
import type { Log } from './log.ts';
import { Lobby } from './matches/lobby.ts';
import { recover } from './matches/recover.ts';
import { createRuntime } from './matches/runtime.ts';
import type { Services } from './services.ts';
import { loadCatalog } from './shop/load-catalog.ts';
import { withShopRules } from './shop/shop-agents.ts';
import { storedOrder } from './shop/trips.ts';
import { UserError } from './user-error.ts';
import { Api } from './web/api.ts';
import { createApp, type Trust } from './web/app.ts';
import { Feeds } from './web/feeds.ts';
import { httpServerFor } from './web/http.ts';
import { RateLimits } from './web/rate-limits.ts';
import { dropSlowReaders } from './web/slow-readers.ts';
import { Sockets } from './web/sockets.ts';

export interface ServerOptions {
  port: number;
  host: string;
  dataDir: string;
  /** PostgreSQL's URL. Without one, the database is SQLite's file in `dataDir`. */
  databaseUrl?: string;
  /** How many proxies stand in front, whose forwarding headers are believed. */
  proxies?: number;
  rateLimitScale: number;
  agents: Agents;
  config: Config;
  /** The file that the shop sells from. Without one, it sells the sample. */
  catalog?: string;
  log: Log;
}

/** Within the ten seconds that Docker allows. */
const DRAIN_MS = 7000;

export interface RunningServer {
  port: number;
  services: Services;
  /** Takes no new connections, lets agents' turns under way be played and moves be answered, and then closes. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

/** Puts the parts together, recovers unfinished matches, and listens. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, dataDir, databaseUrl, proxies = 0, rateLimitScale, agents, config, log } = options;
  const catalog = await loadCatalog(options.catalog);
  for (const notice of catalog.notices) log.warn({ catalog: options.catalog }, notice);
  const unlock = databaseUrl ? undefined : lockFolder(dataDir);
  const db = await openEither(dataDir, databaseUrl);
  const cluster = db.postgres
    ? await (await import('./cluster/postgres/cluster.ts')).joinCluster(db, db.postgres.url, log)
    : alone();

  const ledger = new Ledger(db, { ...config.spending, paidMatchesAtOnce: Math.ceil(rateLimitScale) }, log);
  const seated = withShopRules(agents, (id) => storedOrder(db, id));
  const runtime = createRuntime(db, seated, ledger, log, cluster.sharing);
  const { matches, turns } = runtime;
  matches.whenEnding(releaseReservations);

  const players = new Players(db, cluster);
  const limits = new RateLimits(rateLimitScale, cluster);
  const api = new Api(players, limits);
  const pages = Router();
  const trust: Trust = (_address, hop) => hop < proxies;
  const http = httpServerFor(createApp(api, pages, cluster, trust, log));
  const sockets = new Sockets(http, players, limits, trust, log);
  dropSlowReaders(sockets.io);

  const starts: (() => unknown)[] = [];
  const stops: (() => unknown)[] = [];
  const services: Services = {
    config,
    catalog,
    dataDir,
    log,
    db,
    cluster,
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
    feeds: new Feeds(sockets, cluster),
    onStart: (task) => starts.push(task),
    onStop: (task) => stops.push(task),
    every: chores(db, cluster, log),
  };
  mountFeatures(services);

  const close = async () => {
    const closed = sockets.io.close().catch(() => {});
    await cluster.stop();
    for (const task of stops) await task();
    await runtime.stop();
    http.closeAllConnections();
    await closed;
    await cluster.close();
    await db.close();
    unlock?.();
  };

  const drain = async () => {
    http.close();
    const quiet = turns.drain().then(() => matches.settled());
    await Promise.race([quiet, sleep(DRAIN_MS, undefined, { ref: false })]);
    // The last commit's acknowledgements go out first.
    await nextTurn();
    await close();
  };

  await cluster.attach(sockets.io);
  await recover(matches, cluster.first);
  for (const task of starts) await task();
  await cluster.start();
  try {
    await once(http.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    await close();
    const busy = Object(error).code === 'EADDRINUSE';
    const why = busy ? 'that port is in use; choose another with --port' : (error as Error).message;
    throw new UserError(`Cannot listen on ${host}:${port}: ${why}.`);
  }
  return { port: (http.address() as AddressInfo).port, services, drain, close };
}
