export type RefusalCode =
  | 'invalid'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'not-your-turn'
  | 'stale-turn'
  | 'match-ended'
  | 'ambiguous-price'
  | 'beyond-limit'
  | 'nothing-to-accept'
  | 'rate-limited'
  | 'spending-cap'
  | 'unavailable';

/** Every failure, over HTTP and sockets alike. `message` is written for a person. */
export interface Refusal {
  error: {
    code: RefusalCode;
    message: string;
    candidatesCents?: number[];
    /** The thread that the refusal is about, in a turn with several moves. */
    to?: string;
    /** The unfinished match that stands in the way. */
    matchId?: string;
    retryAfterSeconds?: number;
  };
}

export const refuse = (
  code: RefusalCode,
  message: string,
  details?: Omit<Refusal['error'], 'code' | 'message'>,
): Refusal => ({ error: { code, message, ...details } });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === 'object' && value !== null && 'error' in value;
