// Apart from the schemas, so that the browser can use them without loading zod.
export const MAX_ENTRANTS = 128;
export const MAX_MATCHES = 50_000;
export const MAX_AT_ONCE = 64;
/** A game's key has one digit for its scenario. */
export const MAX_SCENARIOS = 10;
export const MAX_SWISS_ROUNDS = 20;
export const MAX_TITLE_LENGTH = 80;
/** A player who lets the clock run out in this many matches in a row, without a move, is withdrawn. */
export const NO_SHOWS_ALLOWED = 2;
/** When one game has been voided this often, the tournament pauses. */
export const VOIDS_ALLOWED = 3;
