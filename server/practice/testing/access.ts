import { ANYONE, PLAYERS } from '../../accounts/testing/callers.ts';

export const ROUTES: Record<string, string[]> = {
  'GET /drills': ANYONE,
  'POST /drills/:id': PLAYERS,
  'POST /sparring': PLAYERS,
  'GET /me/learning': PLAYERS,
  'GET /matches/:id/aids': PLAYERS,
  'POST /matches/:id/preparation': PLAYERS,
  'GET /matches/:id/hint': PLAYERS,
  'GET /matches/:id/review': PLAYERS,
  'POST /matches/:id/branches': PLAYERS,
  'POST /matches/:id/wording': PLAYERS,
};

export const BODIES: Record<string, object> = {};
