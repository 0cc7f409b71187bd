import type { z } from 'zod';
import { refuse, type Refusal } from '../../shared/protocol/refusal.ts';

export const SERVER_FAULT = refuse('unavailable', 'Something went wrong on the server. Try again.');

/** A turn of nine full messages, each character escaped, fits with room to spare. */
export const MAX_PAYLOAD_BYTES = 128 * 1024;

/** The checked input, or a refusal that names the first field at fault. */
export function checked<T>(schema: z.ZodType<T>, input: unknown): { value: T } | Refusal {
  const result = schema.safeParse(input);
  if (result.success) return { value: result.data };
  const [issue] = result.error.issues;
  const field = issue?.path.join('.');
  const message = issue?.code === 'invalid_key' ? issue.issues[0]?.message : issue?.message;
  return refuse('invalid', `${field ? `${field}: ` : ''}${message}`.slice(0, 300));
}
