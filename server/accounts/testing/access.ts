// Who may use each route and socket event. It is written apart from the routes, so that a slip in either shows.

import * as classes from '../../classes/testing/access.ts';
import * as practice from '../../practice/testing/access.ts';
import * as scenarios from '../../scenarios/testing/access.ts';
import * as studies from '../../studies/testing/access.ts';
import { ACCOUNTS, ADMINS, ANYONE, ORGANISERS, PEOPLE, PLAYERS } from './callers.ts';

export const ROUTES: Record<string, string[]> = {
  ...classes.ROUTES,
  ...practice.ROUTES,
  ...scenarios.ROUTES,
  ...studies.ROUTES,

  'GET /tasks': ANYONE,
  'GET /agents': ANYONE,
  'GET /openapi.json': ANYONE,

  'GET /matches': ANYONE,
  'POST /matches': PLAYERS,
  'GET /matches/:id': ANYONE,
  'GET /matches/:id/briefing': ANYONE,
  'POST /matches/:id/moves': PLAYERS,
  'POST /matches/:id/retry': PLAYERS,
  'POST /matches/:id/leave': PLAYERS,
  'POST /matches/:id/delegate': PLAYERS,
  'POST /matches/:id/reclaim': PLAYERS,
  'GET /invites/:id': ANYONE,
  'POST /invites/:id': PLAYERS,
  'GET /me/matches': PLAYERS,
  'GET /me/turns': PLAYERS,

  'POST /guests': ANYONE,
  'POST /sign-up': ANYONE,
  'POST /sign-in': ANYONE,
  'POST /sign-out': ACCOUNTS,
  'POST /first-admin/check': ANYONE,
  'POST /first-admin': ACCOUNTS,
  'GET /me': ANYONE,
  'PATCH /me': PLAYERS,
  'GET /me/account': PLAYERS,
  'POST /me/password': ACCOUNTS,
  'GET /me/data': PLAYERS,
  'POST /me/delete': PEOPLE,
  'GET /me/agents': ACCOUNTS,
  'POST /me/agents': ACCOUNTS,
  'PATCH /me/agents/:id': ACCOUNTS,
  'POST /me/agents/:id/key': ACCOUNTS,
  'POST /me/agents/:id/revoke': ACCOUNTS,
  'POST /me/agents/:id/delete': ACCOUNTS,

  'GET /admin/models': ADMINS,
  'POST /admin/models/:id/check': ADMINS,
  'GET /admin/spending': ADMINS,
  'GET /admin/matches': ADMINS,
  'PATCH /admin/matches/:id': ADMINS,
  'GET /admin/players': ADMINS,
  'PATCH /admin/players/:id': ADMINS,
  'POST /admin/players/:id/delete': ADMINS,

  'GET /leaderboard': ANYONE,
  'GET /leaderboard/benchmark': ANYONE,
  'GET /players/:id': ANYONE,
  'GET /people-against-models': ANYONE,
  'GET /matches/:id/rating': PLAYERS,
  'GET /placements': ORGANISERS,
  'POST /placements': ORGANISERS,
  'GET /daily': ANYONE,
  'POST /daily': PEOPLE,
  'POST /quick-match': PEOPLE,

  'GET /matches/:id/commentary': ANYONE,
  'GET /matches/:id/record': ANYONE,
  'GET /matches/:id/predictions': ANYONE,
  'POST /matches/:id/predictions': PLAYERS,
  'GET /tv': ANYONE,
  'POST /tv/models': ORGANISERS,

  'GET /tournaments': ANYONE,
  'POST /tournaments': ORGANISERS,
  'POST /tournament-files': ORGANISERS,
  'GET /tournaments/:id': ANYONE,
  'PATCH /tournaments/:id': ORGANISERS,
  'DELETE /tournaments/:id': ORGANISERS,
  'GET /tournaments/:id/games': ANYONE,
  'POST /tournaments/:id/join': PLAYERS,
  'POST /tournaments/:id/withdraw': PLAYERS,
  'POST /tournaments/:id/start': ORGANISERS,
  'POST /tournaments/:id/pause': ORGANISERS,
  'POST /tournaments/:id/resume': ORGANISERS,
  'POST /tournaments/:id/stop': ORGANISERS,

  'GET /shop/catalog': ANYONE,
  'POST /shop/catalog': PLAYERS,
  'GET /shop/trips': PLAYERS,
  'POST /shop/trips': PLAYERS,
  'GET /shop/trips/:id': ANYONE,
  'POST /shop/trips/:id/stop': PLAYERS,
  'GET /shop/trips/:id/receipt': PLAYERS,
};

/** For a route that checks its caller further once its input is good. Any other is sent `{}`. */
export const BODIES: Record<string, object> = {
  ...classes.BODIES,
  ...practice.BODIES,
  ...scenarios.BODIES,
  ...studies.BODIES,
  'POST /quick-match': { wait: 0 },
};

export const MCP = PLAYERS;

export const EVENTS: Record<string, string[]> = {
  'feed:watch': ANYONE,
  'feed:unwatch': ANYONE,
  'match:watch': ANYONE,
  'match:unwatch': ANYONE,
  'match:typing': ANYONE,
  'match:move': PLAYERS,
};
