import { z } from 'zod';
import { briefing } from '../../shared/engine/briefing.ts';
import { SPECTATOR } from '../../shared/engine/state.ts';
import { MatchList, MatchRequest, PageQuery, type Player } from '../../shared/protocol/api.ts';
import { Briefing } from '../../shared/protocol/briefing.ts';
import { Seat, Turn, Update, View } from '../../shared/protocol/match.ts';
import { isRefusal } from '../../shared/protocol/refusal.ts';
import type { Services } from '../services.ts';
import { findFor, leave, playTurn, retry, viewerOf, viewFor } from './actions.ts';
import { liveMatches, matchesOf } from './lists.ts';
import { openInvites, type Lobby } from './lobby.ts';
import { LongPolls, WaitQuery } from './long-polls.ts';

export type StartRanked = (player: Player, paceMs: number | undefined) => ReturnType<Lobby['start']>;

export const OneMatch = z.object({ match: View });
const WithInvites = OneMatch.extend({ invites: z.record(Seat, z.string()) });

export function matchRoutes({ api, db, feeds, matches, lobby }: Services, startRanked: StartRanked): void {
  const polls = new LongPolls(matches);
  matches.onChange(({ before, after }) => {
    // A sealed move is no news, or the list would give its time away.
    const isNews = before === after || before.revisions[SPECTATOR] !== after.revisions[SPECTATOR];
    if (isNews || before.hidden !== after.hidden) feeds.changed('live-matches');
  });

  api.forPlayers(
    'post',
    '/matches',
    { summary: 'Start a match', input: MatchRequest, output: WithInvites, limit: 'matches' },
    ({ player, input }) => (input.ranked ? startRanked(player, input.paceMs) : lobby.start(player, input)),
  );
  api.open(
    'get',
    '/invites/:id',
    { summary: 'Look at an invite', output: OneMatch.extend({ seat: Seat }) },
    ({ id, player }) => lobby.preview(id, player),
  );
  api.forPlayers(
    'post',
    '/invites/:id',
    { summary: 'Take an invited seat', output: OneMatch },
    ({ id, player }) => lobby.join(id, player),
  );

  api.open(
    'get',
    '/matches/:id',
    { summary: 'See a match, or wait for it to change', input: WaitQuery, output: WithInvites },
    async ({ id, player, input, response }) => {
      const match = await polls.match(id, player, input, response);
      return isRefusal(match)
        ? match
        : { match: viewFor(match, player), invites: openInvites(match, player) };
    },
  );
  api.open(
    'get',
    '/matches/:id/briefing',
    { summary: 'Read the listing and your brief', output: z.object({ briefing: Briefing }) },
    async ({ id, player }) => {
      const match = await findFor(matches, id, player);
      return isRefusal(match) ? match : { briefing: briefing(match.state, viewerOf(match.state, player)) };
    },
  );
  api.forPlayers(
    'post',
    '/matches/:id/moves',
    { summary: 'Play a turn', input: Turn, output: z.object({ update: Update }) },
    ({ id, player, input }) => playTurn(matches, id, player, input),
  );
  api.forPlayers(
    'post',
    '/matches/:id/retry',
    { summary: 'Resume a paused match', output: OneMatch },
    ({ id, player }) => retry(matches, id, player),
  );
  api.forPlayers(
    'post',
    '/matches/:id/leave',
    { summary: 'Leave a match', output: OneMatch },
    ({ id, player }) => leave(matches, id, player),
  );

  api.open('get', '/matches', { summary: 'List live matches', output: MatchList }, ({ player }) =>
    liveMatches(matches.store, player),
  );
  api.forPlayers(
    'get',
    '/me/matches',
    { summary: 'List your matches', input: PageQuery, output: MatchList },
    ({ player, input }) => matchesOf(db, matches.store, player, input.before),
  );
  api.forPlayers(
    'get',
    '/me/turns',
    {
      summary: 'See, or wait for, the matches in which you are to move',
      input: WaitQuery.pick({ wait: true }),
      output: z.object({ matches: z.array(View) }),
    },
    async ({ player, input, response }) => ({
      matches: (await polls.turns(player, input.wait, response)).map((match) => viewFor(match, player)),
    }),
  );
}
