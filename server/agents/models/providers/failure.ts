import { z } from 'zod';

export type FailureKind =
  | 'network'
  /** The provider began to answer, so the call may have been billed. */
  | 'lost'
  | 'busy'
  | 'money'
  | 'key'
  | 'not-found'
  | 'context-full'
  | 'moderation'
  | 'rejected';

/** A request that gave no completion. Its message can quote the provider, so it is never for players. */
export class Failure extends Error {
  constructor(
    readonly kind: FailureKind,
    message: string,
    private readonly headers?: Headers,
  ) {
    super(message);
  }

  get transient(): boolean {
    return this.kind === 'network' || this.kind === 'lost' || this.kind === 'busy';
  }

  get worthRetrying(): boolean {
    return this.transient && this.headers?.get('x-should-retry') !== 'false';
  }

  /** How long the provider asks us to wait, if it says. */
  get waitMs(): number | undefined {
    const after = this.headers?.get('retry-after') || undefined;
    const waits = [
      Number(this.headers?.get('retry-after-ms') || undefined),
      Number(after) * 1000,
      Date.parse(after ?? '') - Date.now(),
    ];
    const wait = waits.find(Number.isFinite);
    return wait === undefined ? undefined : Math.max(0, wait);
  }
}

const text = z.string().catch('');

const ErrorBody = z
  .object({
    message: text,
    type: text,
    code: z.union([z.string(), z.number()]).catch(''),
    details: z.object({ error_code: text }).catch({ error_code: '' }),
  })
  .catch(({ value }) => ({ message: text.parse(value), type: '', code: '', details: { error_code: '' } }));

const OUT_OF_MONEY =
  /^insufficient_quota$|^credit_balance_exhausted$|_(spend|usage)_limit_exceeded$|_spend_limit_reached$/;
const OWN_SPEND_LIMIT = /credit balance|usage limits?|spend limit/i;
const CONTEXT_FULL = /context[_ ](size|length|window)|prompt is too long/i;

/** `body` is the provider's `error` object. Inside a 200, its numeric code stands for the status. */
export function httpFailure(httpStatus: number, body: unknown, headers?: Headers): Failure {
  const { message, type, code, details } = ErrorBody.parse(body);
  const status = httpStatus === 200 && typeof code === 'number' ? code : httpStatus;
  const kind = kindOf(status, [type, String(code), details.error_code], message);
  // A provider's answer to a wrong key quotes a part of it.
  const quoted = status === 401 || message === '' ? '' : `: ${message}`;
  return new Failure(kind, `HTTP ${status}${quoted}`, headers);
}

function kindOf(status: number, marks: string[], message: string): FailureKind {
  if (status === 402 || marks.some((mark) => OUT_OF_MONEY.test(mark))) return 'money';
  if (status === 200 || status === 408 || status === 409 || status === 429 || status >= 500) return 'busy';
  if (status === 403 && /moderation|flagged/i.test(message)) return 'moderation';
  if (status === 401 || status === 403) return 'key';
  if (status === 404) return 'not-found';
  if (OWN_SPEND_LIMIT.test(message)) return 'money';
  return [...marks, message].some((mark) => CONTEXT_FULL.test(mark)) ? 'context-full' : 'rejected';
}

/** A 200 that is not a completion: a gateway's error, a web page, or nothing. */
export function strayReply(reply: unknown): Failure {
  const error = z.object({ error: z.looseObject({}) }).safeParse(reply).data?.error;
  return error
    ? httpFailure(200, error)
    : new Failure('busy', 'the reply was not a completion; check baseUrl');
}

/** The system's own name for what went wrong, such as ECONNREFUSED, from the bottom of the chain of causes. */
export function connectionFailure(error: Error): Failure {
  if (error instanceof Failure) return error;
  if (error.cause instanceof Error) return connectionFailure(error.cause);
  return new Failure('network', (error as NodeJS.ErrnoException).code ?? error.message);
}

export const lostReply = (): Failure => new Failure('lost', 'the reply broke off, or was not JSON');
