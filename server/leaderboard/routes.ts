import { countsOnBoards } from '../../shared/engine/boards.ts';
import { Leaderboard, LeaderboardQuery } from '../../shared/protocol/ratings.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import { listedId } from '../matches/seating.ts';
import type { Services } from '../services.ts';
import { readLeaderboard } from './leaderboard.ts';
import { boardWrites } from './standings.ts';

export function leaderboardRoutes({ api, db, matches, agents, feeds }: Services): void {
  matches.whenEnding((state) => boardWrites(state, agents, Date.now()));
  matches.onChange(({ before, after }) => {
    if (after.outcome && !before.outcome && countsOnBoards(after)) feeds.changed('leaderboard');
  });
  api.open(
    'get',
    '/leaderboard',
    { summary: 'Read a leaderboard', input: LeaderboardQuery, output: Leaderboard },
    async ({ input, player }) => {
      const board = await readLeaderboard(db, input, player);
      return isRefusal(board)
        ? board
        : { ...board, rows: board.rows.map((row) => ({ ...row, id: listedId(agents, row.id) })) };
    },
  );
}
