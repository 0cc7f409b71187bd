// Apart from the schemas, so that the browser can use them without loading zod.
export const MAX_TEXT_LENGTH = 2000;
export const MAX_NAME_LENGTH = 40;
export const MAX_ROUNDS = 100;
export const MAX_PACE_MS = 10_000;
export const TURN_SECONDS = { min: 1, max: 3600 };
/** Of one seat in one match. */
export const MAX_REMARKS = 200;
export const MAX_INSTRUCTIONS_LENGTH = 500;
/** The clock on a remote agent's turn, in a match that sets none. */
export const REMOTE_TURN_SECONDS = 120;
