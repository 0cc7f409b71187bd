import { ANYONE, ORGANISERS } from '../../accounts/testing/callers.ts';
import * as data from '../data/testing/access.ts';

export const ROUTES: Record<string, string[]> = {
  ...data.ROUTES,

  'GET /study-templates': ORGANISERS,
  'GET /study-schema': ORGANISERS,
  'POST /study-checks': ORGANISERS,
  'GET /studies': ORGANISERS,
  'POST /studies': ORGANISERS,
  'GET /studies/:id': ORGANISERS,
  'PATCH /studies/:id': ORGANISERS,
  'POST /studies/:id/launch': ORGANISERS,
  'POST /studies/:id/intake': ORGANISERS,
  'POST /studies/:id/preview': ORGANISERS,
  'POST /studies/:id/pilot': ORGANISERS,
  'GET /studies/:id/pilot': ORGANISERS,

  'GET /study-doors/:id': ANYONE,
  'POST /study-doors/:id': ANYONE,
  'POST /participation/state': ANYONE,
  'POST /participation/next': ANYONE,
  'POST /participation/confirm': ANYONE,
  'POST /participation/return': ANYONE,
  'POST /participation/withdraw': ANYONE,
  'POST /participation/answer': ANYONE,
  'POST /participation/move-note': ANYONE,
};

export const BODIES: Record<string, object> = { ...data.BODIES };
