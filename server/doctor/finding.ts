import { UserError } from '../user-error.ts';

export interface Finding {
  subject: string;
  verdict: 'ok' | 'warn' | 'FAIL';
  /** What was found and, unless all is well, what to do. */
  text: string;
}

/** A check says what it found, or throws a UserError that says what to do. */
export async function examine(subject: string, check: () => string | Promise<string>): Promise<Finding> {
  try {
    return { subject, verdict: 'ok', text: await check() };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { subject, verdict: 'FAIL', text: error.message };
  }
}
