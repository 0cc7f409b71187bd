import { accountRoutes } from './accounts/routes.ts';
import { benchmarkRoutes } from './bench/publish/board.ts';
import { classRoutes } from './classes/routes.ts';
import { dailyRoutes } from './daily/routes.ts';
import { leaderboardRoutes } from './leaderboard/routes.ts';
import { catalogRoutes } from './matches/catalog-routes.ts';
import { delegateRoutes } from './matches/delegates.ts';
import { matchRoutes } from './matches/routes.ts';
import { matchSockets } from './matches/sockets.ts';
import { operatingRoutes } from './operating/routes.ts';
import { practiceRoutes } from './practice/routes.ts';
import { quickMatchRoutes } from './quick-match/routes.ts';
import { ratingRoutes } from './ratings/routes.ts';
import { remoteRoutes } from './remote/routes.ts';
import { scenarioRoutes } from './scenarios/routes.ts';
import type { Services } from './services.ts';
import { shopRoutes } from './shop/routes.ts';
import { studyRoutes } from './studies/routes.ts';
import { tournamentRoutes } from './tournaments/routes.ts';
import { watchRoutes } from './watch/routes.ts';

/** Every feature of the server. Each adds its own routes and subscribes to the matches. */
export function mountFeatures(services: Services): void {
  const { startRanked } = ratingRoutes(services);
  matchRoutes(services, startRanked);
  matchSockets(services.sockets, services.matches);

  delegateRoutes(services);
  catalogRoutes(services);
  accountRoutes(services);
  leaderboardRoutes(services);
  benchmarkRoutes(services.api, services.db);
  shopRoutes(services);
  dailyRoutes(services);
  quickMatchRoutes(services);
  tournamentRoutes(services);
  watchRoutes(services);
  practiceRoutes(services);
  classRoutes(services);
  studyRoutes(services);
  scenarioRoutes(services);
  remoteRoutes(services);
  operatingRoutes(services);
}
