export const ADMINS = ['admin'];
export const ORGANISERS = ['organiser', ...ADMINS];
export const ACCOUNTS = ['player', ...ORGANISERS];
export const PEOPLE = ['guest', ...ACCOUNTS];
export const PLAYERS = ['remote', ...PEOPLE];
/** A banned player is on no list. */
export const ANYONE = ['nobody', ...PLAYERS];

export const CALLERS = [...ANYONE, 'banned'];
