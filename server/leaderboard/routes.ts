import { isRanked } from '../../shared/engine/ranked.ts';
import { LeaderboardQuery } from '../../shared/protocol/api.ts';
import { agentName } from '../matches/runtime.ts';
import type { Services } from '../services.ts';
import { readLeaderboard } from './leaderboard.ts';
import { standingWrites } from './standings.ts';

export function leaderboardRoutes({ api, db, matches, agents, feeds }: Services): void {
  matches.whenEnding(standingWrites);
  matches.onChange(({ before, after }) => {
    if (after.outcome && !before.outcome && isRanked(after)) feeds.changed('leaderboard');
  });
  api.open('get', '/leaderboard', { input: LeaderboardQuery }, ({ input, player }) =>
    readLeaderboard(db, (id) => agentName(agents, id), input, player),
  );
}
