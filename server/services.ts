import type { Router } from 'express';
import type { Players } from './accounts/players.ts';
import type { Agents } from './agents/registry.ts';
import type { Ledger } from './agents/spend/ledger.ts';
import type { Cluster } from './cluster/cluster.ts';
import type { Config } from './config/schema.ts';
import type { Database } from './db/database.ts';
import type { Log } from './log.ts';
import type { AgentTurns } from './matches/agent-turns.ts';
import type { Lobby } from './matches/lobby.ts';
import type { Matches } from './matches/matches.ts';
import type { Catalog } from './shop/catalog.ts';
import type { Api } from './web/api.ts';
import type { Feeds } from './web/feeds.ts';
import type { RateLimits } from './web/rate-limits.ts';
import type { Sockets } from './web/sockets.ts';

/** What a running server offers to each of its features. */
export interface Services {
  config: Config;
  /** What the shop sells. */
  catalog: Catalog;
  dataDir: string;
  log: Log;
  db: Database;
  cluster: Cluster;
  agents: Agents;
  ledger: Ledger;
  matches: Matches;
  turns: AgentTurns;
  lobby: Lobby;
  players: Players;
  limits: RateLimits;
  api: Api;
  /** For what is not JSON under /api. It is asked before the page's files are. */
  pages: Router;
  sockets: Sockets;
  feeds: Feeds;
  /** Runs once unfinished matches are back in play, before the server listens. */
  onStart(task: () => unknown): void;
  /** Runs when the server stops, before matches and the database do. */
  onStop(task: () => unknown): void;
  /** Runs a task once the server has started, and then at this interval until it stops, in one process at a time. */
  every(ms: number, task: () => Promise<unknown>): void;
}
