import { isRanked } from '../../shared/engine/ranked.ts';
import { LeaderboardQuery } from '../../shared/protocol/api.ts';
import type { Agents } from '../agents/registry.ts';
import type { Database } from '../db/database.ts';
import type { Matches } from '../matches/matches.ts';
import { agentName } from '../matches/runtime.ts';
import type { Api } from '../web/api.ts';
import type { Feeds } from '../web/feeds.ts';
import { readLeaderboard } from './leaderboard.ts';
import { standingWrites } from './standings.ts';

export function leaderboardRoutes(
  api: Api,
  db: Database,
  matches: Matches,
  agents: Agents,
  feeds: Feeds,
): void {
  matches.whenEnding(standingWrites);
  matches.onChange(({ after }) => {
    if (after.outcome && isRanked(after)) feeds.changed('leaderboard');
  });
  api.open('get', '/leaderboard', { input: LeaderboardQuery }, ({ input, player }) =>
    readLeaderboard(db, (id) => agentName(agents, id), input, player),
  );
}
