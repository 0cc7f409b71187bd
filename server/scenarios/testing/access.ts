import { ANYONE, ORGANISERS } from '../../accounts/testing/callers.ts';

export const ROUTES: Record<string, string[]> = {
  'GET /scenarios': ANYONE,
  'GET /scenarios/:id': ANYONE,
  'POST /scenarios': ORGANISERS,
  'POST /scenarios/:id': ORGANISERS,
  'PATCH /scenarios/:id': ORGANISERS,
  'DELETE /scenarios/:id': ORGANISERS,
  'GET /scenario.schema.json': ANYONE,
  'GET /scenario-source': ORGANISERS,
  'GET /scenario-file': ORGANISERS,
  'POST /scenario-preview': ORGANISERS,
  'POST /scenario-check': ORGANISERS,
};

export const BODIES: Record<string, object> = {};
