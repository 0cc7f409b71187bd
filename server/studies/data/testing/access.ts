import { ORGANISERS } from '../../../accounts/testing/callers.ts';

export const ROUTES: Record<string, string[]> = {
  'DELETE /studies/:id': ORGANISERS,
  'GET /studies/:id/monitor': ORGANISERS,
  'GET /studies/:id/results': ORGANISERS,
  'GET /studies/:id/export': ORGANISERS,
  'GET /studies/:id/preregistration': ORGANISERS,
  'GET /studies/:id/outside-ids': ORGANISERS,
  'DELETE /studies/:id/outside-ids': ORGANISERS,
  'GET /studies/:id/bonuses': ORGANISERS,
  'POST /studies/:id/bonuses': ORGANISERS,
  'POST /studies/:id/bonuses/file': ORGANISERS,
  'POST /studies/:id/bonuses/lost': ORGANISERS,
  'POST /studies/:id/bonuses/paid': ORGANISERS,
};

export const BODIES: Record<string, object> = {};
