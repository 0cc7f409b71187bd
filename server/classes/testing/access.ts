import { ACCOUNTS, ANYONE, ORGANISERS, PLAYERS } from '../../accounts/testing/callers.ts';

// A teaching assistant needs only an account. Whose class it is, classes.test.ts checks.
export const STAFF_ROUTES = [
  'GET /classes/:id',
  'PATCH /classes/:id',
  'DELETE /classes/:id',
  'GET /classes/:id/addresses',
  'POST /classes/:id/assistants',
  'DELETE /classes/:id/assistants/:playerId',
  'POST /classes/:id/roster/preview',
  'POST /classes/:id/roster',
  'GET /classes/:id/students',
  'POST /classes/:id/admissions',
  'POST /classes/:id/exercises',
  'GET /classes/:id/grades',
  'GET /classes/:id/gradebook',
  'PATCH /class-students/:id',
  'POST /class-students/:id/seat-code',
  'GET /class-tables/:id',
  'GET /exercises/:id',
  'DELETE /exercises/:id',
  'GET /exercises/:id/debrief',
  'GET /exercises/:id/reflections',
  ...['rehearse', 'prepare', 'start', 'pause', 'resume', 'extend', 'stand-in', 'repin', 'end', 'reveal'].map(
    (command) => `POST /exercises/:id/${command}`,
  ),
];

export const ROUTES: Record<string, string[]> = {
  ...Object.fromEntries(STAFF_ROUTES.map((route) => [route, ACCOUNTS])),
  'GET /classes': PLAYERS,
  'POST /classes': ORGANISERS,
  'GET /class-codes/:id': ANYONE,
  'POST /class-codes/:id/join': PLAYERS,
  'POST /class-codes/:id/recover': PLAYERS,
  'GET /classes/:id/desk': PLAYERS,
  'POST /classes/:id/heartbeat': PLAYERS,
  'POST /exercises/:id/preparation': PLAYERS,
  'POST /exercises/:id/reflection': PLAYERS,
  'POST /exercises/:id/tries': PLAYERS,
};

export const BODIES: Record<string, object> = {};
